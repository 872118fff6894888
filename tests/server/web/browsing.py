"""Chromium on a real server. Any error in a page's console, such as a request to another host, fails the test."""

import re
import shutil
from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from server.net import table_setup
from server.scenarios import read_file, run
from server.tables.storage import creating
from server.tables.table import hosted_bot
from tests.replays.recording import Recording
from tests.server.net.harness import serving
from tests.server.net.manual_time import ManualTime

LAPTOP = {"width": 1366, "height": 700}
# Not a measure of speed: it only turns a hang into a failure.
PATIENCE_MILLISECONDS = 60_000
# With the server's fixed secret, this makes every shuffle the same in each run.
FIXED_ENTROPY = "crypto.getRandomValues = (bytes) => bytes.fill(7);"
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-gpu"]
# For a module's `pytestmark`: its tests run on the loop that the one browser was started on.
IN_BROWSER = pytest.mark.asyncio(loop_scope="session")

expect.set_options(timeout=PATIENCE_MILLISECONDS)


class Site:
    def __init__(self, browser, server, folder):
        self.server, self.url, self.errors = server, f"http://{server.address}/", []
        self._browser, self._folder = browser, folder

    async def visit(self, address="", before=None, **options):
        """A page in a browser of its own, which shares no storage with the others."""
        context = await self._browser.new_context(**{"viewport": LAPTOP, "reduced_motion": "reduce", **options})
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack))
        await context.add_init_script(FIXED_ENTROPY)
        page = await context.new_page()
        if before:
            await before(page)
        await page.goto(address if address.startswith("http") else self.url + address)
        return page

    async def store(self, recording):
        await self.server.services.log.append(recording.as_append())

    async def lay_out(self, scenario, game="staged", *, blind=False):
        """Makes a live game of where a scenario ends. A seat's token is its player's name."""
        path = self._folder / f"{game}.yaml"
        path.write_text(f"title: Staged\n{scenario}", encoding="utf-8")
        outcome = run(*read_file(path))
        assert outcome.failure is None, outcome.report()
        # A scenario asks at every priority, but from here on the server passes for whoever has no play, unless
        # the table is `blind`, as one that people make is.
        outcome.batches[1][0].state.auto_pass, outcome.batches[1][0].state.blind = True, blind
        await self.store(Recording(outcome.batches, game, outcome.secret))

    async def sit(self, name, game="staged", **options):
        return await self.visit(f"#game={game}&token={name}", **options)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    # The whole browser builds a window, with its toolbar, for each context. That costs more than most tests do.
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    if chromium is None:
        pytest.skip("The browser tests need chromium on PATH.")
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=chromium, args=LOOPBACK_ONLY)


@pytest_asyncio.fixture(loop_scope="session")
async def site(browser, tmp_path, monkeypatch):
    """Secrets, bots' seeds and the bot's deck are fixed, and the server's time stands still, so every run is alike."""
    monkeypatch.setenv("REBOUND_HOME", str(tmp_path))
    monkeypatch.setattr(creating, "new_secret", lambda: bytes(32))
    monkeypatch.setattr(hosted_bot, "secrets", SimpleNamespace(randbits=lambda _: 0))
    monkeypatch.setattr(
        table_setup, "secrets", SimpleNamespace(choice=lambda left: "stampede" if "stampede" in left else left[0])
    )
    async with serving(tmp_path, time=ManualTime()) as server:
        opened = Site(browser, server, tmp_path)
        yield opened
        errors = list(opened.errors)
        for context in browser.contexts:
            await context.close()
    assert errors == []


def button(place, name):
    """The button whose name begins so."""
    return place.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def seat(page, name):
    return page.get_by_role("region", name=name, exact=True)


def hand(page):
    return page.get_by_role("group", name="Hand", exact=True)


def log(page):
    return page.get_by_role("log", name="Log")


def asked(page, kind=None):
    """The prompt, while it waits for an answer."""
    return page.locator(f".prompt[aria-busy=false]{f'[data-kind={kind}]' if kind else ''}")


async def answer(page, kind, *controls):
    """Waits for a decision, clicks each control in turn, and waits until the decision has closed."""
    number = await asked(page, kind).get_attribute("data-decision")
    for control in controls:
        await (page.keyboard.press(control) if isinstance(control, str) else control.click())
    await expect(page.locator(f"[data-decision='{number}']")).to_have_count(0)
