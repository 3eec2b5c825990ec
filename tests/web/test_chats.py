import asyncio

import pytest
from websockets import ConnectionClosed

from cornerman.web import temporary

pytestmark = pytest.mark.anyio


async def titles(client, search=""):
    return [
        chat["title"] for chat in (await client.get("/api/chats", params={"search": search})).json()
    ]


async def test_chats_are_listed_searched_renamed_and_deleted(site, client, chat):
    assert await titles(client) == []
    await site.app.ask("rowing at full% effort", chat=chat)
    await site.app.ask("rowing 赛艇 on the Río")

    assert await titles(client) == ["rowing 赛艇 on the Río", "rowing at full% effort"]
    assert await titles(client, "RIO 赛艇") == ["rowing 赛艇 on the Río"]
    assert await titles(client, "%") == ["rowing at full% effort"]
    assert await titles(client, "content_id") == []

    await client.patch(f"/api/chats/{chat}", json={"title": "Erg test"})
    assert await titles(client, "erg") == await titles(client, "heard effort") == ["Erg test"]

    await client.delete(f"/api/chats/{chat}")
    assert await titles(client) == ["rowing 赛艇 on the Río"]
    assert (await client.get(f"/api/chats/{chat}/turns")).status_code == 404


async def test_a_chat_can_be_pinned_and_opened_again(site, client, chat):
    await client.patch(f"/api/chats/{chat}", json={"sport": "darts"})
    assert len((await site.app.ask("rowing", chat=chat)).messages) == 1

    await client.patch(f"/api/chats/{chat}", json={"sport": None})
    assert len((await site.app.ask("rowing", chat=chat)).messages) == 2

    assert (await client.patch(f"/api/chats/{chat}", json={"sport": "polo"})).status_code == 404


async def test_history_comes_a_page_at_a_time(site, client, chat):
    for number in range(5):
        await site.app.ask(f"rowing {number}th", chat=chat)

    pages, before = [], {}
    while not pages or pages[-1]["has_earlier"]:
        pages.append(
            (await client.get(f"/api/chats/{chat}/turns", params={"limit": 2, **before})).json()
        )
        before = {"before": pages[-1]["turns"][0]["first_seq"]}

    asked = [[turn["messages"][0]["text"][7] for turn in page["turns"]] for page in pages]
    assert asked == [["3", "4"], ["1", "2"], ["0"]]


async def test_a_resent_message_is_not_run_twice(client, chat, rowing, connect, read_until):
    message = {"text": "rowing", "client_id": "m1"}

    runs = [
        (await client.post(f"/api/chats/{chat}/messages", json=message)).json() for _ in range(2)
    ]

    async with connect(f"/api/chats/{chat}/events") as socket:
        await read_until(socket, '"final"')
    assert (runs[0], rowing.heard) == (runs[1], ["rowing"])


async def test_a_clicked_answer_counts_once_and_keeps_the_language(site, client, chat):
    await site.app.ask("hola", chat=chat)
    await site.app.ask("/stance stance", chat=chat)
    await client.patch("/api/settings", json={"language": "zh"})
    language = (await site.app.chat(chat)).language
    [question] = (await client.get(f"/api/chats/{chat}/turns")).json()["open_questions"]

    click = {"text": "Left", "answer_to": question}
    first, second = [await client.post(f"/api/chats/{chat}/messages", json=click) for _ in range(2)]

    assert (first.status_code, second.status_code) == (202, 409)
    assert (await site.app.chat(chat)).language == language


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"text": " "}, "blank_message"),
        ({"text": 7}, "invalid_parameters"),
        ({"attach": ["a.pgn"]}, "invalid_parameters"),
    ],
)
async def test_a_bad_message_gets_a_structured_error(client, chat, body, code):
    response = await client.post(f"/api/chats/{chat}/messages", json=body)

    assert (response.status_code, response.json()["error"]["code"]) == (422, code)


@pytest.fixture
async def secret(client):
    return (await client.post("/api/chats", json={"temporary": True})).json()["id"]


def files_holding(home, word):
    return [path for path in home.rglob("*") if path.is_file() and word in path.read_bytes()]


async def test_a_temporary_chat_leaves_no_history_and_no_files(site, client, secret, home):
    upload = await client.post(f"/api/chats/{secret}/files?name=a.txt", content=b"hushhush file")
    await site.app.ask("rowing hushhush", chat=secret)

    assert await titles(client) == []
    assert [path.stem for path in files_holding(home, b"hushhush")] == [upload.json()["id"]]

    await client.delete(f"/api/chats/{secret}")
    assert files_holding(home, b"hushhush") == []


async def test_a_temporary_chat_asks_before_it_saves(site, client, secret):
    asked = await site.app.ask("I threw 60", chat=secret)

    assert "would be saved: Record a throw (60)" in asked.messages[-1].text
    assert (await client.post("/api/tools/darts_best", json={})).status_code == 404

    await site.app.ask("yes", chat=secret)
    assert (await client.post("/api/tools/darts_best", json={})).json()["score"] == 60


async def test_a_temporary_chat_lasts_while_watched_and_ends_soon_after(
    client, secret, connect, monkeypatch
):
    async with connect(f"/api/chats/{secret}/events"):
        monkeypatch.setattr(temporary, "GRACE_SECONDS", 0.05)
        async with connect(f"/api/chats/{secret}/events"):
            pass
        await asyncio.sleep(0.2)
        assert (await client.get(f"/api/chats/{secret}")).status_code == 200

    async with asyncio.timeout(10):
        while (await client.get(f"/api/chats/{secret}")).status_code != 404:  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def test_deleting_a_chat_stops_its_run_and_tells_its_watchers(
    site, client, chat, connect, read_until
):
    await site.app.send("rowing hold a", chat=chat)

    async with connect(f"/api/chats/{chat}/events") as socket:
        await read_until(socket, "Start of a")
        await client.delete(f"/api/chats/{chat}")

        with pytest.raises(ConnectionClosed, match="4404"):
            await read_until(socket, "never")
