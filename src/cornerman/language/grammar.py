"""The words that every sport shares."""

from enum import StrEnum
from functools import cache
from pathlib import Path

from cornerman.language.vocabulary import Vocabulary


class Grammar(StrEnum):
    """The groups of `grammar.toml`, which says what each does."""

    FILLER = "_filler"
    COMMON = "_common"
    CONJUNCTION = "_conjunction"
    NEGATION = "_negation"
    EXCLUSION = "_exclusion"
    RESTRICTION = "_restriction"
    YES = "_yes"
    NO = "_no"


@cache
def shared_vocabulary() -> Vocabulary:
    return Vocabulary.read(Path(__file__).with_name("grammar.toml"))


def phrases_of(group: Grammar) -> tuple[str, ...]:
    by_language = shared_vocabulary().words[group]
    return tuple(phrase for phrases in by_language.values() for phrase in phrases)
