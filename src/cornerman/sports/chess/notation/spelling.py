"""How people spell one move, and what a spelling says before there is a board to play it on."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import chess

from cornerman.sports.chess.notation.alphabets import ANY_LETTER, FIGURINES

DASH = r"[-‐‑‒–—−]"

# Latin, Greek and Cyrillic only: Chinese puts no space around notation.
WORD_CHARACTER = "[0-9A-Za-zÀ-ÖØ-öø-ɏΑ-ӿ]"

_LETTER = f"[{''.join(ANY_LETTER)}{''.join(ANY_LETTER).lower()}]"
_FIGURINE = f"[{''.join(FIGURINES)}]"
_CASTLE = "[0OoОо]"

_SPELLING = rf"""
    (?:
        (?P<castles> {_CASTLE} {DASH} {_CASTLE} (?: {DASH} {_CASTLE} )? | OOO? )
    |
        (?:
            (?! (?<= [然之以最随先而此前] ) 后 )    # there 后 is "after", not the queen
            (?P<figurine> {_FIGURINE} ) [\ufe0e\ufe0f]? [ \xa0]?
        |
            (?P<letter> {_LETTER} )
        )??
        (?P<file> [a-hA-H] )?
        (?P<rank> [1-8] )?
        (?: (?<= [\w♔-♟\ufe0e\ufe0f] ) (?: [xX×:] | {DASH} ) )?
        (?P<square> [a-hA-H][1-8] )
        (?:
            (?<= [18] ) [=/]?
            (?P<promotion> {_LETTER} | [♕-♘♛-♞] | \( (?: {_LETTER} | [♕-♘♛-♞] ) \) )
            [\ufe0e\ufe0f]?
        |
            (?<= [36] ) [ \xa0]? (?: e\.[ ]?p\.? | \(e\.?p\.?\) | ep | a\.p\.? )
        )?
    )
    (?! {WORD_CHARACTER} | (?: {DASH} | [=@×] ) {WORD_CHARACTER} )
    (?: [+#†‡]{{1,2}} (?! [/=] | {DASH} ) )?
"""

MOVE = rf"(?<! {WORD_CHARACTER} ) (?! [1-8] ) {re.sub(r'[?]P<[a-z]+>', '?:', _SPELLING)}"
"""A verbose pattern for any move but a null move, with no groups of its own."""

NULL_MOVE = rf"(?: -- | Z0 | 0000 | @@@@ ) (?! {WORD_CHARACTER} | - )"

_SPELLING_PARTS = re.compile(_SPELLING, re.VERBOSE)
_NULL_MOVE = re.compile(NULL_MOVE, re.VERBOSE)


@dataclass(frozen=True, slots=True)
class Spelling:
    """The parts of a written move."""

    special: Literal["O-O", "O-O-O", "--"] | None = None
    figurine: chess.PieceType | None = None

    letter: str | None = None
    """The piece letter as a capital, unless it could just as well be a file."""

    lost_case: bool = False
    """Whether the move was written all in small letters or all in capitals, like `nf3` or `NF3`."""

    from_file: int | None = None
    from_rank: int | None = None
    to_square: chess.Square = chess.A1
    promotion_letter: str | None = None
    promotion: chess.PieceType | None = None

    as_piece: "Spelling | None" = None
    """The other reading of a move like `bxc3`, whose first letter is a file or a piece."""


@lru_cache(maxsize=16_384)
def spell_out(written: str) -> Spelling | None:
    """Take a move apart, or give `None` if it is not shaped like one."""
    if _NULL_MOVE.fullmatch(written):
        return Spelling(special="--")

    parts = _SPELLING_PARTS.fullmatch(written)
    if not parts:
        return None

    if castles := parts["castles"]:
        return Spelling(special="O-O-O" if len(re.sub(DASH, "", castles)) == 3 else "O-O")

    letter, file = parts["letter"], parts["file"]
    if parts["figurine"] or not (letter or file):
        return _spelling(parts, None, file)

    if letter and file:
        return _spelling(parts, letter, file)

    return _spelling_by_first_letter(parts, letter or file)


def _spelling_by_first_letter(parts: re.Match[str], first: str) -> Spelling:
    """A lone letter before the square is a piece, a file, or either."""
    could_be_piece = first.upper() in ANY_LETTER
    could_be_file = first.lower() in chess.FILE_NAMES
    marked_as_piece = first.isupper() and parts["square"].islower()

    if could_be_piece and (marked_as_piece or not could_be_file):
        return _spelling(parts, first, None)

    as_piece = _spelling(parts, first, None) if could_be_piece and not parts["rank"] else None
    return _spelling(parts, None, first, as_piece)


def _spelling(
    parts: re.Match[str], letter: str | None, file: str | None, as_piece: Spelling | None = None
) -> Spelling:
    promotion = (parts["promotion"] or "").strip("()")

    # UCI writes English promotions in small letters, whatever the player's language.
    shows_language = promotion.isalpha() and promotion not in "qrbn"

    return Spelling(
        figurine=FIGURINES.get(parts["figurine"]),
        letter=letter.upper() if letter else None,
        lost_case=bool(letter and letter.islower()) or parts["square"].isupper(),
        from_file=chess.FILE_NAMES.index(file.lower()) if file else None,
        from_rank=int(parts["rank"]) - 1 if parts["rank"] else None,
        to_square=chess.parse_square(parts["square"].lower()),
        promotion_letter=promotion.upper() if shows_language else None,
        promotion=FIGURINES.get(promotion) or ANY_LETTER.get(promotion.upper()),
        as_piece=as_piece,
    )
