"""Why one move is worse than another."""

from dataclasses import dataclass

import chess
from chess.engine import Score

from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.measures.winning_chances import capped_cp
from cornerman.sports.chess.review.concessions import concession
from cornerman.sports.chess.review.play import assess
from cornerman.sports.chess.review.report import Cause, Eval, Play, Variation, Verdict

CP_A_PAWN_EXPLAINS = 350
"""Losing a pawn is not the reason for a swing larger than this. Something else is going on."""


@dataclass(frozen=True)
class Outlook:
    """A position's score from White's view, and the best play from it where that is known."""

    score: Score
    line: tuple[chess.Move, ...] = ()


def judge(
    board: chess.Board, move: chess.Move, before: Outlook, after: Outlook, label: Label | None
) -> Verdict:
    played = board.copy()
    played.push(move)

    better = assess(board, before.line, before.score) if before.line else None
    refutation = assess(played, after.line, after.score, in_reply=True) if after.line else None

    cause = None
    if label and played.is_stalemate():
        cause = Cause.STALEMATES
    elif label and better and refutation:
        swing = abs(capped_cp(before.score) - capped_cp(after.score))
        cause = _tactical(better, refutation, swing) or concession(
            board, (move, *after.line), before.line, is_grave=label is Label.BLUNDER
        )

    return Verdict(
        fen=board.fen(),
        move=Variation.of(board, (move,)),
        label=label,
        before=Eval.of(before.score),
        after=Eval.of(after.score),
        cause=cause,
        better=better,
        refutation=refutation,
    )


def _tactical(better: Play, refutation: Play, swing: int) -> Cause | None:
    if refutation.mate_in:
        return Cause.ALLOWS_MATE
    if better.mate_in:
        return Cause.MISSES_MATE

    # Material is the reason only if the better move ends with enough more of it.
    difference = better.material + refutation.material
    is_just_a_pawn = difference == 1 and {*better.won, *refutation.won} <= {chess.PAWN}
    if difference <= 0 or (is_just_a_pawn and swing > CP_A_PAWN_EXPLAINS):
        return None
    if refutation.material > 0 and refutation.material >= better.material:
        return Cause.LOSES_MATERIAL
    return Cause.MISSES_MATERIAL if better.material > 0 else None
