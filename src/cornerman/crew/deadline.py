"""A coach's timeout, which stands still while the coach waits in a queue."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Deadline:
    def __init__(self, timeout: asyncio.Timeout) -> None:
        self._timeout = timeout
        self._pauses = 0
        self._left = 0.0
        self._is_over = False

    @contextmanager
    def paused(self) -> Iterator[None]:
        now = asyncio.get_running_loop().time

        if self._pauses == 0:
            self._left = (self._timeout.when() or 0) - now()
            self._reschedule(None)
        self._pauses += 1

        try:
            yield
        finally:
            self._pauses -= 1
            if self._pauses == 0:
                self._reschedule(now() + self._left)

    def end(self) -> None:
        """A shared load may outlive the coach who began it, and must not move its clock."""
        self._is_over = True

    def _reschedule(self, when: float | None) -> None:
        if not (self._is_over or self._timeout.expired()):
            self._timeout.reschedule(when)
