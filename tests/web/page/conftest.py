import pytest
from playwright.async_api import async_playwright, expect

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
async def browser(chromium):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        yield browser
        await browser.close()


@pytest.fixture
async def visit(browser, site):
    """Opens the start-up link. Any script error, blocked load or outside request fails the test."""
    contexts, faults = [], []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.on("request", lambda r: r.url.startswith((site.url, "data:")) or faults.append(r.url))

    async def visit(**options):
        contexts.append(await browser.new_context(**{"locale": "en-GB", **options}))
        contexts[-1].on("page", watch)
        page = await contexts[-1].new_page()
        await page.goto(site.link)
        await expect(page.locator(".welcome")).to_be_visible()
        return page

    yield visit

    for context in contexts:
        await context.close()
    assert faults == []


@pytest.fixture
async def page(visit):
    return await visit()


@pytest.fixture
def say():
    async def say(page, text):
        await page.locator(".composer textarea").fill(text)
        await page.keyboard.press("Enter")

    return say
