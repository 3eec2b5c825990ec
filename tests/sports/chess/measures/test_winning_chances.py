import pytest
from chess.engine import Cp, Mate, MateGiven

from cornerman.sports.chess.measures import chances, win_percent


def test_a_level_position_is_fifty_percent():
    assert win_percent(Cp(0)) == 50


def test_three_pawns_up_is_about_three_quarters():
    assert win_percent(Cp(300)) == pytest.approx(75.11, abs=0.01)


@pytest.mark.parametrize("won", [Cp(4000), Mate(7), MateGiven])
def test_mates_and_huge_leads_count_as_ten_pawns(won):
    assert win_percent(won) == win_percent(Cp(1000))
    assert win_percent(-won) == win_percent(Cp(-1000))


def test_chances_survive_an_absurd_eval():
    assert chances(-(10**9)) == -1
