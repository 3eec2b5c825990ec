"""A record's main line as it was written, for saying where it goes wrong."""

from dataclasses import dataclass

import chess

from cornerman.errors import CornermanError
from cornerman.language import _, listed
from cornerman.sports.chess.notation.alphabets import Dialect
from cornerman.sports.chess.notation.main_line import Line
from cornerman.sports.chess.notation.mending import quoted, with_depths
from cornerman.sports.chess.notation.moves import readings
from cornerman.sports.chess.notation.spelling import Spelling, spell_out
from cornerman.sports.chess.notation.tokens import Token, move_number


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    game: int
    start: chess.Board
    written: list[Token]
    spellings: list[Spelling | None]

    numbers: list[int]
    """Each ply's move number as the writer counted, so that they can find it in their file."""

    jump: tuple[int, int] | None
    """The first move number that is out of step, and the one that was due."""

    def illegal_move(self, before: Line, dialect: Dialect) -> CornermanError:
        """The failure of the move that follows `before`."""
        board = self.start.copy()
        for played in before:
            board.push(played)

        spelling = self.spellings[len(before)]
        groups = readings(board, spelling, dialect) if spelling else []
        choices = sorted(board.san(move) for group in groups for move in group)

        move = self._label(len(before), board.turn)
        if len(choices) > 1:
            message = _(
                "In game {game}, {move} is ambiguous: it could be {choices}.",
                game=self.game,
                move=move,
                choices=listed(choices, either=True),
            )
        else:
            message = self._why_not(board, move, is_readable=spelling is not None)

        return self._error(
            len(before), board.turn, message, _("Correct it and send the game again.")
        )

    def missing_start(self) -> CornermanError:
        """The failure of moves that begin in the middle of a game."""
        message = _(
            "Game {game} begins at {move}, with no position to start from.",
            game=self.game,
            move=self._label(0, self.start.turn),
        )
        return self._error(0, self.start.turn, message, _("Send the game from its first move."))

    def _why_not(self, board: chess.Board, move: str, *, is_readable: bool) -> str:
        game = self.game
        if not is_readable:
            return _("In game {game}, I cannot read {move} as a move.", game=game, move=move)

        if board.is_checkmate():
            return _("In game {game}, {move} comes after checkmate.", game=game, move=move)

        if board.is_check():
            return _(
                "In game {game}, {move} is not legal: the king is in check.", game=game, move=move
            )

        return _("In game {game}, {move} is not legal.", game=game, move=move)

    def _label(self, ply: int, color: chess.Color) -> str:
        dots = "." if color == chess.WHITE else "…"
        return f"{self.numbers[ply]}{dots}{quoted([self.written[ply]])}"

    def _error(self, ply: int, color: chess.Color, message: str, next_step: str) -> CornermanError:
        context = {
            "game": self.game,
            "move_number": self.numbers[ply],
            "color": chess.COLOR_NAMES[color],
            "move": quoted([self.written[ply]]),
        }
        return CornermanError("illegal_move", message, next_step=next_step, context=context)


def score_sheet(game: int, start: chess.Board, tokens: list[Token]) -> ScoreSheet:
    written: list[Token] = []
    numbers: list[int] = []
    jump = None
    number, turn = start.fullmove_number, start.turn
    stated = None

    for token, depth in with_depths(tokens):
        if depth:
            continue

        if token.kind == "number":
            stated = move_number(token.text)
        elif token.kind in ("move", "word"):
            if stated not in (None, number) and written and not jump:
                jump = (stated or 0, number)
            number, stated = number if stated is None else stated, None

            written.append(token)
            numbers.append(number)
            number, turn = number + (turn == chess.BLACK), not turn

    spellings = [spell_out(token.text) if token.kind == "move" else None for token in written]
    return ScoreSheet(game, start, written, spellings, numbers, jump)
