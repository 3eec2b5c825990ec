import pytest
from chess import BLACK, WHITE
from chess.engine import Cp, Mate, MateGiven

from cornerman.sports.chess.measures import game_accuracy, move_accuracies, move_accuracy

WHITE_ERRS_ON_MOVE_TWO = [Cp(cp) for cp in (15, 15, 15, -400, -400, -400, -400)]


@pytest.mark.parametrize(
    ("before", "after", "accuracy"), [(50, 50, 100), (40, 60, 100), (60, 50, 64.58), (97, 3, 0)]
)
def test_accuracy_falls_with_the_win_percent_given_up(before, after, accuracy):
    assert move_accuracy(before, after) == pytest.approx(accuracy, abs=0.01)


def test_each_move_is_judged_from_its_movers_view():
    scores = [Cp(0), Cp(300), Cp(0)]

    assert move_accuracies(scores, WHITE) == [100, 100]
    assert max(move_accuracies(scores, BLACK)) < 40


def test_an_error_lowers_only_its_makers_accuracy():
    assert game_accuracy(WHITE_ERRS_ON_MOVE_TWO, WHITE, WHITE) < 50
    assert game_accuracy(WHITE_ERRS_ON_MOVE_TWO, WHITE, BLACK) == pytest.approx(100)


def test_a_game_may_start_with_black():
    mirrored = [-score for score in WHITE_ERRS_ON_MOVE_TWO]

    assert game_accuracy(mirrored, BLACK, BLACK) == pytest.approx(
        game_accuracy(WHITE_ERRS_ON_MOVE_TWO, WHITE, WHITE)
    )


def test_a_phase_is_measured_on_its_own_moves():
    def accuracy(plies):
        return game_accuracy(WHITE_ERRS_ON_MOVE_TWO, WHITE, WHITE, plies)

    assert accuracy(range(1, 3)) == pytest.approx(move_accuracies(WHITE_ERRS_ON_MOVE_TWO, WHITE)[2])
    assert accuracy(range(3, 6)) == pytest.approx(100)
    assert accuracy(range(3, 4)) is None
    assert accuracy(range(6, 6)) is None


def test_a_side_that_never_moved_has_no_accuracy():
    assert game_accuracy([Cp(15)], WHITE, WHITE) is None
    assert game_accuracy([Cp(15), Cp(20)], WHITE, BLACK) is None


def test_the_mating_move_is_perfect_but_left_out_of_the_average():
    scores = [Cp(15), Cp(-80), Cp(-70), Mate(-1), Mate(0)]

    assert move_accuracies(scores, WHITE)[-1] == 100
    assert game_accuracy(scores, WHITE, BLACK) == game_accuracy(scores[:-1], WHITE, BLACK)


def test_a_side_whose_only_move_is_mate_is_perfect():
    assert game_accuracy([Mate(1), MateGiven], WHITE, WHITE) == 100


def test_every_accuracy_in_the_corpus_matches_lichess(analysed_sides):
    ours = [round(game_accuracy(game.scores, WHITE, color)) for game, color, _ in analysed_sides]

    assert ours == [lichess["accuracy"] for _, _, lichess in analysed_sides]
    assert len(ours) == 160
