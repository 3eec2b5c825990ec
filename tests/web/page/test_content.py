import base64

import pytest
from playwright.async_api import expect
from sample_games import MATED

pytestmark = pytest.mark.anyio


@pytest.fixture
async def everything(visit, say):
    page = await visit(permissions=["clipboard-read", "clipboard-write"])
    await say(page, "rowing everything")
    await expect(page.get_by_role("link", name="plan.txt")).to_be_visible()
    return page


async def test_a_tool_call_folds_but_tables_errors_and_pictures_never_do(everything):
    page = everything
    for shown in ("Weighing the crew.", "Launch", "Watts", "The gauge is off.", "~~ boat ~~"):
        await expect(page.locator(".from-coach").get_by_text(shown)).to_be_visible()
    await expect(page.get_by_alt_text("blade.png")).to_have_js_property("naturalWidth", 1)
    await expect(page.get_by_text("Timing")).to_have_count(0)

    await page.get_by_text("Time the piece").click()

    details = page.locator(".tool-details")
    await expect(details).to_contain_text("Timing")
    await expect(details.get_by_role("columnheader")).to_have_text("stroke rate")
    await expect(details).not_to_contain_text("{")


async def test_markdown_is_drawn_and_then_made_harmless(everything):
    markdown = everything.locator(".markdown")

    await expect(markdown.locator("strong")).to_have_text("Catch")
    await expect(markdown).to_contain_text("<script>")
    await expect(markdown.locator("img, script, [href]")).to_have_count(0)
    assert await everything.evaluate("window.hacked") is None


async def test_code_is_highlighted_and_copied_and_files_download(everything):
    page = everything
    await expect(page.locator(".hljs-string")).to_have_text("'<b>'")

    await page.get_by_role("button", name="Copy").click()
    assert await page.evaluate("navigator.clipboard.readText()") == "def row():\n    return '<b>'"

    async with page.expect_download() as download:
        await page.get_by_role("link", name="plan.txt").click()
    assert (await (await download.value).path()).read_bytes() == b"Row."


RECORD_A_CLIP = """async () => {
  const canvas = document.createElement("canvas");
  const painter = setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 20);
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
  recorder.start();
  await new Promise((resolve) => setTimeout(resolve, 1000));
  recorder.stop();
  const { data } = await new Promise((resolve) => (recorder.ondataavailable = resolve));
  clearInterval(painter);
  return btoa(String.fromCharCode(...new Uint8Array(await data.arrayBuffer())));
}"""


async def test_a_video_plays(page):
    clip = base64.b64decode(await page.evaluate(RECORD_A_CLIP))
    await page.set_input_files(
        "input[type=file]", {"name": "a.webm", "mimeType": "", "buffer": clip}
    )
    await page.get_by_role("button", name="Send").click()

    await page.locator("video").evaluate("video => { video.muted = true; return video.play() }")

    await expect(page.locator("video")).to_have_js_property("ended", True)


HAND_OVER = """(element, [type, text]) => {
  const data = new DataTransfer();
  data.items.add(new File([text], "game.pgn"));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  element.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


@pytest.mark.parametrize("how", ["drop", "paste"])
async def test_a_file_is_attached_by_drag_or_paste_and_waited_for(page, how):
    held = []
    await page.route("**/files?*", lambda route: held.append(route))

    async with page.expect_request("**/files?*"):
        await page.locator(".composer textarea").evaluate(HAND_OVER, [how, MATED])
    await expect(page.get_by_role("progressbar", name="Uploading")).to_be_visible()
    await expect(page.get_by_role("button", name="Send")).to_be_disabled()

    await held[0].continue_()
    await page.get_by_role("button", name="Send").click()
    await expect(page.get_by_role("button", name="Black (Ben)")).to_be_enabled()
