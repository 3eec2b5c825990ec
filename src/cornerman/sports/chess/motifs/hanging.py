"""An undefended piece is there for the taking."""

from collections.abc import Iterator

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.material import is_defended, material_lead, piece_on, worth
from cornerman.sports.chess.motifs.motif import Motif, Theme


def hanging_pieces(turn: Turn) -> Iterator[Motif]:
    # A piece taken later in the line was won by the moves before, not left hanging.
    if turn.index > 0 or not turn.takes_piece:
        return

    board, square = turn.before, turn.move.to_square
    completes_trade = _is_recapture(turn) if board.move_stack else _looks_like_recapture(turn)
    if is_defended(board, square) or completes_trade or _is_given_back(turn):
        return

    taker = piece_on(board, turn.move.from_square)
    yield Motif(Theme.HANGING_PIECE, turn.index, taker, (piece_on(board, square),), (square,))


def _is_recapture(turn: Turn) -> bool:
    """Whether the piece had just taken one of at least its own worth."""
    square = turn.move.to_square
    earlier = turn.before.copy()
    last_move = earlier.pop()

    return last_move.to_square == square and worth(earlier, square) >= worth(turn.before, square)


def _looks_like_recapture(turn: Turn) -> bool:
    """With the last move unknown: the solver is short of such a piece, and only catches up."""
    board = turn.before

    # A capture would have reset the fifty-move clock.
    if board.halfmove_clock > 0:
        return False

    prize = worth(board, turn.move.to_square)
    owners = [
        board.color_at(square)
        for square in chess.SquareSet(board.occupied)
        if worth(board, square) >= prize
    ]
    is_short = owners.count(turn.solver) < owners.count(not turn.solver)
    return is_short and material_lead(turn.after, turn.solver) <= 0


def _is_given_back(turn: Turn) -> bool:
    if turn.next is None:
        return False

    return material_lead(turn.next.after, turn.solver) < material_lead(turn.after, turn.solver)
