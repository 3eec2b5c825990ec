"""Showing a turn as it happens: finished content is printed, the rest is a live line."""

from collections.abc import AsyncGenerator, Sequence
from contextlib import ExitStack, aclosing

from rich.console import Group
from rich.live import Live

from cornerman.app import AsyncCornerman
from cornerman.cli import drawing
from cornerman.cli.terminal import console, remark
from cornerman.stream import (
    AgentEvent,
    Message,
    ProgressContent,
    StructureContent,
    WidgetContent,
    transcript,
)
from cornerman.stream.content import StoredFileContent
from cornerman.stream.reply import Reply


class View:
    """Answers go to stdout. When that is piped they are plain, and progress goes to stderr."""

    def __init__(self, app: AsyncCornerman) -> None:
        self._app = app
        self._out = console()
        self._printed: set[str] = set()
        self._announced: set[str] = set()

    async def watch(self, stream: AsyncGenerator[AgentEvent]) -> Reply:
        events: list[AgentEvent] = []
        status = self._out if self._out.is_terminal else console(stderr=True)
        live = Live(console=status, transient=True, redirect_stdout=False, redirect_stderr=False)

        async with aclosing(stream):
            with ExitStack() as exits:
                if status.is_terminal:
                    exits.enter_context(live)

                async for event in stream:
                    events.append(event)
                    answers = [each for each in transcript(events) if each.sender != "user"]
                    live.update(Group(*(drawing.activity(m) for m in answers if m.is_loading)))
                    if not status.is_terminal:
                        self._announce(event)
                    await self.show(answers)

        reply = Reply.of(events)
        if reply.hint:
            remark(reply.hint)
        return reply

    async def show(self, messages: Sequence[Message]) -> None:
        """Print what is new, in the transcript's order: a later coach waits for an earlier one."""
        for message in messages:
            for content in message.contents:
                if content.is_working or content.content_id in self._printed:
                    continue
                if not content.status.is_final:
                    return
                await self._print(message, content)

            if message.is_loading:
                return

    async def _print(self, message: Message, content: StructureContent) -> None:
        if message.id not in self._printed and message.sender_name:
            self._out.print(drawing.sender(message))
        self._printed |= {message.id, content.content_id}

        path = None
        if isinstance(content, StoredFileContent):
            path = await self._app.file_path(content.attachment_id)

        if self._out.is_terminal:
            widget = self._app.draw(content) if isinstance(content, WidgetContent) else None
            self._out.print(drawing.rich(content, path, widget))
        else:
            self._out.print(drawing.plain(content, path))
        self._out.print()

    def _announce(self, event: AgentEvent) -> None:
        """With no terminal to redraw, each stage of the work gets one line."""
        if (
            isinstance(event.content, ProgressContent)
            and event.content.message not in self._announced
        ):
            self._announced.add(event.content.message)
            remark(f"{event.content.message.rstrip('…')}…")
