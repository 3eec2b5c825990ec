"""Average centipawn loss."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

import chess
from chess.engine import Score

from cornerman.sports.chess.measures.turns import mover_of, seen_by, without_checkmate
from cornerman.sports.chess.measures.winning_chances import capped_cp


def acpl(scores: Sequence[Score], first: chess.Color, color: chess.Color) -> float | None:
    """The centipawns that `color` lost on an average move, or None if that side has no move.

    Lichess shows this figure with halves rounded up, which `round` does not do.
    """
    evals = [capped_cp(seen_by(color, score)) for score in without_checkmate(scores)]
    losses = [
        max(0, before - after)
        for index, (before, after) in enumerate(pairwise(evals))
        if mover_of(index, first) == color
    ]
    return fmean(losses) if losses else None
