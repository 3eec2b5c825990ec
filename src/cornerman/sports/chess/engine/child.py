"""A child process that can be ended at any moment, with all that it started."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

# Three times the longest real answer: 218 lines at each of Stockfish's 245 depths.
MAX_OUTPUT_BYTES = 32 * 2**20

# Enough of a program's last words to hold its error message.
LAST_WORDS_BYTES = 300

# A search would otherwise compete on equal terms with the chat that is waiting for it.
NICENESS = 15

if sys.platform == "win32":
    _CREATION_FLAGS = (
        subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.CREATE_NO_WINDOW
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    )
else:
    _CREATION_FLAGS = 0


class ChildFailed(Exception):
    """The program did not start, ended, hung or talked nonsense. The text is for diagnosis."""


class Child(asyncio.SubprocessProtocol):
    """A program in a process group of its own, out of reach of the terminal's Ctrl-C.

    It starts in the background, so its owner holds it before the first `await`, and no
    cancellation can leave a process that nobody knows of.
    """

    def __init__(
        self,
        command: Sequence[str | Path],
        *,
        folder: Path | None = None,
        stdout: IO[bytes] | None = None,
    ) -> None:
        self._transport: asyncio.SubprocessTransport | None = None
        self._output = bytearray()
        self._news = asyncio.Event()
        self._ended = asyncio.Event()
        self._unwanted = False
        self._fault: str | None = None
        self._starting = asyncio.create_task(self._start(command, folder, stdout))

    async def ask(self, commands: Sequence[str], *, until: str) -> str:
        """Send `commands`, one a line, and return what is printed before the word `until`."""
        await asyncio.shield(self._starting)
        if stdin := self._pipe(0):
            text = "".join(f"{command}\n" for command in commands)
            cast(asyncio.WriteTransport, stdin).write(text.encode())

        word, scanned = until.encode(), 0
        while (end := self._output.find(word, scanned)) < 0:
            if self._ended.is_set():
                raise self._failure()

            scanned = max(0, len(self._output) - len(word))
            self._news.clear()
            await self._news.wait()

        answer = self._output[:end].decode(errors="replace")
        del self._output[: end + len(word)]
        return answer

    async def finish(self) -> None:
        """Give it no input, and wait for it to end successfully."""
        await asyncio.shield(self._starting)
        if stdin := self._pipe(0):
            stdin.close()

        await self._ended.wait()
        if self._transport is None or self._transport.get_returncode() != 0:
            raise self._failure()

    async def aclose(self) -> None:
        """End it. The kill comes before any `await`, so cancelling this cannot spare it."""
        self._kill()
        await asyncio.shield(self._starting)
        await self._ended.wait()

    def pipe_data_received(self, fd: int, data: bytes | str) -> None:
        self._output += cast(bytes, data)
        self._news.set()

        if len(self._output) > MAX_OUTPUT_BYTES:
            self._fault = "endless output"
            self._kill()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._transport:
            self._transport.close()

        self._ended.set()
        self._news.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.SubprocessTransport, transport)
        if self._unwanted:
            self._kill()
        elif sys.platform != "win32":
            with suppress(OSError):  # It may have ended already.
                os.setpriority(os.PRIO_PGRP, self._transport.get_pid(), NICENESS)

    async def _start(
        self, command: Sequence[str | Path], folder: Path | None, stdout: IO[bytes] | None
    ) -> None:
        try:
            await asyncio.get_running_loop().subprocess_exec(
                lambda: self,
                *map(str, command),
                cwd=folder,
                stdout=stdout or subprocess.PIPE,
                process_group=None if sys.platform == "win32" else 0,
                creationflags=_CREATION_FLAGS,
            )
        except OSError as error:
            self._fault = str(error)
            self._ended.set()

    def _kill(self) -> None:
        self._unwanted = True
        if self._transport is None or self._ended.is_set():
            return

        # macOS answers PermissionError for a group that has only zombies left.
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                self._transport.kill()
            else:
                os.killpg(self._transport.get_pid(), signal.SIGKILL)

        # A descendant that left the group could otherwise hold the pipes open for ever.
        for fd in (0, 1, 2):
            if pipe := self._pipe(fd):
                pipe.close()

    def _pipe(self, fd: int) -> asyncio.BaseTransport | None:
        if self._transport is None or self._ended.is_set():
            return None

        pipe = self._transport.get_pipe_transport(fd)
        return None if pipe is None or pipe.is_closing() else pipe

    def _failure(self) -> ChildFailed:
        if self._fault or self._transport is None:
            return ChildFailed(self._fault)

        last_words = " ".join(self._output[-LAST_WORDS_BYTES:].decode(errors="replace").split())
        return ChildFailed(f"exit code {self._transport.get_returncode()} {last_words}".strip())
