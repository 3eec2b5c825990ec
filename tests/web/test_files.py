import pytest
from rowing import PIXEL
from sample_games import MATED

from cornerman.store import attachments

pytestmark = pytest.mark.anyio


async def upload(client, chat, name, content):
    return await client.post(f"/api/chats/{chat}/files", params={"name": name}, content=content)


async def test_an_upload_gets_a_server_made_name_and_can_be_sent(
    client, chat, home, connect, read_until
):
    file = (await upload(client, chat, "../../my game.pgn", MATED)).json()

    await client.post(f"/api/chats/{chat}/messages", json={"files": [file["id"]]})

    assert [path.name for path in (home / "files").iterdir()] == [f"{file['id']}.pgn"]
    async with connect(f"/api/chats/{chat}/events") as socket:
        assert await read_until(socket, "Which side were you?")


@pytest.mark.parametrize(
    ("name", "content", "media_type", "disposition"),
    [
        ("page.html", b"<html><script>1</script>", "application/octet-stream", "attachment"),
        (
            "art.svg",
            b'<svg xmlns="http://www.w3.org/2000/svg"/>',
            "application/octet-stream",
            "attachment",
        ),
        ("fake.png", b"<html>", "application/octet-stream", "attachment"),
        ("照片\r\n.html", PIXEL, "image/png", "inline"),
        ("empty", b"", "application/octet-stream", "attachment"),
    ],
)
async def test_a_file_is_served_by_its_bytes_and_never_as_markup(
    client, chat, name, content, media_type, disposition
):
    file = (await upload(client, chat, name, content)).json()

    response = await client.get(f"/api/files/{file['id']}")

    assert (response.content, response.headers["content-type"]) == (content, media_type)
    assert response.headers["content-disposition"].startswith(disposition)
    assert response.headers["x-content-type-options"] == "nosniff"
    assert "sandbox" in response.headers["content-security-policy"]


@pytest.mark.parametrize("is_chunked", [False, True])
async def test_an_upload_over_the_limit_is_refused_and_leaves_nothing(
    client, chat, home, monkeypatch, is_chunked
):
    monkeypatch.setattr(attachments, "MAX_BYTES", 1000)

    async def chunks():
        for _ in range(3):
            yield b"x" * 600

    response = await upload(client, chat, "big.pgn", chunks() if is_chunked else b"x" * 1800)

    assert (response.status_code, response.json()["error"]["code"]) == (413, "file_too_large")
    assert list(home.glob("files/*")) == []


async def test_a_message_can_name_only_its_own_chats_uploads(client, chat, tmp_path):
    other = (await client.post("/api/chats")).json()["id"]
    theirs = (await upload(client, other, "a.pgn", MATED)).json()["id"]
    (tmp_path / "mine.pgn").write_text(MATED)

    for named in (theirs, str(tmp_path / "mine.pgn")):
        response = await client.post(f"/api/chats/{chat}/messages", json={"files": [named]})
        assert response.status_code == 404


async def test_deleting_a_chat_deletes_its_files(client, chat, home):
    await upload(client, chat, "a.pgn", MATED)

    await client.delete(f"/api/chats/{chat}")

    assert list(home.glob("files/*")) == []
