from chess import BISHOP, E5, E8, KING, KNIGHT, QUEEN, ROOK

from cornerman.sports.chess.motifs import Motif, Theme


def test_a_queen_pinned_to_the_king_cannot_escape(motifs):
    found = motifs("4k3/8/8/4q3/8/8/5K2/R7 w - - 0 1", "Re1 Qxe1+ Kxe1")

    assert found["pin"] == Motif(Theme.PIN, 0, ROOK, (QUEEN, KING), (E5, E8))


def test_a_pinned_pawn_does_not_guard(motifs):
    pin = motifs("6k1/5pp1/6n1/8/8/1B1Q4/8/7K w - - 0 1", "Qxg6")["pin"]

    assert (pin.piece, pin.already_there) == (BISHOP, True)


def test_a_pin_to_the_queen_counts_when_it_wins_the_piece(motifs):
    fen = "3q2k1/5pp1/5n2/6B1/4P3/8/8/6K1 w - - 0 1"

    assert motifs(fen, "e5 Kh8 exf6")["pin"].targets == (KNIGHT, QUEEN)
    assert "pin" not in motifs(fen, "e5 Qd1+ Kf2")


def test_a_harmless_pin_is_no_motif(motifs):
    assert not motifs("4k3/1p6/2n5/8/8/8/8/4KB2 w - - 0 1", "Bb5 Ke7 Ke2")
