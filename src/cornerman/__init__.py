"""A team of coaches in one chat, on the athlete's own machine."""

from importlib import import_module
from typing import TYPE_CHECKING

from cornerman.errors import CornermanError, ToolError

if TYPE_CHECKING:
    from cornerman.app import AsyncCornerman
    from cornerman.blocking import Cornerman

__all__ = ["AsyncCornerman", "Cornerman", "CornermanError", "ToolError"]

# Imported on first use, so that `cornerman --help` does not wait for the whole app.
_LAZY = {"AsyncCornerman": "cornerman.app", "Cornerman": "cornerman.blocking"}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"module 'cornerman' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
