from chess import E5, E8, KING, QUEEN, ROOK

from cornerman.sports.chess.motifs import Motif, Theme

KING_BEFORE_QUEEN = "4q3/8/8/4k3/8/8/8/R5K1 w - - 0 1"


def test_a_skewer_names_the_front_piece_then_the_back(motifs):
    found = motifs(KING_BEFORE_QUEEN, "Re1+ Kd4 Rxe8")

    assert found == {"skewer": Motif(Theme.SKEWER, 0, ROOK, (KING, QUEEN), (E5, E8))}


def test_a_skewer_has_to_win_the_piece_behind(motifs):
    assert not motifs(KING_BEFORE_QUEEN, "Re1+ Kd4 Kf2")


def test_an_even_trade_behind_the_king_is_no_skewer(motifs):
    assert not motifs("4r3/4k3/8/8/8/8/8/R5K1 w - - 0 1", "Re1+ Kd7 Rxe8 Kxe8")
