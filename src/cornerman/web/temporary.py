"""Ending the temporary chats that nobody is looking at."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cornerman.app import AsyncCornerman
from cornerman.errors import CornermanError

GRACE_SECONDS = 300
"""Long enough for a reload, or for a phone to come back from its camera."""


class TemporaryChats:
    def __init__(self, app: AsyncCornerman) -> None:
        self._app = app
        self._viewers: Counter[str] = Counter()
        self._countdowns: dict[str, asyncio.Task[None]] = {}

    def add(self, chat: str) -> None:
        self._countdowns[chat] = asyncio.create_task(self._delete_after(GRACE_SECONDS, chat))

    def leave(self, chat: str) -> None:
        """A viewer left on purpose. With no others, there is nothing to wait for."""
        if chat in self._countdowns and chat not in self._viewers:
            self._countdowns[chat].cancel()
            self._countdowns[chat] = asyncio.create_task(self._delete_after(0, chat))

    @contextmanager
    def viewing(self, chat: str) -> Iterator[None]:
        """Keeps `chat` while it lasts, if it is a temporary one."""
        if chat not in self._countdowns:
            yield
            return

        self._viewers[chat] += 1
        self._countdowns[chat].cancel()
        try:
            yield
        finally:
            self._viewers -= Counter([chat])
            if chat not in self._viewers:
                self.add(chat)

    async def aclose(self) -> None:
        for countdown in self._countdowns.values():
            countdown.cancel()
        await asyncio.gather(*self._countdowns.values(), return_exceptions=True)

    async def _delete_after(self, seconds: float, chat: str) -> None:
        await asyncio.sleep(seconds)
        with suppress(CornermanError):  # The user may have deleted it already.
            await self._app.delete_chat(chat)
        self._countdowns.pop(chat, None)
