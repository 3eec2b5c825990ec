"""Failures that a person can act on."""

from collections.abc import Mapping
from typing import Any, Self


class CornermanError(Exception):
    """A failure with a stable `code` for programs and a sentence for people.

    `message` and `next_step` are already in the user's language. `context` holds the facts behind
    them as JSON values.
    """

    def __init__(
        self,
        code: str,
        message: str,
        *,
        next_step: str | None = None,
        context: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.next_step = next_step
        self.context = dict(context or {})

    def __str__(self) -> str:
        return f"{self.message} {self.next_step}" if self.next_step else self.message

    @classmethod
    def wrapping(cls, error: "CornermanError") -> Self:
        """The same failure as another kind, for when it crosses a boundary."""
        return cls(error.code, error.message, next_step=error.next_step, context=error.context)


class ToolError(CornermanError):
    """A tool refused its parameters, found nothing, or could not finish."""
