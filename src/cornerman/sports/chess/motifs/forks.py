"""One piece attacks two at once."""

from collections.abc import Iterator

import chess

from cornerman.sports.chess.motifs.line import Turn
from cornerman.sports.chess.motifs.material import is_defended, is_en_prise, worth
from cornerman.sports.chess.motifs.motif import Motif, Theme


def forks(turn: Turn) -> Iterator[Motif]:
    board, forker = turn.after, turn.landing
    if _ends_the_combination(turn) or is_en_prise(board, forker):
        return
    if board.piece_type_at(forker) == chess.KING:
        return

    enemy_pieces = board.occupied_co[board.turn] & ~board.pawns
    targets = [
        square
        for square in board.attacks(forker) & enemy_pieces
        if _is_threatened(board, square, forker)
    ]

    if len(targets) > 1:
        targets.sort(key=lambda square: worth(board, square), reverse=True)
        yield turn.motif(Theme.FORK, forker, targets)


def _ends_the_combination(turn: Turn) -> bool:
    """What a piece happens to attack as it mates, or collects the prize, is beside the point."""
    collects = turn.next is None and turn.index > 0
    return collects or turn.after.is_checkmate()


def _is_threatened(board: chess.Board, target: chess.Square, forker: chess.Square) -> bool:
    if worth(board, target) > worth(board, forker):
        return True

    can_strike_first = forker in board.attacks(target)
    return not is_defended(board, target) and not can_strike_first
