from chess import E7, KING, QUEEN, ROOK

from cornerman.sports.chess.motifs import Motif, Theme

MASKED_QUEEN = "6k1/4q3/8/8/8/8/4B3/4R1K1 w - - 0 1"
MASKED_KING = "4k3/8/8/8/8/8/4B3/4R1K1 w - - 0 1"


def test_a_discovery_is_credited_to_the_uncovered_piece(motifs):
    found = motifs(MASKED_QUEEN, "Bc4+ Kh8 Rxe7")

    assert found["discoveredAttack"] == Motif(Theme.DISCOVERED_ATTACK, 0, ROOK, (QUEEN,), (E7,))


def test_an_opened_line_that_wins_nothing_is_no_motif(motifs):
    assert "discoveredAttack" not in motifs(MASKED_QUEEN, "Bf1 Qd7 Re7")


def test_a_discovered_check_needs_no_follow_up(motifs):
    assert motifs(MASKED_KING, "Bf3+")["discoveredAttack"].targets == (KING,)


def test_a_check_by_both_pieces_is_a_double_check(motifs):
    assert list(motifs(MASKED_KING, "Bb5+")) == ["doubleCheck"]


def test_castling_with_check_uncovers_nothing(motifs):
    assert not motifs("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O+")
