"""DQM: how well a player chose when there was something to choose."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import chess
from chess.engine import Score

from cornerman.sports.chess.measures.accuracy import move_accuracy
from cornerman.sports.chess.measures.turns import seen_by
from cornerman.sports.chess.measures.winning_chances import win_percent

# About six pawns up. Beyond it win% barely moves, so almost any move would score as accurate.
DECIDED_WIN_PERCENT = 90


@dataclass(frozen=True)
class DecisionQuality:
    value: float
    """From 0 to 1."""

    decisions: int
    """How many moves the value rests on."""


def dqm(
    boards: Sequence[chess.Board], scores: Sequence[Score], color: chess.Color, book_plies: int = 0
) -> DecisionQuality | None:
    """The mean move accuracy of `color` over its real decisions, divided by 100.

    A move is a real decision unless it is:

    - book: among the game's first `book_plies` moves;
    - forced: the only legal move;
    - played in a decided game: one side has a win% of 90 or more both before and after it. So a
      move that throws a won game away does count.

    Returns None if no move was a real decision.
    """
    wins = [win_percent(seen_by(color, score)) for score in scores]
    accuracies = [
        move_accuracy(wins[index], wins[index + 1])
        for index in range(book_plies, len(scores) - 1)
        if boards[index].turn == color
        and not _is_decided(wins[index], wins[index + 1])
        and boards[index].legal_moves.count() > 1
    ]
    if not accuracies:
        return None

    return DecisionQuality(value=fmean(accuracies) / 100, decisions=len(accuracies))


def _is_decided(before_win: float, after_win: float) -> bool:
    stays_won = min(before_win, after_win) >= DECIDED_WIN_PERCENT
    stays_lost = max(before_win, after_win) <= 100 - DECIDED_WIN_PERCENT
    return stays_won or stays_lost
