import asyncio
from contextlib import aclosing

import pytest
from pydantic import BaseModel
from scripted import scripted

from cornerman import CornermanError
from cornerman.store.log import EventLog
from cornerman.stream import AgentEvent
from cornerman.tools import tool

pytestmark = pytest.mark.anyio


async def stroke(turn):
    turn.say("Long strokes.")


async def stuck(turn):
    turn.say("Let me think")
    await asyncio.Event().wait()


def statuses(reply):
    return [state.status for state in reply.states]


async def test_every_event_is_stamped_and_the_run_has_one_final_event(open_app):
    async with open_app(scripted(stroke)) as app:
        reply = await app.ask("rowing")

    question, *answer, final = reply.events
    assert [event.seq for event in reply.events] == list(range(1, len(reply.events) + 1))
    assert {(e.chat_id, e.turn_id, e.run_id) for e in reply.events} == {
        (reply.chat_id, question.turn_id, final.run_id)
    }
    assert {(e.sender_id, e.sender_name, e.sport, e.intent) for e in answer} == {
        ("stroke", "Stroke", "rowing", "row")
    }
    assert [e.coach_status for e in answer if e.coach_status] == [
        "pending",
        "processing",
        "completed",
    ]

    [state] = reply.states
    assert (state.message_id, state.response_text) == (reply.messages[0].id, "Long strokes.")


async def test_coaches_in_sequence_hear_those_before(open_app):
    async def cox(turn):
        turn.say(f"As Stroke said: {turn.request.answered['stroke']}")

    async with open_app(scripted(stroke, cox)) as app:
        assert (await app.ask("rowing")).messages[-1].text == "As Stroke said: Long strokes."


async def test_coaches_in_parallel_run_at_once_and_keep_their_order(open_app):
    bow_is_done = asyncio.Event()

    async def stern(turn):
        await bow_is_done.wait()
        turn.say("stern")

    async def bow(turn):
        turn.say("bow")
        bow_is_done.set()

    async with open_app(scripted([stern, bow])) as app:
        assert [m.text for m in (await app.ask("rowing")).messages] == ["rowing", "stern", "bow"]


async def test_a_timeout_ends_one_coach_and_the_next_still_answers(open_app):
    async with open_app(scripted(stuck, stroke), coach_timeout=0.05) as app:
        reply = await app.ask("rowing")

    notice = reply.messages[1]
    assert (notice.text, notice.is_system_message) == ("Response timeout. Please try again.", True)
    assert (statuses(reply), reply.outcome) == (["timeout", "completed"], "completed")


async def test_waiting_in_a_queue_is_off_the_clock(open_app):
    queue = asyncio.Semaphore(0)

    class Done(BaseModel):
        pass

    @tool("Row")
    async def row(context) -> Done:
        asyncio.get_running_loop().call_later(1, queue.release)
        async with context.in_turn(queue):
            return Done()

    async def patient(turn):
        await turn.call("row", Done)

    async with open_app(scripted(patient, tools=[row]), coach_timeout=0.5) as app:
        assert statuses(await app.ask("rowing")) == ["completed"]


async def test_a_crash_reaches_the_log_and_never_the_user(open_app, home):
    async def crab(turn):
        raise KeyError("oar")

    async with open_app(scripted(crab)) as app:
        reply = await app.ask("rowing")

    assert (statuses(reply), reply.outcome) == (["failed"], "failed")
    assert "oar" not in reply.messages[-1].text
    assert "KeyError: 'oar'" in (home / "cornerman.log").read_text()


async def test_text_in_pieces_is_stored_once(open_app):
    async def words():
        for word in ("Catch, ", "drive, ", "finish."):
            yield word

    async def chatty(turn):
        await turn.say_in_pieces(words())

    async with open_app(scripted(chatty)) as app:
        reply = await app.ask("rowing")

    stored = "".join(e.content.text for e in reply.events if e.event_type == "text_delta")
    assert stored == reply.messages[-1].text == "Catch, drive, finish."


async def test_an_outside_coach_may_emit_loose_events_but_not_end_the_run(open_app):
    async def loose(turn):
        turn.emit(AgentEvent.final())
        turn.emit(AgentEvent.create(payload={"text": "Still here."}, sender_id="someone else"))

    async with open_app(scripted(loose)) as app:
        answer = (await app.ask("rowing")).messages[-1]

    assert (answer.agent_type, answer.text) == ("loose", "Still here.")


async def test_cancelling_at_once_ends_every_coach(open_app):
    async with open_app(scripted(stuck, stroke)) as app:
        run = await app.send("rowing")
        await app.cancel(run.chat_id)

        events = [event async for event in app.follow(run)]

        assert events[-1].outcome == "cancelled"
        assert not any(message.is_loading for message in await app.messages(run.chat_id))


async def test_leaving_a_stream_cancels_its_run(open_app):
    async with open_app(scripted(stuck)) as app:
        async with aclosing(app.stream("rowing")) as events:
            chat = (await anext(events)).chat_id

        assert not any(message.is_loading for message in await app.messages(chat))


async def test_giving_up_on_sending_leaves_no_run_going(open_app, monkeypatch):
    async with open_app(scripted(stuck)) as app:
        chat = await app.new_chat()
        sending = asyncio.create_task(app.send("rowing", chat=chat))

        async def begin_then_give_up(*arguments, begin=EventLog.begin):
            sending.cancel()
            return await begin(*arguments)

        monkeypatch.setattr(EventLog, "begin", begin_then_give_up)
        await asyncio.wait([sending])

        assert [turn.outcome for turn in (await app.history(chat, 5)).turns] == ["cancelled"]


async def test_another_process_can_stop_a_run(open_app):
    async with open_app(scripted(stuck)) as owner, open_app(scripted(stuck)) as other:
        run = await owner.send("rowing")

        await other.cancel(run.chat_id)

        assert [event async for event in other.follow(run)][-1].outcome == "cancelled"


async def test_closing_the_app_leaves_no_run_open(open_app):
    async with open_app(scripted(stuck)) as app:
        run = await app.send("rowing")

    async with open_app(scripted(stuck)) as app:
        assert [event async for event in app.follow(run)][-1].outcome == "cancelled"


async def test_a_chats_messages_run_at_once_and_are_shown_in_order(open_app):
    second_is_done = asyncio.Event()

    async def echo(turn):
        if "first" in turn.request.text:
            await second_is_done.wait()
        turn.say(turn.request.text.upper())
        second_is_done.set()

    async with open_app(scripted(echo)) as app:
        chat = await app.new_chat()
        first = await app.send("rowing first", chat=chat)
        await app.ask("rowing second", chat=chat)
        assert [event async for event in app.follow(first)][-1].outcome == "completed"

        texts = [message.text for message in await app.messages(chat)]

    assert texts == ["rowing first", "ROWING FIRST", "rowing second", "ROWING SECOND"]


async def test_a_resent_message_is_not_run_twice(open_app):
    async with open_app(scripted(stroke)) as app:
        chat = await app.new_chat()
        one, two = await asyncio.gather(
            *(app.send("rowing", chat=chat, client_id="m1") for _ in "12")
        )

        assert one == two
        assert [m.sender for m in await app.messages(chat)].count("user") == 1


async def test_a_store_that_fails_mid_answer_stops_the_coach_and_says_why(open_app, monkeypatch):
    async def full_disk(*_):
        raise CornermanError("storage_failed", "The disk is full.")

    monkeypatch.setattr(EventLog, "append", full_disk)

    async with open_app(scripted(stuck)) as app:
        with pytest.raises(CornermanError, match="disk is full"):
            await app.ask("rowing")
