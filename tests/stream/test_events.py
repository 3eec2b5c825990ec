from datetime import UTC, datetime, timedelta, timezone

import pytest
from pydantic import ValidationError

from cornerman import ToolError
from cornerman.stream import AgentEvent, ContentStatus, EventType, Outcome, TextContent


def test_an_event_keeps_a_snapshot_of_its_content():
    content = TextContent(text="before")
    event = AgentEvent.create(content)

    content.complete(text="after")

    assert (event.content.text, event.content.status) == ("before", ContentStatus.CREATING)


def test_an_event_is_frozen():
    with pytest.raises(ValidationError, match="frozen"):
        AgentEvent.final().seq = 3


def test_an_event_survives_json():
    event = AgentEvent.tool_end("c1", "look", error=ToolError("dark", "No.", context={"lux": 0}))

    assert AgentEvent.model_validate_json(event.model_dump_json()) == event


def test_time_is_kept_in_utc():
    event = AgentEvent.final(timestamp=datetime(2026, 1, 1, 8, tzinfo=timezone(timedelta(hours=8))))

    assert (event.timestamp.hour, event.timestamp.tzinfo) == (0, UTC)


def test_an_error_event_carries_the_structured_error():
    event = AgentEvent.error(ToolError("dark", "No.", next_step="Wait.", context={"lux": 0}))

    assert event.event_type is EventType.ERROR
    assert (event.content.code, event.content.details) == ("dark", {"lux": 0})


def test_a_final_event_carries_the_outcome():
    assert AgentEvent.final(Outcome.CANCELLED).outcome is Outcome.CANCELLED


@pytest.mark.parametrize(
    ("event_type", "payload", "kind", "text"),
    [
        ("content", {"text": "Hi"}, "text", "Hi"),
        ("content", {"step": 1, "text": "Hmm"}, "thinking", "Hmm"),
        ("content", {"code": "1. e4", "language": "pgn"}, "code_block", "1. e4"),
        ("content", {"kind": "progress", "message": "Half"}, "progress", "Half"),
        ("content", {"heart_rate": 150}, "metadata", "heart_rate: 150"),
        ("error", {"message": "No.", "code": "dark"}, "error", "No."),
        ("tool_start", {"call_id": "c", "tool_name": "look"}, "tool_call", "look"),
        ("tool_end", {"call_id": "c", "tool_name": "look", "error": "No."}, "tool_response", "No."),
    ],
)
def test_a_loose_payload_becomes_typed_content(event_type, payload, kind, text):
    made = AgentEvent.create(event_type=event_type, payload=payload)
    constructed = AgentEvent(event_type=event_type, payload=payload)

    for event in (made, constructed):
        assert (event.content.kind, event.content.plain_text()) == (kind, text)
