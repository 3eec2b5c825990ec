"""Writing a run's events to the log without making the coaches wait."""

import asyncio
from collections import deque

from cornerman.store.log import EventLog, Run
from cornerman.stream import AgentEvent, EventType


class Recorder:
    """Whatever is emitted during one write goes into the next, as one transaction."""

    def __init__(self, log: EventLog, run: Run) -> None:
        self._log = log
        self._run = run
        self._waiting: deque[AgentEvent] = deque()
        self._wake = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        self._is_closed = False

    def emit(self, event: AgentEvent) -> None:
        """Safe from any thread. Events after the final one are dropped."""
        if self._is_closed:
            return

        self._is_closed = event.event_type is EventType.FINAL
        self._waiting.append(event)
        self._loop.call_soon_threadsafe(self._wake.set)

    async def record(self) -> None:
        """Write until the final event is stored."""
        while True:
            await self._wake.wait()
            self._wake.clear()

            batch: list[AgentEvent] = []
            while self._waiting:
                batch.append(self._waiting.popleft())
                if batch[-1].event_type is EventType.FINAL:
                    return await self._log.append(self._run, batch)

            if batch:
                await self._log.append(self._run, batch)
