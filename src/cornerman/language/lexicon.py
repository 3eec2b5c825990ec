"""Finding a vocabulary's phrases in a message."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from cornerman.language.catalogues import Language
from cornerman.language.grammar import Grammar, shared_vocabulary
from cornerman.language.tokens import BREAK, Token, phrase_keys
from cornerman.language.vocabulary import Vocabulary

_Meanings = dict[str, str | None]


@dataclass(frozen=True)
class Mark:
    """A stretch of the message, and what it may mean. An unknown word means nothing."""

    start: int
    end: int
    weight: float
    """Its length in words, where a Chinese character is half of one."""
    meanings: Mapping[str, str | None] = field(default_factory=dict)
    """Names of word groups and slots, each with the value that it gives a slot."""
    is_number: bool = False
    is_spotted: bool = False
    """Found by the sport's own notation, which no other subject shares."""
    is_denied: bool = False

    def means(self, *names: str) -> bool:
        return any(name in self.meanings for name in names)

    def denied(self) -> "Mark":
        return replace(self, is_denied=True)


class Lexicon:
    """One sport's phrases together with the shared ones. The longest phrase wins."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._phrases: dict[tuple[str, ...], dict[Language, _Meanings]] = defaultdict(dict)

        for name, value, phrases in (*shared_vocabulary().entries(), *vocabulary.entries()):
            for language, spellings in phrases.items():
                for spelling in spellings:
                    self._phrases[phrase_keys(spelling)].setdefault(language, {})[name] = value

        self._longest = max(map(len, self._phrases))

    def words(self) -> Iterator[tuple[str, Language]]:
        for keys, by_language in self._phrases.items():
            yield from ((key, language) for key in keys for language in by_language)

    def marks(self, tokens: Sequence[Token], language: Language) -> Iterator[Mark]:
        keys = tuple(token.key for token in tokens)
        at = 0

        while at < len(tokens):
            lengths = range(min(self._longest, len(keys) - at), 0, -1)
            length = next((n for n in lengths if keys[at : at + n] in self._phrases), 1)
            yield self._mark(tokens[at : at + length], language)
            at += length

    def _mark(self, tokens: Sequence[Token], language: Language) -> Mark:
        keys = tuple(token.key for token in tokens)
        number = next((str(t.number) for t in tokens if t.number is not None), None)

        # The message's own language decides: "no" denies a verb in Spanish, but not in English.
        by_language = self._phrases.get(keys, {})
        meanings = by_language.get(language) or _merged(by_language.values())
        if keys == (BREAK,):
            meanings = {Grammar.CONJUNCTION: None}

        return Mark(
            start=tokens[0].start,
            end=tokens[-1].end,
            weight=sum(0.5 if token.is_han else 1 for token in tokens),
            meanings={name: value or number for name, value in meanings.items()},
            is_number=number is not None,
        )


def _merged(meanings: Iterable[_Meanings]) -> _Meanings:
    return {name: value for each in meanings for name, value in each.items()}
