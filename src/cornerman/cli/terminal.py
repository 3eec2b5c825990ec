"""The terminal itself: where things are printed, and what may be."""

import re

from rich.console import Console
from rich.text import Text

from cornerman.errors import CornermanError
from cornerman.language import paragraph

WIDEST = 100
"""Longer lines of prose are hard to follow."""

# Control codes could move the cursor or retitle the window; the bidi ones could reorder text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def console(*, stderr: bool = False) -> Console:
    made = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
    made.width = min(made.width, WIDEST)
    made.soft_wrap = not made.is_terminal
    return made


def safe(text: str) -> str:
    """Text from a user or a file, with nothing left that a terminal would obey."""
    return _UNSAFE.sub("", text)


def remark(text: str) -> None:
    """Say something that is not part of the answer."""
    console(stderr=True).print(Text(safe(text), "dim"))


def complain(error: CornermanError) -> None:
    console(stderr=True).print(
        Text(safe(paragraph(error.message, error.next_step)), "red"), soft_wrap=True
    )
