"""Deciding whose piece letters a game uses, by which make all of it legal."""

from collections.abc import Iterator, Sequence

import chess

from cornerman.sports.chess.notation.alphabets import ALPHABETS, ENGLISH, Dialect
from cornerman.sports.chess.notation.main_line import Attempt, attempt
from cornerman.sports.chess.notation.spelling import Spelling


def best_attempts(
    start: chess.Board,
    spellings: Sequence[Spelling | None],
    *,
    chosen: str | None,
    english_in_doubt: bool,
) -> list[Attempt]:
    """The likeliest dialects that read the whole line, or else the one that gets furthest.

    `chosen` is the user's word on the language. It holds for any game whose letters it has.
    """
    failures: list[Attempt] = []
    for dialects in _likeliest_first(
        [each for each in spellings if each], chosen, english_in_doubt
    ):
        attempts = [attempt(start, spellings, dialect) for dialect in dialects]
        if complete := [each for each in attempts if each.lines]:
            return complete
        failures += attempts

    return [max(failures, key=lambda failure: len(failure.longest))]


def letters_of(spellings: Sequence[Spelling | None]) -> set[str]:
    """The piece letters that the moves are sure to hold."""
    pairs = {(each.letter, each.promotion_letter) for each in spellings if each}
    return {letter for pair in pairs for letter in pair if letter}


def _likeliest_first(
    spellings: list[Spelling], chosen: str | None, english_in_doubt: bool
) -> Iterator[list[Dialect]]:
    letters = letters_of(spellings)
    languages = [code for code, alphabet in ALPHABETS.items() if letters <= alphabet.keys()]
    if chosen in languages:
        languages = [chosen]

    # Where no piece has a capital, "bxc3" is as likely a bishop as a pawn.
    is_caseless = any(each.lost_case for each in spellings) and not any(
        each.letter and not each.lost_case for each in spellings
    )

    if not languages:
        yield _mixtures(letters, chosen, is_caseless)
        return

    for caseless in (True,) if is_caseless else (False, True):
        dialects = [Dialect((code,), caseless) for code in languages]
        if languages[0] == ENGLISH and not english_in_doubt:
            yield [dialects.pop(0)]
        yield dialects


def _mixtures(letters: set[str], chosen: str | None, caseless: bool) -> list[Dialect]:
    others = [code for code in ALPHABETS if code != ENGLISH]
    english = ALPHABETS[ENGLISH].keys()
    fitting = [code for code in others if letters <= ALPHABETS[code].keys() | english] or others
    if chosen in fitting:
        fitting = [chosen]

    return [
        Dialect((ENGLISH, code), caseless, chosen if chosen in (ENGLISH, code) else None)
        for code in fitting
    ]
