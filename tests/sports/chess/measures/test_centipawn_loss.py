import math

from chess import BLACK, WHITE
from chess.engine import Cp, Mate, MateGiven

from cornerman.sports.chess.measures import acpl


def test_losses_are_averaged_and_gains_count_as_nothing():
    scores = [Cp(15), Cp(-85), Cp(-45), Cp(0)]

    assert acpl(scores, WHITE, WHITE) == 50
    assert acpl(scores, WHITE, BLACK) == 40


def test_a_loss_stops_at_the_ceiling():
    assert acpl([Cp(0), Mate(3)], BLACK, BLACK) == 1000
    assert acpl([Cp(5000), Cp(1200)], WHITE, WHITE) == 0


def test_the_mating_move_is_left_out():
    assert acpl([Cp(15), Cp(-85), Mate(1), MateGiven], WHITE, WHITE) == 100


def test_a_side_that_never_moved_has_no_loss():
    assert acpl([Cp(15), Cp(20)], WHITE, BLACK) is None


def test_every_loss_in_the_corpus_matches_lichess(analysed_sides):
    for game, color, lichess in analysed_sides:
        assert math.floor(acpl(game.scores, WHITE, color) + 0.5) == lichess["acpl"]
