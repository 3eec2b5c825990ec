from chess import KNIGHT

from cornerman.sports.chess.motifs import Motif, Theme

PAWN_RACE = "8/P7/7k/8/8/7K/1p6/8 w - - 0 1"


def test_a_promotion_names_the_new_piece(motifs):
    assert motifs(PAWN_RACE, "a8=N") == {"promotion": Motif(Theme.PROMOTION, 0, KNIGHT, (), ())}


def test_the_opponents_promotion_does_not_count(motifs):
    assert not motifs(PAWN_RACE, "Kh4 b1=Q")
