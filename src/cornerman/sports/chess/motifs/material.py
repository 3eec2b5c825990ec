"""What pieces are worth, and whether they are safe where they stand."""

from collections.abc import Mapping

import chess

# The usual count in pawns. A king is never traded, so it adds nothing to a side's material.
PIECE_VALUES: Mapping[chess.PieceType, int] = {
    chess.PAWN: 1,
    chess.KNIGHT: 3,
    chess.BISHOP: 3,
    chess.ROOK: 5,
    chess.QUEEN: 9,
    chess.KING: 0,
}

# As a target, though, the king outranks everything.
KING_WORTH = 100


def piece_on(board: chess.Board, square: chess.Square) -> chess.PieceType:
    piece = board.piece_type_at(square)
    if piece is None:
        raise ValueError(f"no piece on {chess.square_name(square)} in {board.fen()}")
    return piece


def worth(board: chess.Board, square: chess.Square) -> int:
    """How much it matters to keep the piece on `square`; 0 for an empty square."""
    piece = board.piece_type_at(square)
    if piece is None:
        return 0
    return KING_WORTH if piece == chess.KING else PIECE_VALUES[piece]


def material_lead(board: chess.Board, color: chess.Color) -> int:
    return sum(
        value * (len(board.pieces(piece, color)) - len(board.pieces(piece, not color)))
        for piece, value in PIECE_VALUES.items()
    )


def attackers_of(board: chess.Board, square: chess.Square) -> chess.SquareSet:
    """The enemies of the piece on `square` that bear on it."""
    return board.attackers(not board.color_at(square), square)


def is_defended(board: chess.Board, square: chess.Square) -> bool:
    """Whether a friend could take back on `square`, counting one that stands behind an attacker."""
    owner = board.color_at(square) == chess.WHITE
    without_attackers = board.occupied & ~attackers_of(board, square).mask
    return bool(board.attackers_mask(owner, square, without_attackers))


def is_en_prise(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece on `square` can be taken for nothing, or by a lesser piece."""
    attackers = attackers_of(board, square)
    if not attackers:
        return False

    cheapest = min(worth(board, attacker) for attacker in attackers)
    return cheapest < worth(board, square) or not is_defended(board, square)
