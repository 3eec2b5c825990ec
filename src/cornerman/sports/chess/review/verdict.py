"""Why one move is worse than another."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess
from chess.engine import Score

from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.review.play import assess
from cornerman.sports.chess.review.report import Cause, Eval, Play, Variation, Verdict

SOON = 4
"""Plies within which a lost castling right or a queen trade is laid at the move's door."""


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
        cause = _tactical(better, refutation) or _positional(
            board, before.line, (move, *after.line)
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


def _tactical(better: Play, refutation: Play) -> Cause | None:
    if refutation.mate_in:
        return Cause.ALLOWS_MATE
    if better.mate_in:
        return Cause.MISSES_MATE

    # Material is the reason only if the better move really ends with more of it.
    if better.material <= -refutation.material:
        return None
    if refutation.material > 0 and refutation.material >= better.material:
        return Cause.LOSES_MATERIAL
    return Cause.MISSES_MATERIAL if better.material > 0 else None


def _positional(
    board: chess.Board, better: Sequence[chess.Move], played: Sequence[chess.Move]
) -> Cause:
    """Name a change that the move brings and the better one avoids."""
    for cause, happens in (
        (Cause.LOSES_CASTLING, _loses_castling),
        (Cause.OPENS_KING, _opens_king),
        (Cause.TRADES_QUEENS, _trades_queens),
    ):
        if happens(board, played[:SOON]) and not happens(board, better[:SOON]):
            return cause
    return Cause.POSITIONAL


def _after(board: chess.Board, moves: Sequence[chess.Move]) -> chess.Board:
    later = board.copy(stack=False)
    for move in moves:
        later.push(move)
    return later


def _loses_castling(board: chess.Board, moves: Sequence[chess.Move]) -> bool:
    own_moves = range(0, len(moves), 2)
    castles = any(_after(board, moves[:i]).is_castling(moves[i]) for i in own_moves)
    keeps_the_right = _after(board, moves).has_castling_rights(board.turn)
    return board.has_castling_rights(board.turn) and not (keeps_the_right or castles)


def _opens_king(board: chess.Board, moves: Sequence[chess.Move]) -> bool:
    """A pawn leaves the side of a king that has castled, while the enemy queen is on."""
    king = board.king(board.turn)
    if king is None or not board.pieces(chess.QUEEN, not board.turn):
        return False

    home_rank = 0 if board.turn == chess.WHITE else 7
    is_castled = chess.square_rank(king) == home_rank and chess.square_file(king) not in (3, 4, 5)
    cover = board.pieces(chess.PAWN, board.turn) & chess.BB_KING_ATTACKS[king]
    return is_castled and moves[0].from_square in cover


def _trades_queens(board: chess.Board, moves: Sequence[chess.Move]) -> bool:
    both_have_one = all(board.pieces(chess.QUEEN, color) for color in chess.COLORS)
    return both_have_one and not _after(board, moves).queens
