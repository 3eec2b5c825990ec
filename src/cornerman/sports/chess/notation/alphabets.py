"""The letters and symbols that stand for pieces."""

from collections.abc import Mapping
from dataclasses import dataclass

import chess

_KING_TO_KNIGHT = (chess.KING, chess.QUEEN, chess.ROOK, chess.BISHOP, chess.KNIGHT)

ENGLISH = "en"

ALPHABETS: Mapping[str, Mapping[str, chess.PieceType]] = {
    language: dict(zip(letters, _KING_TO_KNIGHT, strict=True))
    for language, letters in {
        "en": "KQRBN",
        "de": "KDTLS",
        "es": "RDTAC",
        "fr": "RDTFC",
        "it": "RDTAC",
        "nl": "KDTLP",
    }.items()
}

# The alphabets disagree on one letter only: R, which is given here as the English rook.
ANY_LETTER: Mapping[str, chess.PieceType] = {
    letter: piece
    for alphabet in reversed(list(ALPHABETS.values()))
    for letter, piece in alphabet.items()
}

FIGURINES: Mapping[str, chess.PieceType] = {
    symbol: piece
    for symbols in ("♔♕♖♗♘♙", "♚♛♜♝♞♟", "王后车象马兵", "王后車象馬兵")
    for symbol, piece in zip(symbols, (*_KING_TO_KNIGHT, chess.PAWN), strict=True)
}


@dataclass(frozen=True, slots=True)
class Dialect:
    """One way to read a game's piece letters."""

    languages: tuple[str, ...]
    """One alphabet, or two that are mixed."""

    caseless: bool = False
    """Whether a letter that names a file may name a piece too, so that `bxc3` has two readings."""

    settled_by: str | None = None
    """The language that has the last word on a letter that two mixed alphabets share."""

    def pieces(self, letter: str) -> set[chess.PieceType]:
        """What a capital letter can stand for."""
        if self.settled_by and letter in ALPHABETS[self.settled_by]:
            return {ALPHABETS[self.settled_by][letter]}

        return {ALPHABETS[code][letter] for code in self.languages if letter in ALPHABETS[code]}


def check_language(piece_letters: str | None) -> None:
    if piece_letters is not None and piece_letters not in ALPHABETS:
        raise ValueError(f"piece_letters must be one of {', '.join(ALPHABETS)}: {piece_letters!r}")
