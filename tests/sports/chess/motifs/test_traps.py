from chess import BISHOP, H7, KING

from cornerman.sports.chess.motifs import Motif, Theme

SHUT_IN = "5k2/5p1B/6p1/8/8/8/8/K7 b - - 0 1"


def test_a_piece_with_no_safe_square_is_trapped(motifs):
    found = motifs(SHUT_IN, "Kg7 Kb2 Kxh7")

    assert found == {"trappedPiece": Motif(Theme.TRAPPED_PIECE, 0, KING, (BISHOP,), (H7,))}


def test_a_piece_that_sells_itself_is_named_on_the_square_of_the_trap(motifs):
    assert motifs(SHUT_IN, "Kg7 Bxg6 fxg6")["trappedPiece"].squares == (H7,)


def test_a_piece_that_could_have_left_is_not_trapped(motifs):
    assert not motifs("5k2/5p1B/8/8/8/8/8/K7 b - - 0 1", "Kg7 Kb2 Kxh7")
