"""Checkmate: how long it took, and its pattern."""

from collections.abc import Iterator

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.motif import Motif, Theme

MATE_IN = {
    1: Theme.MATE_IN_1,
    2: Theme.MATE_IN_2,
    3: Theme.MATE_IN_3,
    4: Theme.MATE_IN_4,
    5: Theme.MATE_IN_5,
}


def mates(turn: Turn) -> Iterator[Motif]:
    board = turn.after
    king = board.king(board.turn)
    if king is None or not board.is_checkmate():
        return

    checkers = board.checkers()
    mating_piece = turn.landing if turn.landing in checkers else min(checkers)
    yield turn.motif(Theme.MATE, mating_piece, [king])

    if length := MATE_IN.get(turn.index // 2 + 1):
        yield turn.motif(length, mating_piece, [king])

    for checker in checkers:
        if _is_back_rank_mate(board, king, checker):
            yield turn.motif(Theme.BACK_RANK_MATE, checker, [king])
        if _is_smothered_mate(board, king, checker):
            yield turn.motif(Theme.SMOTHERED_MATE, checker, [king])


def _is_back_rank_mate(board: chess.Board, king: chess.Square, checker: chess.Square) -> bool:
    """Mated along the home rank, with nothing but the king's own men keeping it there."""
    home_rank = chess.SquareSet(chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8)
    if king not in home_rank or checker not in home_rank:
        return False

    exits = board.attacks(king) - home_rank
    return all(
        board.color_at(square) == board.turn and not board.is_attacked_by(not board.turn, square)
        for square in exits
    )


def _is_smothered_mate(board: chess.Board, king: chess.Square, checker: chess.Square) -> bool:
    hemmed_in = board.attacks(king).issubset(board.occupied_co[board.turn])
    return hemmed_in and board.piece_type_at(checker) == chess.KNIGHT
