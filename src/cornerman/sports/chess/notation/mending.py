"""Faults in a record's punctuation, put right before its moves are played."""

import re
from collections.abc import Iterator

from cornerman.language import _
from cornerman.sports.chess.notation.records import Record
from cornerman.sports.chess.notation.tokens import Token, is_mistyped_move, numbered_ply

_GAME_ENDING = re.compile(
    r"""
    white | black | resign | (?:check|stale)?mat | draw | time | forfeit | and\b
    | wei(?:ß|ss) | schwarz | aufg | remis | blanc | negras | noirs | abandon | rind
    | tablas | jaque | [白黑和认将]
    """,
    re.VERBOSE | re.IGNORECASE,
)

_QUOTED_LENGTH = 40


def mend(record: Record) -> tuple[list[Token], list[str]]:
    """The record's movetext with balanced brackets and no prose at its end, and the repairs."""
    repairs = []
    if record.junk_among_tags:
        junk = quoted(record.junk_among_tags)
        repairs.append(_("I left out text among the tags: “{text}”.", text=junk))

    if record.moves_after_result:
        moves = quoted(record.moves_after_result)
        repairs.append(_("I left out what follows the result: “{text}”.", text=moves))

    kinds = {token.kind for token in record.movetext}
    tokens = record.movetext

    if "unclosed" in kinds:
        comment = quoted([next(token for token in tokens if token.kind == "unclosed")])
        repairs.append(_("I closed a comment that was left open: “{text}”.", text=comment))

    if kinds & {"open", "close"}:
        tokens = _balance_brackets(tokens, repairs)

    if "word" in kinds:
        tokens = _drop_closing_words(tokens, record.result is not None, repairs)

    return tokens, repairs


def with_depths(tokens: list[Token]) -> Iterator[tuple[Token, int]]:
    """Each token, and how many variations it is in. Brackets are inside their variation."""
    depth = 0
    for token in tokens:
        depth += token.kind == "open"
        yield token, depth
        depth -= token.kind == "close"


def quoted(tokens: list[Token]) -> str:
    """The tokens' text, short and printable enough for a sentence."""
    text = " ".join(" ".join(token.text for token in tokens[:_QUOTED_LENGTH]).split())
    text = "".join(character for character in text if character.isprintable())
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}…"


def _balance_brackets(tokens: list[Token], repairs: list[str]) -> list[Token]:
    balanced: list[Token] = []
    still_open: list[int] = []
    for token in tokens:
        if token.kind == "open":
            still_open.append(len(balanced))
        elif token.kind == "close" and still_open:
            still_open.pop()
        elif token.kind == "close":
            repairs.append(_("I left out a closing bracket that closed nothing."))
            continue
        balanced.append(token)

    if not still_open:
        return balanced

    before, variation = balanced[: still_open[0]], balanced[still_open[0] :]
    resumes = _where_numbers_step_back(variation) if len(still_open) == 1 else None
    if resumes is None:
        repairs.append(
            _(
                "A variation is never closed, so I stopped reading at “{text}”.",
                text=quoted(variation),
            )
        )
        return before

    repairs.append(_("I closed a variation that was left open: “{text}”.", text=quoted(variation)))
    return [*before, *variation[:resumes], Token("close", ")"), *variation[resumes:]]


def _where_numbers_step_back(variation: list[Token]) -> int | None:
    """Where the main line takes over from an unclosed variation, if the move numbers show it."""
    first_ply = next_ply = None
    for index, (token, depth) in enumerate(with_depths(variation)):
        if depth == 1 and token.kind == "number":
            ply = numbered_ply(token.text)
            if first_ply is not None and next_ply is not None and ply < next_ply:
                return index if ply == first_ply + 1 else None
            first_ply = ply if first_ply is None else first_ply
            next_ply = ply
        elif depth == 1 and token.kind == "move" and next_ply is not None:
            next_ply += 1

    return None


def _drop_closing_words(tokens: list[Token], has_result: bool, repairs: list[str]) -> list[Token]:
    """Leave out "White resigns" or a signature, but never a word that may be a mistyped move."""
    first_word = None
    for index, (token, depth) in enumerate(with_depths(tokens)):
        if token.kind == "move" and not depth:
            first_word = None
        elif token.kind == "word" and not depth and first_word is None:
            first_word = index

    if first_word is None:
        return tokens

    word = tokens[first_word].text
    is_numbered = first_word > 0 and tokens[first_word - 1].kind == "number"
    stands_for_a_move = has_result or is_numbered or is_mistyped_move(word)
    if stands_for_a_move and not _GAME_ENDING.match(word):
        return tokens

    closing_words = quoted(tokens[first_word:])
    repairs.append(_("I left out text after the last move: “{text}”.", text=closing_words))
    return tokens[:first_word]
