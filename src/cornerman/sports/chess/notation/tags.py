"""A game's tags, as they are found and as the standard wants them."""

import re
from collections.abc import Mapping

import chess
import chess.pgn

_ROSTER = dict(chess.pgn.Headers())
_KNOWN_NAMES = {
    name.lower(): name
    for name in (*_ROSTER, "FEN", "SetUp", "Variant", "WhiteElo", "BlackElo", "ECO", "TimeControl")
}

_NAME = r"[A-Za-z0-9][A-Za-z0-9_+\#=:-]{0,60}+"
_SPACE = r"[^\S\r\n]"
_QUOTE = r"""["“”„‟«»'‘’]"""

TAG_OPENING = rf"\[ {_SPACE}*+ {_NAME} {_SPACE}*+ {_QUOTE}"

STANDARD_TAG = rf"""
    \[ {_SPACE}*+ {_NAME} {_SPACE}*+ " (?: [^"\\\r\n]++ | \\[^\r\n] )*+ " {_SPACE}*+ \]
"""

TAG = rf"""
    (?:
        {STANDARD_TAG}
    |   # Smart quotes, unescaped quotes or a missing end.
        {TAG_OPENING} (?: (?! {TAG_OPENING} ) [^\r\n] )*?
        (?: {_QUOTE} {_SPACE}*+ \] | (?= [\r\n] | \Z ) )
    |   # No quotes at all.
        \[ (?: {"|".join(_KNOWN_NAMES.values())} ) {_SPACE} [^\[\]\r\n\\]*+ \]
    )
"""

_PARTS = re.compile(rf"\[ \s* ({_NAME}) (.*)", re.VERBOSE | re.DOTALL)
_OUTER_QUOTES = re.compile(rf"\A{_QUOTE}|{_QUOTE}\Z")
_ESCAPE = re.compile(r'\\(["\\])')
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def read_tag(written: str) -> tuple[str, str]:
    """The name and value of text that matched `TAG`."""
    parts = _PARTS.match(written)
    assert parts
    name, rest = parts.groups()

    value = _OUTER_QUOTES.sub("", rest.strip().removesuffix("]").strip())
    return _KNOWN_NAMES.get(name.lower(), name), _ESCAPE.sub(r"\1", value).replace("\xa0", " ")


def is_known_tag(name: str) -> bool:
    return name.lower() in _KNOWN_NAMES


def standard_tags(tags: Mapping[str, str], start: chess.Board, result: str) -> dict[str, str]:
    """The user's tags, with the seven required ones first and a start that any reader follows."""
    standard = _ROSTER | {name: _UNPRINTABLE.sub(" ", value) for name, value in tags.items()}
    standard["Result"] = result

    if tags.get("FEN", "").strip():
        standard |= {"FEN": start.fen(), "SetUp": "1"}
    else:
        standard.pop("FEN", None)

    if start.chess960:
        standard["Variant"] = "Chess960"
    elif standard.get("Variant", "Standard") not in chess.Board.aliases:
        standard["Variant"] = "Standard"

    return standard


def write_tags(tags: Mapping[str, str]) -> str:
    escaped = {name: text.replace("\\", "\\\\").replace('"', '\\"') for name, text in tags.items()}
    return "".join(f'[{name} "{value}"]\n' for name, value in escaped.items())
