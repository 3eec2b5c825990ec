"""`AsyncCornerman` wires everything together. With its blocking twin, it is the Python API."""

import asyncio
import os
from collections.abc import AsyncGenerator, Iterable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, aclosing
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel
from rich.console import RenderableType

from cornerman.crew import Check, Sport
from cornerman.crew.coordinator import Coordinator, Incoming
from cornerman.crew.doctor import check_up
from cornerman.crew.limits import check_attachment, check_message
from cornerman.crew.roster import Roster
from cornerman.crew.sport import installed_sports
from cornerman.imports.importer import import_file, open_users_file
from cornerman.imports.report import ImportReport
from cornerman.language.catalogues import Language
from cornerman.settings import Settings
from cornerman.store.chats import Chat
from cornerman.store.clock import Clock, system_clock
from cornerman.store.home import Home
from cornerman.store.journal import keeping_journal
from cornerman.store.log import Run
from cornerman.store.migrate import Branch
from cornerman.stream import AgentEvent, Message, WidgetContent, transcript
from cornerman.stream.reply import Reply
from cornerman.tools import ExecutionContext, Services, Tool, not_found

PathLike = str | os.PathLike[str]


class AsyncCornerman:
    """Use it with `async with`. `settings` are those of `Settings`, and override the others.

    `sports` replaces the installed ones, and `clock` the system's.
    """

    def __init__(
        self,
        home: PathLike | None = None,
        *,
        sports: Sequence[Sport] | None = None,
        clock: Clock = system_clock,
        **settings: Any,
    ) -> None:
        self.settings = Settings.load(home=home, **settings)
        self._roster = Roster(installed_sports() if sports is None else sports)
        self._sports = list(self._roster.sports.values())
        self._clock = clock
        self._exits = AsyncExitStack()

    async def __aenter__(self) -> Self:
        branches = [Branch(s.id, s.migrations) for s in self._sports if s.migrations]

        async with AsyncExitStack() as exits:
            with self.speaking():
                self._home = await asyncio.to_thread(Home, self.settings, branches, self._clock)
                exits.callback(self._home.close)
                await self._home.log.close_expired()
            exits.enter_context(keeping_journal(self.settings.home))

            self._services = await exits.enter_async_context(aclosing(Services(self._home)))
            coordinator = Coordinator(self._home, self._roster, self._services)
            self._coordinator = await exits.enter_async_context(aclosing(coordinator))
            self._exits = exits.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._exits.aclose()

    # Talking

    async def ask(
        self, text: str, *, attach: Iterable[PathLike] = (), chat: str | None = None
    ) -> Reply:
        """Send a message, in a new chat unless `chat` is given, and wait for the whole answer."""
        async with aclosing(self.stream(text, attach=attach, chat=chat)) as events:
            return Reply.of([event async for event in events])

    async def stream(
        self, text: str, *, attach: Iterable[PathLike] = (), chat: str | None = None
    ) -> AsyncGenerator[AgentEvent]:
        """Like `ask`, yielding each event as it is stored. Leaving early cancels the run."""
        run = await self.send(text, attach=attach, chat=chat)
        try:
            async with aclosing(self.follow(run)) as events:
                async for event in events:
                    yield event
        finally:
            await self.cancel(run.chat_id, run.id)

    async def send(
        self,
        text: str,
        *,
        attach: Iterable[PathLike] = (),
        chat: str | None = None,
        client_id: str | None = None,
    ) -> Run:
        """Start a run and return at once. A message that is refused leaves nothing stored."""
        paths = [Path(path) for path in attach]
        text = text.encode(errors="replace").decode()  # A terminal may hand over lone surrogates.
        language = (await self.chat(chat)).language if chat else None

        async with AsyncExitStack() as exits:
            exits.enter_context(self.speaking(language))
            await asyncio.to_thread(
                check_message, self._roster.matcher, text, has_files=bool(paths)
            )
            files = [(path.name, exits.enter_context(open_users_file(path))) for path in paths]
            for name, file in files:
                check_attachment(name, os.fstat(file.fileno()).st_size)

            chat = chat or await self.new_chat()
            attachments = [await self._home.attachments.add(chat, *each) for each in files]
            return await self._coordinator.send(chat, Incoming(text, attachments, client_id))

    def follow(self, run: Run) -> AsyncGenerator[AgentEvent]:
        """A run's events, from the user's message to the final one."""
        return self._home.log.follow(run.chat_id, run_id=run.id)

    async def cancel(self, chat: str, run: str | None = None) -> None:
        """Stop one of this app's runs in a chat, or all of them."""
        await self._coordinator.cancel(chat, run)

    # Chats

    async def new_chat(self, *, sport: str | None = None) -> str:
        """Open a chat to all coaches, or pin it to one sport. Returns its id."""
        if sport is not None and sport not in self._roster.sports:
            raise not_found(sport=sport)
        return (await self._home.chats.create(sport=sport)).id

    async def chat(self, chat: str) -> Chat:
        with self.speaking():
            return await self._home.chats.get(chat)

    async def chats(self) -> list[Chat]:
        """The most recently used first."""
        return await self._home.chats.recent()

    async def messages(self, chat: str) -> list[Message]:
        await self.chat(chat)
        return transcript(await self._home.log.read(chat))

    async def file_path(self, attachment_id: str) -> Path:
        """Where the bytes of a file, picture or video in a message are kept."""
        return self._home.attachments.path(await self._home.attachments.get(attachment_id))

    # Tools and data

    @property
    def tools(self) -> list[Tool]:
        return list(self._roster.registry)

    async def call(self, tool: str, /, **parameters: Any) -> BaseModel:
        """Run a tool by name. Returns its result, or raises `ToolError`."""
        with self.speaking():
            async with aclosing(ExecutionContext(self._home, self._services)) as context:
                return await self._roster.registry[tool].call(context, parameters)

    async def import_file(self, path: PathLike) -> ImportReport:
        importers = [importer for sport in self._sports for importer in sport.importers]
        with self.speaking():
            return await import_file(self._home, importers, Path(path))

    async def doctor(self) -> list[Check]:
        with self.speaking():
            return await check_up(self._roster, ExecutionContext(self._home, self._services))

    # For faces

    def speaking(self, language: Language | None = None) -> AbstractContextManager[None]:
        """Translate with every sport's catalogues, into the settings' language by default."""
        return self._roster.speaking(language or self.settings.language)

    def draw(self, widget: WidgetContent) -> RenderableType | None:
        """A widget as its sport draws it in a terminal, if it does."""
        drawers = (sport.terminal_widgets.get(widget.name) for sport in self._sports)
        return next((draw(widget) for draw in drawers if draw), None)
