"""How slow work says where it is."""

from collections.abc import Callable

Progress = Callable[[str, int | None, int | None], None]
"""Takes a sentence in the user's language, then the amount done and the total, where known."""


def silent(sentence: str, done: int | None, total: int | None) -> None:
    """A `Progress` for when nobody is watching."""
