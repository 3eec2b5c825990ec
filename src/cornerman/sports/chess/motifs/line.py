"""A line of play, seen one solver's move at a time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import chess

from cornerman.sports.chess.motifs.material import piece_on
from cornerman.sports.chess.motifs.motif import Motif, Theme


@dataclass(frozen=True)
class Turn:
    """One move of the solver's, and what came after it."""

    index: int
    before: chess.Board
    move: chess.Move
    after: chess.Board

    reply: chess.Move | None
    next: "Turn | None"

    @property
    def solver(self) -> chess.Color:
        return self.before.turn

    @property
    def landing(self) -> chess.Square:
        """Where the moved piece ends up. In castling that is the rook, which alone can attack."""
        if not self.before.is_castling(self.move):
            return self.move.to_square

        file = "f" if self.before.is_kingside_castling(self.move) else "d"
        return chess.square(chess.parse_file(file), chess.square_rank(self.move.from_square))

    @property
    def takes_piece(self) -> bool:
        """Whether the move captures something more than a pawn."""
        enemy_pieces = self.before.occupied_co[not self.solver] & ~self.before.pawns
        return self.move.to_square in chess.SquareSet(enemy_pieces)

    def motif(self, theme: Theme, by: chess.Square, targets: Iterable[chess.Square]) -> Motif:
        """A motif made by this move, with its pieces read off the position after it."""
        squares = tuple(targets)
        pieces = tuple(piece_on(self.after, square) for square in squares)
        return Motif(theme, self.index, piece_on(self.after, by), pieces, squares)


def play_out(board: chess.Board, moves: Sequence[chess.Move]) -> list[Turn]:
    """The solver's turns in order. `board` is left as it was."""
    # Each position keeps the move that led to it, and no more.
    boards = [board.copy(stack=1)]
    for move in moves:
        boards.append(boards[-1].copy(stack=False))
        boards[-1].push(move)

    turns: list[Turn] = []
    for index in reversed(range(0, len(moves), 2)):
        reply = moves[index + 1] if index + 1 < len(moves) else None
        following = turns[-1] if turns else None
        turns.append(Turn(index, boards[index], moves[index], boards[index + 1], reply, following))

    return turns[::-1]
