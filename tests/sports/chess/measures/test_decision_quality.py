from statistics import quantiles

import pytest
from chess import BLACK, WHITE
from chess.engine import Cp

from cornerman.sports.chess.measures import DecisionQuality, dqm, move_accuracies


def evals(*centipawns):
    return [Cp(cp) for cp in centipawns]


def test_it_is_the_mean_accuracy_of_a_sides_moves(play):
    scores = evals(0, 0, 0, -200)

    quality = dqm(play("e4 e5 Ba6"), scores, WHITE)

    assert quality.decisions == 2
    assert quality.value == pytest.approx((100 + move_accuracies(scores, WHITE)[2]) / 200)


def test_book_moves_are_not_decisions(play):
    quality = dqm(play("e4 e5 Nf3"), evals(0, -100, 0, 0), WHITE, book_plies=2)

    assert quality == DecisionQuality(value=1, decisions=1)


def test_the_only_legal_move_is_not_a_decision(play):
    boards = play("e4 f5 Qh5+ g6")

    assert dqm(boards, evals(0, 0, 0, 0, 0), BLACK).decisions == 1


@pytest.mark.parametrize("color", [WHITE, BLACK])
def test_moves_in_a_decided_game_are_not_decisions(play, color):
    assert dqm(play("e4 e5"), evals(900, 700, 950), color) is None


def test_throwing_a_won_game_away_is_a_decision(play):
    assert dqm(play("e4"), evals(900, 0), WHITE).value < 0.2


def test_it_tells_real_games_apart(analysed_sides):
    values = [dqm(game.boards, game.scores, color).value for game, color, _ in analysed_sides]
    deciles = quantiles(values, n=10)

    assert 0 < min(values) < max(values) < 1
    assert deciles[-1] - deciles[0] > 0.1
