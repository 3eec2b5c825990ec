"""What a move gives away when it loses no material: a change that the better move avoids."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import chess

from cornerman.sports.chess.motifs.material import is_en_prise, worth
from cornerman.sports.chess.review.report import Cause

SOON = 4
"""Plies within which a change is laid at the move's door."""

RACE_PLIES = 8
"""A pawn breakthrough takes longer, and little else happens meanwhile."""

ENDGAME_PIECES = 4


@dataclass(frozen=True)
class _Course:
    """A position, and a line that starts with the mover's move."""

    board: chess.Board
    moves: Sequence[chess.Move]

    @property
    def mover(self) -> chess.Color:
        return self.board.turn

    def after(self, plies: int) -> chess.Board:
        later = self.board.copy(stack=False)
        for move in self.moves[:plies]:
            later.push(move)
        return later


def concession(
    board: chess.Board,
    played: Sequence[chess.Move],
    better: Sequence[chess.Move],
    *,
    is_grave: bool,
) -> Cause:
    """A small thing, like the bishop pair, is never given as the reason for a grave error."""
    bad, good = _Course(board, played), _Course(board, better)

    if _makes_a_passer(good, good.mover) and not _makes_a_passer(bad, bad.mover):
        return Cause.MISSES_PASSED_PAWN

    tests = _WEIGHTY if is_grave else _WEIGHTY | _SMALL
    found = (cause for cause, happens in tests.items() if happens(bad) and not happens(good))
    return next(found, Cause.POSITIONAL)


def _makes_a_passer(course: _Course, color: chess.Color) -> bool:
    """In an ending, `color` gets a passed pawn that it did not have."""
    board = course.board
    if (board.occupied & ~board.pawns & ~board.kings).bit_count() > ENDGAME_PIECES:
        return False
    return _passers(course.after(RACE_PLIES), color) > _passers(board, color)


def _passers(board: chess.Board, color: chess.Color) -> int:
    def stops(enemy: chess.Square, pawn: chess.Square) -> bool:
        ahead = chess.square_rank(enemy) - chess.square_rank(pawn)
        is_near = abs(chess.square_file(enemy) - chess.square_file(pawn)) <= 1
        return is_near and (ahead > 0 if color == chess.WHITE else ahead < 0)

    enemies = board.pieces(chess.PAWN, not color)
    return sum(
        not any(stops(enemy, pawn) for enemy in enemies) for pawn in board.pieces(chess.PAWN, color)
    )


def _loses_castling(course: _Course) -> bool:
    own_moves = range(0, min(SOON, len(course.moves)), 2)
    castles = any(course.after(ply).is_castling(course.moves[ply]) for ply in own_moves)
    keeps_the_right = course.after(SOON).has_castling_rights(course.mover)
    return course.board.has_castling_rights(course.mover) and not (keeps_the_right or castles)


def _opens_king(course: _Course) -> bool:
    """A pawn leaves the side of a king that has castled, while the enemy queen is on."""
    board, king = course.board, course.board.king(course.mover)
    if king is None or not board.pieces(chess.QUEEN, not course.mover):
        return False

    home_rank = 0 if course.mover == chess.WHITE else 7
    is_castled = chess.square_rank(king) == home_rank and chess.square_file(king) not in (3, 4, 5)
    cover = board.pieces(chess.PAWN, course.mover) & chess.BB_KING_ATTACKS[king]
    return is_castled and course.moves[0].from_square in cover


def _trades_queens(course: _Course) -> bool:
    both_have_one = all(course.board.pieces(chess.QUEEN, color) for color in chess.COLORS)
    return both_have_one and not course.after(SOON).queens


def _invites_attack(course: _Course) -> bool:
    """The reply, a quiet move, threatens to win a piece."""
    if len(course.moves) < 2 or course.after(1).is_capture(course.moves[1]):
        return False

    before, after = course.after(1), course.after(2)
    hit = after.attacks(course.moves[1].to_square) & after.occupied_co[course.mover] & ~after.kings
    return any(
        worth(after, square) > 1 and is_en_prise(after, square) and not is_en_prise(before, square)
        for square in hit
    )


def _gives_up_bishop_pair(course: _Course) -> bool:
    def bishops(board: chess.Board, color: chess.Color) -> int:
        return len(board.pieces(chess.BISHOP, color))

    later, mover = course.after(SOON), course.mover
    return bishops(course.board, mover) == bishops(later, not mover) == 2 > bishops(later, mover)


def _weakens_pawns(course: _Course) -> bool:
    def weak(board: chess.Board) -> int:
        files = [chess.square_file(pawn) for pawn in board.pieces(chess.PAWN, course.mover)]
        isolated = sum(file - 1 not in files and file + 1 not in files for file in files)
        return isolated + len(files) - len(set(files))

    return weak(course.after(SOON)) > weak(course.board)


_WEIGHTY: dict[Cause, Callable[[_Course], bool]] = {
    Cause.GIVES_PASSED_PAWN: lambda course: _makes_a_passer(course, not course.mover),
    Cause.LOSES_CASTLING: _loses_castling,
    Cause.OPENS_KING: _opens_king,
    Cause.INVITES_ATTACK: _invites_attack,
    Cause.TRADES_QUEENS: _trades_queens,
}

_SMALL: dict[Cause, Callable[[_Course], bool]] = {
    Cause.GIVES_BISHOP_PAIR: _gives_up_bishop_pair,
    Cause.WEAKENS_PAWNS: _weakens_pawns,
}
