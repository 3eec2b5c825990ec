"""One turn of a chat: the user's message and the answers to it."""

from collections.abc import Iterable

from pydantic import BaseModel

from cornerman.stream.events import AgentEvent, Outcome
from cornerman.stream.transcript import Message, transcript


class Exchange(BaseModel, frozen=True):
    id: str
    """The turn's id."""
    run_id: str
    client_id: str | None
    first_seq: int
    messages: list[Message]
    outcome: Outcome | None
    """None while the run goes on."""
    hint: str | None
    """A passing remark for when no coach answered. It is not a message."""


def exchanges(events: Iterable[AgentEvent]) -> list[Exchange]:
    by_turn: dict[str, list[AgentEvent]] = {}
    for event in events:
        by_turn.setdefault(event.turn_id, []).append(event)

    return [
        Exchange(
            id=turn_id,
            run_id=own[0].run_id,
            client_id=own[0].client_id,
            first_seq=own[0].seq,
            messages=transcript(own),
            outcome=own[-1].outcome,
            hint=own[-1].hint,
        )
        for turn_id, own in by_turn.items()
    ]
