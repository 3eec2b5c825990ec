"""The coordinator: takes each message in, and owns the runs that answer them."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cornerman.crew.desk import DESK
from cornerman.crew.interpreter import Interpretation, Situation, interpret
from cornerman.crew.live_run import LiveRun
from cornerman.crew.questions import Continuation
from cornerman.crew.roster import Roster
from cornerman.errors import CornermanError
from cornerman.imports.importer import HEAD_BYTES
from cornerman.language import _
from cornerman.language.understanding import Understanding
from cornerman.store.attachments import Attachment
from cornerman.store.chats import Chat
from cornerman.store.home import Home
from cornerman.store.log import LEASE, Run
from cornerman.stream import AgentEvent, EventType, StructureContent, TextContent, new_id
from cornerman.tools import ExecutionContext, Services

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = LEASE.total_seconds() / 5
TITLE_LENGTH = 60
LAST_UNDERSTANDING = "last_understanding"


@dataclass(frozen=True)
class Incoming:
    text: str
    attachments: Sequence[Attachment] = ()
    client_id: str | None = None
    """The sender's own id for the message. Sending it again does not run it again."""


class Coordinator:
    """A chat's messages are interpreted one at a time, then answered concurrently."""

    def __init__(self, home: Home, roster: Roster, services: Services) -> None:
        self._home = home
        self._roster = roster
        self._services = services
        self._live: dict[str, LiveRun] = {}
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._heartbeat = asyncio.create_task(self._keep_leases())

    async def send(self, chat_id: str, message: Incoming) -> Run:
        """Store the message and start its run, which then goes on whoever is listening."""
        # Shielded: a stored message must never be left without a run to answer it.
        return await asyncio.shield(self._accept(chat_id, message))

    async def cancel(self, chat_id: str, run_id: str | None = None) -> None:
        """Stop one run, or all of a chat's, and wait until that is recorded."""
        async with self._door(chat_id):
            running = [
                each
                for each in self._live.values()
                if each.run.chat_id == chat_id and run_id in (None, each.run.id)
            ]
        await _stop(running)

    async def aclose(self) -> None:
        for chat_id in list(self._doors):
            await self.cancel(chat_id)
        await _stop(list(self._live.values()))

        self._heartbeat.cancel()
        await asyncio.wait([self._heartbeat])

    async def _accept(self, chat_id: str, message: Incoming) -> Run:
        async with self._door(chat_id):
            chat = await self._home.chats.get(chat_id)
            if earlier := await self._home.log.sent_as(chat_id, message.client_id):
                return earlier

            meaning, still_open = await self._interpret(chat, message)
            await self._remember(chat, message, meaning)

            with self._roster.speaking(meaning.language):
                run = Run(id=new_id(), chat_id=chat_id, turn_id=new_id())
                events = _users_events(run, message, meaning.relevance)
                begun = await self._home.log.begin(run, events, message.client_id)
                if begun == run:
                    self._start(run, meaning, still_open)
            return begun

    async def _interpret(
        self, chat: Chat, message: Incoming
    ) -> tuple[Interpretation, list[Continuation]]:
        """Read the message, and close the questions that it answers or makes stale."""
        home = self._home
        situation = Situation(
            text=message.text,
            language=chat.language or home.settings.language,
            files={f: await home.attachments.read(f, HEAD_BYTES) for f in message.attachments},
            pinned=chat.sport,
            last=await home.chats.recall(chat.id, LAST_UNDERSTANDING, Understanding),
            questions=await home.questions.newest_first(chat.id, Continuation),
        )
        meaning = await asyncio.to_thread(interpret, self._roster, situation)

        if meaning.answered:
            if not await home.questions.close([meaning.answered.question.content_id]):
                return await self._interpret(chat, message)  # Another process answered first.
            return meaning, []

        asked = {request.understanding.sport for request in meaning.requests}
        stale = [
            each
            for each in situation.questions
            if each.sport in asked or (asked and not each.survives_a_change_of_subject)
        ]
        await home.questions.close([each.question.content_id for each in stale])
        return meaning, [each for each in situation.questions if each not in stale]

    async def _remember(self, chat: Chat, message: Incoming, meaning: Interpretation) -> None:
        names = (file.name for file in message.attachments)
        title = chat.title or " ".join(message.text.split())[:TITLE_LENGTH] or next(names, "")
        if (title, meaning.language) != (chat.title, chat.language):
            await self._home.chats.change(chat.id, title=title, language=meaning.language)

        asked = (request.understanding for request in reversed(meaning.requests))
        if last := next((each for each in asked if each.intent and each.sport != DESK), None):
            await self._home.chats.remember(chat.id, LAST_UNDERSTANDING, last)

    def _start(self, run: Run, meaning: Interpretation, still_open: list[Continuation]) -> None:
        context = ExecutionContext(self._home, self._services)
        live = LiveRun(run, meaning.requests, self._roster, context, still_open)
        self._live[run.id] = live

        def forget(ended: asyncio.Task[None]) -> None:
            del self._live[run.id]
            if not ended.cancelled() and (error := ended.exception()):
                logger.error("the events of run %s could not be stored", run.id, exc_info=error)
                self._home.log.abandon(run, error)

        live.ended.add_done_callback(forget)

    def _door(self, chat_id: str) -> asyncio.Lock:
        return self._doors.setdefault(chat_id, asyncio.Lock())

    async def _keep_leases(self) -> None:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            try:
                if self._live:
                    await self._home.log.renew(list(self._live))
                await self._home.log.close_expired()
            except CornermanError:
                logger.exception("leases could not be renewed")


async def _stop(running: Sequence[LiveRun]) -> None:
    for each in running:
        each.cancel()
    if running:
        await asyncio.wait([each.ended for each in running])


def _users_events(run: Run, message: Incoming, relevance: int) -> list[AgentEvent]:
    contents: list[StructureContent] = [file.as_content() for file in message.attachments]
    if message.text.strip():
        contents.insert(0, TextContent(text=message.text).complete())

    return [
        AgentEvent.create(
            content,
            event_type=EventType.USER_MESSAGE,
            message_id=run.turn_id,
            sender_id="user",
            sender_name=_("You"),
            relevance_score=relevance,
        )
        for content in contents
    ]
