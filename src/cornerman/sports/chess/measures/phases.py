"""Where the opening, middlegame and endgame begin, as Lichess divides a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

import chess

from cornerman.sports.chess.measures.mixedness import mixedness

# Lichess's thresholds. "Pieces" leaves out pawns and kings; "men" does not.
MIDDLEGAME_PIECES = 10
ENDGAME_PIECES = 6
UNDEVELOPED_HOME_RANK_MEN = 4
MIDDLEGAME_MIXEDNESS = 150


class Phase(StrEnum):
    OPENING = "opening"
    MIDDLEGAME = "middlegame"
    ENDGAME = "endgame"


@dataclass(frozen=True)
class Division:
    """A game's phases. A move belongs to the phase of the position that it was played in."""

    middle: int | None
    """Plies played before the middlegame, or None if the game had none."""

    end: int | None
    """Plies played before the endgame, or None if the game had none."""

    length: int
    """Plies in the whole game."""

    def phase_of(self, move_index: int) -> Phase:
        if self.end is not None and move_index >= self.end:
            return Phase.ENDGAME
        if self.middle is not None and move_index >= self.middle:
            return Phase.MIDDLEGAME
        return Phase.OPENING

    def plies(self, phase: Phase) -> range:
        """The indexes of the moves in `phase`: empty if the game had no such phase."""
        end = self.length if self.end is None else self.end
        middle = end if self.middle is None else self.middle

        return {
            Phase.OPENING: range(middle),
            Phase.MIDDLEGAME: range(middle, end),
            Phase.ENDGAME: range(end, self.length),
        }[phase]


def divide(boards: Sequence[chess.Board]) -> Division:
    middle = _first(boards, _is_past_opening)
    end = _first(boards, _is_endgame)

    # A game set up in an ending has no middlegame.
    if middle == end:
        middle = None

    return Division(middle, end, length=max(len(boards) - 1, 0))


def _first(boards: Sequence[chess.Board], test: Callable[[chess.Board], bool]) -> int | None:
    return next((index for index, board in enumerate(boards) if test(board)), None)


def _is_past_opening(board: chess.Board) -> bool:
    white_at_home = (board.occupied_co[chess.WHITE] & chess.BB_RANK_1).bit_count()
    black_at_home = (board.occupied_co[chess.BLACK] & chess.BB_RANK_8).bit_count()

    return (
        _pieces(board) <= MIDDLEGAME_PIECES
        or min(white_at_home, black_at_home) < UNDEVELOPED_HOME_RANK_MEN
        or mixedness(board) > MIDDLEGAME_MIXEDNESS
    )


def _is_endgame(board: chess.Board) -> bool:
    return _pieces(board) <= ENDGAME_PIECES


def _pieces(board: chess.Board) -> int:
    return (board.occupied & ~board.pawns & ~board.kings).bit_count()
