"""Moves that a sentence asks about."""

import re
from dataclasses import dataclass

import chess

from cornerman.sports.chess.notation.tokens import (
    Token,
    is_blacks_number,
    move_number,
    tokenize,
)

_QUESTION_CUE = r"""
    \b (?: not | if | about | after | instead \s of | than
         | si | no | tal | tras | (?:vez|lugar) \s de )
    | 如果 | 要是 | 假如 | 不走 | 不下 | 那
"""
_PLAYING_CUE = r"\b (?: play(?:ed|ing|s)? | move | try | or | ju(?:eg|g)\w{1,6} ) | 走 | 下 | 还是"

_QUESTION_BEFORE = re.compile(rf"(?: {_QUESTION_CUE} ) \s* \Z", re.VERBOSE | re.IGNORECASE)
_CUE_BEFORE = re.compile(
    rf"(?: {_QUESTION_CUE} | {_PLAYING_CUE} ) \s* \Z", re.VERBOSE | re.IGNORECASE
)

_CLEARLY_A_MOVE = re.compile(
    r"""
    O\W?O | [^\x00-\x7f] | [A-Z] [a-h1-8x×:-]* [a-h][1-8] | [kqrn][a-h1-8x] | [a-h] [1-8x×]\W? [a-h]
    | [a-h][2-7] | [a-h][18] [=(/QRBN]
    """,
    re.VERBOSE,
)
_BARE_SQUARE = re.compile("[a-hA-H][1-8]")
_SQUARE_BEFORE = re.compile(
    r"""
    (?: \b (?: on | to | at | from | the | square | vitamina? | en | casilla | desde | hasta
             | (?: rey | dama | torre | alfil | caballo ) (?: \s (?: a | de ) )?
             | king | queen | rook | bishop | knight ) \s+ | [在到从] | 维生素 ) \Z
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SQUARE_AFTER = re.compile(r"[\s-]?(?:squares?|pawns?|knight|bishop|rook|paper)\b|[格兵纸]")
_PUNCTUATION = " \t\r\n?!.¿¡？！。"

# How far back the words that introduce a move are looked for.
_CUE_LENGTH = 24


@dataclass(frozen=True, slots=True)
class MoveMention:
    """A move, or a short line, with as much of its place in the game as was given."""

    number: int | None
    color: chess.Color | None
    moves: tuple[str, ...]


def split_moves(span: str) -> MoveMention:
    """Take apart a `move` span: "12…d5" is Black's, "12.d5" is White's, and "d5" does not say."""
    span = span.strip()
    tokens = list(tokenize(span))
    moves = tuple(token.text for token in tokens if token.kind == "move")

    if not tokens or tokens[0].kind != "number":
        return MoveMention(None, chess.BLACK if span.startswith(("..", "…")) else None, moves)

    written = tokens[0].text
    color = None if written.isdigit() else not is_blacks_number(written)
    return MoveMention(move_number(written), color, moves)


def follows_a_question(message: str, position: int) -> bool:
    return _precedes(_QUESTION_BEFORE, message, position)


def is_meant_as_a_move(message: str, move: Token) -> bool:
    """Whether a lone, unnumbered token is a move, and not a square, a score or text-speak."""
    if _BARE_SQUARE.fullmatch(move.text) and (
        _precedes(_SQUARE_BEFORE, message, move.start) or _SQUARE_AFTER.match(message, move.end)
    ):
        return False

    is_whole_message = len(message) < _CUE_LENGTH and message.strip(_PUNCTUATION) == move.text
    return (
        bool(_CLEARLY_A_MOVE.match(move.text))
        or is_whole_message
        or _precedes(_CUE_BEFORE, message, move.start)
    )


def _precedes(cue: re.Pattern[str], message: str, position: int) -> bool:
    return bool(cue.search(message, max(position - _CUE_LENGTH, 0), position))
