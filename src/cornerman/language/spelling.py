"""Reading a mistyped word as the word that was meant."""

from collections.abc import Iterable
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cornerman.language.tokens import Token

SHORTEST_MENDED = 4
"""Below this, nearly every slip is another real word."""

SHORTEST_WITH_A_WRONG_LETTER = 6
"""A wrong letter turns short words into other words ("gate", "game"). A swap rarely does."""

SHORTEST_WITH_TWO_SLIPS = 9


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._known = frozenset(words)
        self._targets = sorted(word for word in self._known if len(word) >= SHORTEST_MENDED)

    def mend(self, token: Token) -> Token:
        word = token.key
        if word in self._known or len(word) < SHORTEST_MENDED or not word.isalpha():
            return token

        slips = 2 if len(word) >= SHORTEST_WITH_TWO_SLIPS else 1
        near = process.extract(
            word, self._targets, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        meant = next((target for target, *_ in near if _is_slip(word, target)), None)
        return replace(token, key=meant) if meant else token


def _is_slip(typed: str, meant: str) -> bool:
    if sorted(typed) == sorted(meant):
        return True
    if typed[0] != meant[0]:
        return False
    if len(meant) >= SHORTEST_WITH_A_WRONG_LETTER:
        return True

    is_doubled = set(typed) == set(meant)
    return len(typed) < len(meant) or (len(typed) > len(meant) and is_doubled)
