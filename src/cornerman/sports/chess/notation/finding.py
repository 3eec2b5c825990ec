"""The notation in a chat message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from cornerman.sports.chess.notation.mentions import follows_a_question, is_meant_as_a_move
from cornerman.sports.chess.notation.openings import opens_a_game
from cornerman.sports.chess.notation.pasted_games import end_of_game
from cornerman.sports.chess.notation.records import FIRST_NUMBER
from cornerman.sports.chess.notation.spelling import DASH, MOVE, WORD_CHARACTER
from cornerman.sports.chess.notation.tags import TAG, is_known_tag, read_tag
from cornerman.sports.chess.notation.tokens import (
    NUMBERED_MOVE,
    Token,
    is_first_number,
    tokenize,
)

# Wider than a valid FEN, so that a mistyped one is found and then explained.
_FEN = rf"""
    (?<! {WORD_CHARACTER} ) (?= [0-9/]{{0,80}} [kqrbnpKQRBNP] | 8/8/8/8/8/8/8/8 )
    [kqrbnpKQRBNP1-9] [A-Za-z0-9]{{0,9}}+ (?: / [kqrbnpKQRBNP0-9]{{1,10}}+ ){{6,8}}+
    (?:
        [ \xa0_]{{1,3}} [wb] (?! {WORD_CHARACTER} )
        (?:
            [ \xa0_]{{1,3}} (?: {DASH} | [KQA-H]{{1,2}} [kqa-h]{{0,2}} | [kq]{{1,2}}
                              | [a-h]{{1,2}} (?= [ ] (?: - | [a-h][36] ) ) )
            (?! {WORD_CHARACTER} )
            (?: [ \xa0_]{{1,3}} (?: {DASH} | [a-h][36] ) (?! {WORD_CHARACTER} ) )?
            (?: [ \xa0_]{{1,3}} [0-9]{{1,4}}+ (?! \.{{1,3}} [ ]? {MOVE} ) ){{0,2}}
        )?
    )?
"""

_POSSIBLE_NOTATION = re.compile(
    rf"""
    (?P<tag> {TAG} )
    | (?P<fen> {_FEN} )
    | (?P<moves>
        {NUMBERED_MOVE} | {FIRST_NUMBER} | (?<! [\w.…] ) (?: \.{{2,3}} | … ) {MOVE}
        | (?<! [@\#$_=-] ) {MOVE} (?! [@_] | \. (?: pgn | txt | png | jpe?g | com ) )
    )
    | https?:// (?: (?! {_FEN} ) [!-~] )++      # A link holds no moves, but may hold a FEN.
    """,
    re.VERBOSE,
)

# What may stand between two games of one paste: rules, fences, or a short heading.
_BETWEEN_GAMES = re.compile(r"[\W_]*+(?:(?<=\n)\w[^\n]{0,20}\n[\W_]*+)?|[\s`]*+(?:pgn)?\s*+")
_BETWEEN_MOVES = re.compile(r"[ \xa0]*+(?:[!?]{1,2}[ \xa0]*+(?=[0-9]))?(?:,[ ]?(?=[0-9]+\.))?")

_GLANCE_CHARACTERS = 1000
_GLANCE_TOKENS = 24

# After "what if", this many unnumbered moves are still a line from the game under review.
_LONGEST_ASKED_LINE = 4


@dataclass(frozen=True, slots=True)
class Found:
    """`message[start:end]` is notation."""

    kind: Literal["pgn", "fen", "move"]
    start: int
    end: int


def find_notation(message: str) -> list[Found]:
    """The games, positions and moves in `message`, in order and never overlapping."""
    spans: list[Found] = []
    for span in _spans(message):
        last = spans[-1] if spans else None
        is_next_game = last is not None and last.kind == span.kind == "pgn"
        if last and is_next_game and _BETWEEN_GAMES.fullmatch(message, last.end, span.start):
            spans[-1] = Found("pgn", last.start, span.end)
        else:
            spans.append(span)

    return spans


def _spans(message: str) -> Iterator[Found]:
    position = 0
    while found := _POSSIBLE_NOTATION.search(message, position):
        start, position = found.span()

        span = None
        if found["fen"]:
            span = Found("fen", start, position)
        elif found.lastgroup and _starts_a_game(message, start):
            span = Found("pgn", start, max(end_of_game(message, start), position))
        elif found["moves"]:
            span = _asked_moves(message, start)

        if span:
            position = max(position, span.end)
            yield span


def _starts_a_game(message: str, start: int) -> bool:
    glance = _glance(message, start)
    if not glance:
        return False

    if glance[0].kind == "tag":
        names = [read_tag(token.text)[0] for token in glance if token.kind == "tag"]
        return any(map(is_known_tag, names)) or any(token.kind == "move" for token in glance)

    moves = [token.text for token in glance if token.kind == "move"]
    if glance[0].start > start or not moves:
        return False

    if glance[0].kind == "number":
        reach = end_of_game(message[start : glance[-1].end], 0) + start
        plies = sum(token.kind in ("move", "word") for token in glance if token.start < reach)
        return is_first_number(glance[0]) and plies > 1

    return _bare_moves_start_a_game(message, glance)


def _bare_moves_start_a_game(message: str, glance: list[Token]) -> bool:
    start = glance[0].start
    if len(glance) == _GLANCE_TOKENS and all(token.kind == "move" for token in glance):
        return True

    if not opens_a_game(glance[0].text):
        return False

    reach = end_of_game(message[start : glance[-1].end], 0) + start
    plies = [each.text for each in glance if each.kind in ("move", "word") and each.start < reach]
    if len(plies) < 2:
        return False

    if follows_a_question(message, start):
        return len(plies) > _LONGEST_ASKED_LINE and opens_a_game(*plies[:3])

    return len(plies) >= _LONGEST_ASKED_LINE or opens_a_game(*plies[:2])


def _glance(message: str, start: int) -> list[Token]:
    """The first few tokens, for as long as they could be a game."""
    glance: list[Token] = []
    words = 0
    for token in islice(tokenize(message, start, start + _GLANCE_CHARACTERS), _GLANCE_TOKENS):
        words += token.kind == "word"
        repeats_number = glance and token.kind == glance[-1].kind == "number"
        if words > 1 or repeats_number:
            break
        glance.append(token)

    return glance


def _asked_moves(message: str, start: int) -> Found | None:
    """One move, with any that follow it as a line rather than as a list of options."""
    line: list[Token] = []
    for token in tokenize(message, start, start + _GLANCE_CHARACTERS):
        if token.kind == "nag":
            continue
        if not _extends(line, token, message) or (line and is_first_number(token)):
            break
        line.append(token)

    moves = [token for token in line if token.kind == "move"]
    if not moves:
        return None

    is_numbered = line[0].kind == "number" or message[start] in ".…"
    if is_numbered or any(is_meant_as_a_move(message, move) for move in moves):
        return Found("move", start, moves[-1].end)

    return None


def _extends(line: list[Token], token: Token, message: str) -> bool:
    if token.kind not in ("number", "move") or token.text == "--":
        return False

    if not line:
        return True

    if line[-1].kind == "number":
        return token.kind == "move"

    return bool(_BETWEEN_MOVES.fullmatch(message, line[-1].end, token.start))
