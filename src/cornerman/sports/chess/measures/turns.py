"""Whose move each score follows, and which moves count towards an average."""

from collections.abc import Sequence

import chess
from chess.engine import Score


def mover_of(move_index: int, first: chess.Color) -> chess.Color:
    return first if move_index % 2 == 0 else not first


def seen_by(color: chess.Color, score: Score) -> Score:
    """A score from White's view, turned to the view of `color`."""
    return score if color == chess.WHITE else -score


def without_checkmate(scores: Sequence[Score]) -> Sequence[Score]:
    """Drop a final checkmate, which Lichess leaves out of accuracy and centipawn loss.

    It stays when it is the winner's only move, so that every side that moved has a figure.
    """
    winner_moved_before = len(scores) > 3
    if winner_moved_before and scores[-1].mate() == 0:
        return scores[:-1]

    return scores
