"""An attacked piece has nowhere safe to go, and is taken."""

from collections.abc import Iterator

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.material import attackers_of, is_en_prise, worth
from cornerman.sports.chess.motifs.motif import Motif, Theme


def traps(turn: Turn) -> Iterator[Motif]:
    if turn.reply is None or turn.next is None or not turn.next.takes_piece:
        return

    # The piece may have made a last run for it before it was taken.
    taken_on = turn.next.move.to_square
    victim = turn.reply.from_square if turn.reply.to_square == taken_on else taken_on

    board = turn.after
    if _is_trapped(board, victim):
        hunter = min(attackers_of(board, victim), key=lambda square: worth(board, square))
        yield turn.motif(Theme.TRAPPED_PIECE, hunter, [victim])


def _is_trapped(board: chess.Board, square: chess.Square) -> bool:
    # A piece held still by a check or a pin is lost to that, not to a lack of squares.
    if board.is_check() or board.is_pinned(board.turn, square):
        return False
    if board.piece_type_at(square) in (None, chess.PAWN, chess.KING):
        return False

    flights = board.generate_legal_moves(from_mask=chess.BB_SQUARES[square])
    return is_en_prise(board, square) and not any(_escapes(board, move) for move in flights)


def _escapes(board: chess.Board, move: chess.Move) -> bool:
    """Whether the move reaches a safe square, or at least a fair trade."""
    if worth(board, move.to_square) >= worth(board, move.from_square):
        return True

    after = board.copy(stack=False)
    after.push(move)
    return not is_en_prise(after, move.to_square)
