"""PGN text as tokens. Whatever is not understood becomes a `word`, so nothing is lost unseen."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, cast

from cornerman.sports.chess.notation.spelling import (
    DASH,
    MOVE,
    NULL_MOVE,
    WORD_CHARACTER,
)
from cornerman.sports.chess.notation.tags import TAG, TAG_OPENING

Kind = Literal[
    "tag",
    "number",
    "move",
    "nag",
    "comment",
    "aside",
    "unclosed",
    "open",
    "close",
    "result",
    "word",
]
"""An `aside` is a comment without braces, and `unclosed` is one that lacks its closing brace."""

COMMENT_KINDS = ("comment", "aside", "unclosed")


class Token(NamedTuple):
    kind: Kind
    text: str
    start: int = 0
    end: int = 0


GLYPHS = {
    **{"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "‼": 3, "⁇": 4, "⁉": 5, "⁈": 6},
    **{"□": 7, "=": 10, "∞": 13, "~": 13, "inf": 13, "=/∞": 44, "⨀": 22},
    **{"+=": 14, "+/=": 14, "⩲": 14, "=+": 15, "=/+": 15, "⩱": 15},
    **{"+/-": 16, "±": 16, "-/+": 17, "∓": 17, "+-": 18, "+--": 20, "-+": 19, "--+": 21},
    **{"⟳": 32, "↑": 36, "→": 40, "⇆": 132, "∆": 140, "Δ": 140, "⌓": 142},
    **{"RR": 145, "N": 146, "TN": 146},
}

_SYMBOL = " | ".join(
    re.escape(glyph).replace(r"\-", DASH)
    for glyph in sorted(GLYPHS, key=len, reverse=True)
    if not (glyph.isascii() and glyph.isalpha())
)

DOTS = r"[.…．] (?: [ \xa0]{0,3} [.…] ){0,6}"
NUMBERED_MOVE = rf"(?<! {WORD_CHARACTER} ) [0-9]{{1,3}} [ ]? {DOTS} \s{{0,9}} {MOVE}"

_CHINESE = r"\u2e80-\u9fff\uff00-\uffef"
_HALF = r"(?: 1/2 | ½ | 0[.,]5 )"
_TO = rf"[ ]? (?: {DASH} | : ) [ ]?"
_RESULT = rf"(?: 1 {_TO} 0 | 0 {_TO} 1 | {_HALF} (?: {_TO} {_HALF} )? ) (?! [0-9] | {DASH} [0-9] )"

_FILLER = rf"""
    (?:
        ^ % [^\r\n]*+                           # the standard's escape line
    |   ^ >+                                    # a quoted reply
    |   [\s,，、|"“”'\ufeff\u200b-\u200f\u2060\x00\x1a]
    |   (?: `{{3,}}+ | ~{{3,}}+ ) [a-zA-Z]*+ | `  # code fences
    |   \*{{2,}}+ | \[\#\]                      # bold, and ChessBase's diagram mark
    |   (?<= \S ) ; (?= [ ]? (?: {NUMBERED_MOVE} | {MOVE} ) )
    |   [.…:。]
    |   (?<= \s ) (?: {DASH} | {DASH}{{3,}}+ | [+\#] ) (?! \S )
    )*+
"""

_TOKEN = re.compile(
    rf"""
    {_FILLER}
    (?:
        (?P<comment> \{{ [^{{}}\n]*+ (?<! \\ ) \}} )
    |   (?P<unclosed> \{{ )     # or irregular, which takes a closer look
    |   (?P<tag> {TAG} )
    |   (?P<result> {_RESULT} | \* )
    |   (?P<number>
            [0-9]{{1,4}}+ (?: [ ]? {DOTS} (?: - (?= \s ) )? | (?= [)、]? \s{{0,9}} {MOVE} ) [)、]? )
        )
    |   (?P<move> {MOVE} | {NULL_MOVE} (?! \+ ) )
    |   (?P<nag>
            \$ [0-9]{{1,3}} (?! [0-9] ) | {_SYMBOL}
        |   (?: RR | TN | inf | N (?! \s++ [x×:]? \s*+ [a-h][1-8] ) ) (?= [\s(){{] | \Z )
        )
    |   (?P<aside>
            ; [^\r\n]{{0,2000}}
        |   \[% [^\[\]]{{0,200}} \]
        |   \( (?: (?! [a-hA-H][1-8] | [0Oo] {DASH} [0Oo] | -- | Z0 ) [^(){{}}\r\n] ){{0,200}}+ \)
        )
    |   (?P<open> \( )
    |   (?P<close> \) )
    |   (?P<word> [^\s(){{}}\[;,{_CHINESE}]++ | [{_CHINESE}]++ | \S )
    )
    """,
    re.VERBOSE | re.MULTILINE,
)

_COMMENT_WITH_BRACES = re.compile(
    r"""
    \{ (?: [^{}]*+ (?<= \\ ) \} )+ [^{}]*+ \}     # escaped
    | \{ (?: [^{}]++ | \{ [^{}]*+ \} )*+ \}       # nested
    """,
    re.VERBOSE,
)
_NEXT_GAME = re.compile(r'\n[ \r]*+\n\[Event "')
_AFTER_UNCLOSED_COMMENT = re.compile(
    rf"""
    \{{ | {TAG_OPENING} | \n [ \t\r]*+ \n | {NUMBERED_MOVE} | \Z
    | (?<= \s ) (?: 1-0 | 0-1 | 1/2-1/2 | \* ) [ \r]*+ $
    """,
    re.VERBOSE | re.MULTILINE,
)
_RESULT_ALONE = re.compile(_RESULT, re.VERBOSE)
_DIGITS = re.compile("[0-9]+")
_MISTYPED_MOVE = re.compile(
    rf"""
    (?: [A-Za-z♔-♟] [A-Za-z0-9@=:×-]{{0,4}} [0-9] [A-Za-z=]{{0,2}}
      | [KQRBN] x [a-h]? | [KQN] [a-h] | [Oo0] {DASH} \S{{0,5}} )
    [+\#!?.]{{0,3}}
    """,
    re.VERBOSE,
)


def tokenize(text: str, start: int = 0, end: int | None = None) -> Iterator[Token]:
    end = len(text) if end is None else min(end, len(text))
    while match := _TOKEN.match(text, start, end):
        kind = cast(Kind, match.lastgroup)
        first, start = match.span(kind)

        if kind == "unclosed":
            kind, start = _irregular_comment(text, first, end)

        yield Token(kind, text[first:start], first, start)


def _irregular_comment(text: str, start: int, end: int) -> tuple[Kind, int]:
    closed = _COMMENT_WITH_BRACES.match(text, start, end)
    if closed and not _NEXT_GAME.search(text, start, closed.end()):
        return "comment", closed.end()

    after = _AFTER_UNCLOSED_COMMENT.search(text, start + 1, end)
    return "unclosed", after.start() if after else end


@lru_cache(maxsize=1024)
def move_number(written: str) -> int:
    digits = _DIGITS.match(written)
    return int(digits[0]) if digits else 0


def is_blacks_number(written: str) -> bool:
    return "…" in written or written.count(".") > 1


@lru_cache(maxsize=1024)
def numbered_ply(written: str) -> int:
    """The ply that a move number announces, from 0 for "1."."""
    return 2 * (move_number(written) - 1) + is_blacks_number(written)


def is_first_number(token: Token) -> bool:
    return token.kind == "number" and numbered_ply(token.text) == 0


def is_mistyped_move(word: str) -> bool:
    return bool(_MISTYPED_MOVE.fullmatch(word))


def nag_number(written: str) -> int:
    return int(written[1:]) if written[0] == "$" else GLYPHS[re.sub(DASH, "-", written)]


def standard_result(written: str) -> str:
    """Any spelling of a result as PGN writes it, and `*` for anything else."""
    written = written.strip()
    if not _RESULT_ALONE.fullmatch(written):
        return "*"

    if any(half in written for half in "2½5"):
        return "1/2-1/2"

    return "1-0" if written[0] == "1" else "0-1"
