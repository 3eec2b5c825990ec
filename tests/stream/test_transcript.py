import pytest

from cornerman import ToolError
from cornerman.stream import (
    AgentEvent,
    CoachStatus,
    ErrorContent,
    Outcome,
    TextContent,
    coach_states,
    transcript,
)


def user(turn):
    return AgentEvent.create(event_type="user_message", payload={"text": turn}, turn_id=turn)


def by(coach, turn, *events):
    return [event.stamped(sender_id=coach, turn_id=turn) for event in events]


def says(text):
    return AgentEvent.create(payload={"text": text})


PENDING = AgentEvent.coach_state(CoachStatus.PENDING)
DONE = AgentEvent.coach_state(CoachStatus.COMPLETED)


def test_messages_are_ordered_by_turn_then_by_coach_whoever_finishes_first():
    events = [
        user("q1"),
        *by("a", "q1", PENDING),
        *by("b", "q1", PENDING),
        user("q2"),
        *by("a", "q2", says("a2"), DONE),
        *by("b", "q1", says("b1"), DONE),
        *by("a", "q1", says("a1"), DONE),
    ]

    assert [message.text for message in transcript(events)] == ["q1", "a1", "b1", "q2", "a2"]


def test_pages_are_whole_turns():
    events = [e for turn in "1234" for e in (user(turn), *by("a", turn, says(f"a{turn}")))]

    assert [m.text for m in transcript(events, last_turns=1)] == ["4", "a4"]
    assert [m.text for m in transcript(events, last_turns=5, before_turn="3")] == [
        "1",
        "a1",
        "2",
        "a2",
    ]


def test_parallel_calls_of_one_tool_stay_apart():
    events = by(
        "a",
        "q",
        AgentEvent.tool_start("look", {"at": 1}, call_id="one"),
        AgentEvent.tool_start("look", {"at": 2}, call_id="two"),
        AgentEvent.tool_progress("two", "second"),
        AgentEvent.tool_progress("one", "first"),
        AgentEvent.tool_end("two", "look", error=ToolError("dark", "No.")),
    )

    [message] = transcript(events)

    assert [(c.parent_id or c.content_id, c.kind, c.status) for c in message.contents] == [
        ("one", "tool_call", "updating"),
        ("two", "tool_call", "failed"),
        ("two", "progress", "failed"),
        ("one", "progress", "updating"),
        ("two", "tool_response", "failed"),
    ]


def test_a_messages_text_leaves_out_the_steps():
    thought = AgentEvent.create(payload={"step": 1, "text": "Hmm"})
    events = by("a", "q", thought, AgentEvent.tool_start("look", {}), says("One."), says("Two."))

    assert transcript(events)[0].text == "One.\n\nTwo."


def test_pieces_join_into_one_text_without_changing_the_events():
    pieces = [TextContent(content_id="t", text=text) for text in ("Good ", "game")]
    events = by("a", "q", *(AgentEvent.create(piece, event_type="text_delta") for piece in pieces))

    assert transcript(events)[0].text == transcript(events)[0].text == "Good game"
    assert events[0].content.text == "Good "


@pytest.mark.parametrize("outcome", [Outcome.CANCELLED, Outcome.FAILED])
def test_a_final_event_leaves_no_spinner(outcome):
    events = by("a", "q", PENDING, says("So far"), AgentEvent.tool_start("look", {}))
    assert transcript(events)[0].is_loading

    events.append(AgentEvent.final(outcome, turn_id="q"))

    [message] = transcript(events)
    assert not message.is_loading
    assert message.contents[-1].status == coach_states(events)[0].status == outcome.value


def test_a_coach_who_fails_in_silence_leaves_a_state_but_no_message():
    events = by("a", "q", PENDING, AgentEvent.coach_state(CoachStatus.FAILED))

    assert transcript(events) == []
    assert coach_states(events)[0].status is CoachStatus.FAILED


def test_a_notice_replaces_the_answer():
    timeout = AgentEvent.coach_state(CoachStatus.TIMEOUT, ErrorContent(message="Too slow."))

    [message] = transcript(by("a", "q", says("Half an ans"), timeout))

    assert (message.text, message.is_system_message) == ("Too slow.", True)
