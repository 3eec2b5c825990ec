import asyncio

import pytest

from cornerman.store import log

pytestmark = pytest.mark.anyio


def numbers(frames):
    return [event["seq"] for frame in frames for event in frame["events"]]


def answer(frames):
    return frames[-1]["turns"][-1]["messages"][-1]


async def test_resuming_from_the_last_seq_loses_and_repeats_nothing(
    site, chat, rowing, connect, read_until
):
    async with connect(f"/api/chats/{chat}/events") as socket:
        await site.app.send("rowing hold a", chat=chat)
        before = await read_until(socket, "Start of a")
    rowing.release("a")

    async with connect(f"/api/chats/{chat}/events?after={before[-1]['seq']}") as socket:
        after = await read_until(socket, '"final"')

    assert numbers(before + after) == list(range(1, after[-1]["seq"] + 1))
    assert (answer(before)["is_loading"], answer(after)["is_loading"]) == (True, False)
    assert answer(after)["text"] == "Start of a.\n\nEnd of a."


async def test_two_watchers_see_the_same_events(site, chat, connect, read_until):
    path = f"/api/chats/{chat}/events"
    async with connect(path) as one, connect(path) as two:
        await site.app.send("rowing", chat=chat)
        seen = [await read_until(socket, '"final"') for socket in (one, two)]

    assert numbers(seen[0]) == numbers(seen[1]) == [1, 2, 3, 4, 5, 6]


async def test_stop_works_before_the_first_word(client, chat, connect, read_until):
    await client.post(f"/api/chats/{chat}/messages", json={"text": "rowing mute"})
    await client.post(f"/api/chats/{chat}/stop")

    async with connect(f"/api/chats/{chat}/events") as socket:
        [turn] = (await read_until(socket, '"final"'))[-1]["turns"]

    assert (turn["outcome"], len(turn["messages"])) == ("cancelled", 1)


async def test_a_client_that_stops_reading_holds_up_neither_the_run_nor_memory(
    site, chat, connect, read_until, monkeypatch
):
    monkeypatch.setattr(log, "PAGE", 50)
    furthest = []

    async def spy(self, chat_id, after=0, *, read=log.EventLog.read, **options):
        if options.get("run_ids") is None:
            furthest.append(after)
        return await read(self, chat_id, after, **options)

    monkeypatch.setattr(log.EventLog, "read", spy)

    async with connect(f"/api/chats/{chat}/events", max_queue=1) as socket:
        reply = await site.app.ask("rowing flood", chat=chat)
        await asyncio.sleep(0.5)

        assert reply.outcome == "completed"
        assert max(furthest) < len(reply.events) - log.PAGE
        assert numbers(await read_until(socket, '"final"')) == [event.seq for event in reply.events]


async def test_the_chat_list_follows_changes(site, chat, connect, read_until):
    async with connect("/api/chat-list") as socket:
        await site.app.ask("rowing", chat=chat)
        await site.app.rename_chat(chat, "Regatta")

        assert (await read_until(socket, "Regatta"))[-1]["chats"][0]["id"] == chat
