"""A game of chess, with whatever its source knew about each move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import chess
import chess.engine


@dataclass(frozen=True, slots=True)
class Ply:
    """One side's move."""

    move: chess.Move
    """Legal, or a null move by a side that is not in check."""

    san: str
    """The move in English notation."""

    score: chess.engine.Score | None = None
    """The stored evaluation after the move, from White's view."""

    clock: float | None = None
    """The seconds that the mover had left."""

    better_line: tuple[chess.Move, ...] = ()
    """What Lichess's analysis plays instead. A person's variation never counts."""


@dataclass(frozen=True, slots=True)
class Game:
    """A main line that is legal from a valid position."""

    tags: Mapping[str, str] = field(hash=False)
    start_fen: str
    chess960: bool
    plies: tuple[Ply, ...]

    pgn: str = field(repr=False)
    """Standard PGN with the source's comments and variations. It reads back as an equal game."""

    @property
    def white(self) -> str:
        return self.tags.get("White") or "?"

    @property
    def black(self) -> str:
        return self.tags.get("Black") or "?"

    @property
    def result(self) -> str:
        """One of `1-0`, `0-1`, `1/2-1/2` and `*`."""
        return self.tags.get("Result", "*")

    def boards(self) -> list[chess.Board]:
        """The start position, then the position after each ply, each with its move history."""
        boards = [chess.Board(self.start_fen, chess960=self.chess960)]
        for ply in self.plies:
            board = boards[-1].copy()
            board.push(ply.move)
            boards.append(board)

        return boards
