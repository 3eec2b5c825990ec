"""One finished turn."""

from collections.abc import Sequence
from typing import Self

from pydantic import BaseModel

from cornerman.stream.events import AgentEvent, Outcome
from cornerman.stream.transcript import CoachState, Message, coach_states, transcript


class Reply(BaseModel, frozen=True):
    chat_id: str
    outcome: Outcome
    events: list[AgentEvent]
    messages: list[Message]
    """The user's message, then the coaches'."""
    states: list[CoachState]
    hint: str | None
    """A passing remark for when no coach answered. It is not a message."""

    @classmethod
    def of(cls, events: Sequence[AgentEvent]) -> Self:
        final = events[-1]
        if final.outcome is None:
            raise ValueError("a reply needs the run's final event")

        return cls(
            chat_id=final.chat_id,
            outcome=final.outcome,
            events=list(events),
            messages=transcript(events),
            states=coach_states(events),
            hint=final.hint,
        )
