"""A game's annotations, replayed beside its main line and written as standard movetext."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import chess
from chess.engine import Score

from cornerman.language import _
from cornerman.sports.chess.game import Ply
from cornerman.sports.chess.notation.alphabets import ALPHABETS, ENGLISH, Dialect
from cornerman.sports.chess.notation.comments import (
    best_move_named,
    comment_text,
    stored_clock,
    stored_score,
)
from cornerman.sports.chess.notation.main_line import Attempt, Line
from cornerman.sports.chess.notation.mending import quoted
from cornerman.sports.chess.notation.moves import readings
from cornerman.sports.chess.notation.spelling import spell_out
from cornerman.sports.chess.notation.tokens import COMMENT_KINDS, Token, nag_number


@dataclass(frozen=True, slots=True)
class Movetext:
    plies: tuple[Ply, ...]
    text: str
    repairs: list[str]


def replay(start: chess.Board, tokens: list[Token], reading: Attempt) -> Movetext:
    """Walk `tokens`, whose brackets balance and whose main line is that of `reading`."""
    return _Replay(start, tokens, reading).run()


@dataclass(slots=True)
class _Annotated:
    """A main-line move, still gathering what follows it."""

    move: chess.Move
    san: str
    score: Score | None = None
    clock: float | None = None
    better_line: Line = ()


@dataclass(slots=True)
class _Variation:
    replaces: chess.Move
    first_ply: int
    first_word: int
    needed_number: bool
    comments: list[str] = field(default_factory=list)


class _Replay:
    """One board serves every variation, by taking moves back, so depth costs no recursion.

    The main line is already checked, so the board follows it only as far as a variation needs.
    """

    def __init__(self, start: chess.Board, tokens: list[Token], reading: Attempt):
        self.board = start.copy()
        self.tokens: Iterator[Token] = iter(tokens)
        self.main_line = zip(reading.lines[-1], reading.sans, strict=True)
        self.dialect = reading.dialect
        self.first_ply = start.ply()

        self.played: list[_Annotated] = []
        self.variations: list[_Variation] = []
        self.words: list[str] = []
        self.repairs: list[str] = []
        self.needs_number = True

    def run(self) -> Movetext:
        for token in self.tokens:
            if token.kind in ("move", "word") and self.variations:
                self._play_in_variation(token)
            elif token.kind == "move":
                self._play_main_line()
            elif token.kind in COMMENT_KINDS:
                self._comment(comment_text(token))
            elif token.kind == "nag":
                self.words.append(f"${nag_number(token.text)}")
            elif token.kind == "open":
                self._open()
            elif token.kind == "close":
                self._close()

        plies = (Ply(p.move, p.san, p.score, p.clock, p.better_line) for p in self.played)
        return Movetext(tuple(plies), " ".join(self.words), self.repairs)

    def _play_main_line(self) -> None:
        move, san = next(self.main_line)
        self._write_move(san, self.first_ply + len(self.played))
        self.played.append(_Annotated(move, san))

    def _play_in_variation(self, token: Token) -> None:
        move = self._only_move(token.text)
        if move is None:
            self._drop_variation(token)
            return

        ply = self.board.ply()
        self._write_move(self.board.san_and_push(move), ply)

    def _write_move(self, san: str, ply: int) -> None:
        if ply % 2 == 0:
            self.words.append(f"{ply // 2 + 1}.")
        elif self.needs_number:
            self.words.append(f"{ply // 2 + 1}...")

        self.words.append(san)
        self.needs_number = False

    def _only_move(self, written: str, dialect: Dialect | None = None) -> chess.Move | None:
        spelling = spell_out(written)
        if spelling is None:
            return None

        # A side line may use a letter that the main line never needed.
        dialect = dialect or self.dialect
        if spelling.letter and not dialect.pieces(spelling.letter):
            dialect = Dialect(tuple(ALPHABETS))

        moves = [move for group in readings(self.board, spelling, dialect) for move in group]
        return moves[0] if len(moves) == 1 else None

    def _comment(self, text: str) -> None:
        if not text:
            return

        if self.variations and not self._has_a_move():
            self.variations[-1].comments.append(text)
        elif self.played and not self.variations:
            self._annotate(self.played[-1], text)

        self.words.append(f"{{ {text} }}")
        self.needs_number = True

    def _annotate(self, ply: _Annotated, comment: str) -> None:
        to_move = (self.first_ply + len(self.played)) % 2 == 0
        if (score := stored_score(comment, to_move)) is not None:
            ply.score = score

        if (clock := stored_clock(comment)) is not None:
            ply.clock = clock

        if named := best_move_named(comment):
            self._catch_up()
            self.board.pop()
            best = self._only_move(named, Dialect((ENGLISH,)))
            self.board.push(ply.move)
            ply.better_line = (best,) if best else ()

    def _has_a_move(self) -> bool:
        first_ply = self.variations[-1].first_ply if self.variations else 0
        return len(self.board.move_stack) > first_ply

    def _catch_up(self) -> None:
        for ply in self.played[len(self.board.move_stack) :]:
            self.board.push(ply.move)

    def _open(self) -> None:
        if not self.variations:
            self._catch_up()

        if not self._has_a_move():
            self.repairs.append(_("I left out a variation that comes before any move."))
            self._skip_to_closing_bracket()
            return

        replaces = self.board.pop()
        first_ply = len(self.board.move_stack)
        self.variations.append(_Variation(replaces, first_ply, len(self.words), self.needs_number))
        self.words.append("(")
        self.needs_number = True

    def _close(self) -> None:
        if not self._has_a_move():
            for comment in self._erase_variation().comments:
                self._comment(comment)
            return

        moves = tuple(self.board.move_stack[self.variations[-1].first_ply :])
        self._leave_variation()
        self.words.append(")")
        self.needs_number = True

        if not self.variations and self.played[-1].better_line == moves[:1]:
            self.played[-1].better_line = moves

    def _drop_variation(self, culprit: Token) -> None:
        self._skip_to_closing_bracket()
        self._erase_variation()
        self.repairs.append(
            _(
                "I left out a variation at move {number}, because “{move}” cannot be played in it.",
                number=self.board.fullmove_number - (self.board.turn == chess.WHITE),
                move=quoted([culprit]),
            )
        )

    def _erase_variation(self) -> _Variation:
        variation = self._leave_variation()
        del self.words[variation.first_word :]
        self.needs_number = variation.needed_number
        return variation

    def _leave_variation(self) -> _Variation:
        variation = self.variations.pop()
        while len(self.board.move_stack) > variation.first_ply:
            self.board.pop()

        self.board.push(variation.replaces)
        return variation

    def _skip_to_closing_bracket(self) -> None:
        depth = 1
        for token in self.tokens:
            depth += (token.kind == "open") - (token.kind == "close")
            if not depth:
                return
