"""Inaccuracies, mistakes and blunders, as Lichess judges them."""

from enum import StrEnum

import chess
from chess.engine import Cp, Score

from cornerman.sports.chess.measures.turns import seen_by
from cornerman.sports.chess.measures.winning_chances import chances


class Label(StrEnum):
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The fall in winning chances (-1 to 1) that earns each label, worst first.
LABEL_DROPS = {Label.BLUNDER: 0.3, Label.MISTAKE: 0.2, Label.INACCURACY: 0.1}

# Allowing or missing a mate matters less when the game is this lopsided without it.
OVERWHELMING_CP = 999
WINNING_CP = 700


def label_move(before: Score, after: Score, mover: chess.Color) -> Label | None:
    """How bad a move was, or None if it was fine. A slower mate is fine.

    Lichess never labels the engine's own first choice; that is for the caller to check.
    """
    before, after = seen_by(mover, before), seen_by(mover, after)
    before_cp, after_cp = before.score(), after.score()

    if before_cp is not None and after_cp is not None:
        drop = chances(before_cp) - chances(after_cp)
        return next((label for label, least in LABEL_DROPS.items() if drop >= least), None)

    if _is_mating(before) and not _is_mating(after):
        return _label_mate(winners_lead=after_cp or 0)

    if before_cp is not None and _is_mating(-after):
        return _label_mate(winners_lead=-before_cp)

    return None


def _is_mating(score: Score) -> bool:
    return score.is_mate() and score > Cp(0)


def _label_mate(winners_lead: int) -> Label:
    """Judge a mate allowed or missed, by the lead that the mating side has without it."""
    if winners_lead > OVERWHELMING_CP:
        return Label.INACCURACY
    if winners_lead > WINNING_CP:
        return Label.MISTAKE
    return Label.BLUNDER
