"""`maumau demo` as a visitor meets it: the real command, the real bot, and clicks in a browser."""

import re
import signal
from contextlib import asynccontextmanager

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.postgres import free_port
from tests.support.process import MAUMAU, START_SECONDS, ForkedProcess, Process
from tests.support.watching import eventually
from tgbot.playground.launch import UNHURRIED, demo_settings
from tgbot.playground.standin import StandIn

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOVE = re.compile("^(🔴|🔷|💚|⭐|🌈|Draw|Pass|Accept)")
PATIENCE_MS = 60_000
# Computers move at once, a round's result stays on show, and nobody waits for strangers.
CLOCKS = {"MAUMAU_THINK_SECONDS": "0", "MAUMAU_BREAK_SECONDS": "600", "MAUMAU_QUICK_SECONDS": "0.1"}
CLOCKS["MAUMAU_DOUBLE_TAP_SECONDS"] = "0"  # The browser clicks faster than anyone could read.


@asynccontextmanager
async def demo(folder, kind=Process):
    """The process, and its page's URL. Its log and its temporary files go in the folder."""
    process, port = kind(telegram=None, database_url=None, folder=folder), free_port()
    process.variables = CLOCKS | {"TMPDIR": str(folder)}
    await process.launch((*MAUMAU, "demo", "--port", str(port), "--no-browser"))
    try:
        url = f"http://127.0.0.1:{port}/"
        await eventually(lambda: "\n" in process.log, START_SECONDS)
        assert url in process.log.splitlines()[0]
        yield process, url
    finally:
        await process.kill()


async def interrupted(process):
    """Press Ctrl+C, and return the exit status and the rest of what it printed."""
    process.signal(signal.SIGINT)
    return await process.ended(), process.log.partition("\n")[2]


@pytest_asyncio.fixture(loop_scope="session")
async def page(request, browser, tmp_path):
    """Fails the test on a request beyond loopback, or unless Ctrl+C then ends it cleanly."""

    async def refuse(route):
        strays.append(route.request.url)
        await route.abort()

    strays = []
    async with demo(tmp_path, getattr(request, "param", ForkedProcess)) as (process, url):
        page = await browser.new_page(
            viewport={"width": 1440, "height": 900},
            reduced_motion="reduce",
            device_scale_factor=0.5,  # A quarter of the pixels to paint.
        )
        page.set_default_timeout(PATIENCE_MS)
        await page.route(re.compile(r"^(?!http://127\.0\.0\.1:)"), refuse)
        await page.goto(url)
        yield page
        status, printed = await interrupted(process)
        await page.close()
    assert (status, printed, strays) == (0, "", [])
    assert [file.suffix for file in tmp_path.iterdir()] == [".log"]


def pane(page, title):
    return page.get_by_role("region", name=title, exact=True)


async def click(scope, label):
    await scope.get_by_role("button", name=label).click()


async def say(scope, text):
    await scope.get_by_role("textbox").fill(text)
    await scope.get_by_role("textbox").press("Enter")


async def shows(locator):
    await expect(locator.first).to_be_visible(timeout=PATIENCE_MS)


async def play_a_round(page):
    """Click the first move on offer, in whichever chat, until a round is won."""
    moves = page.locator(".keyboard button:not([aria-busy])").filter(has_text=MOVE)
    result = page.get_by_text("won round 1")
    while not await result.count():
        # The last move may be a computer's, and a click on the result does nothing.
        await moves.or_(result).first.click()


@pytest.mark.parametrize("page", [Process], indirect=True)
async def test_one_click_deals_a_hand_and_a_round_is_played_in_private(page):
    ana = pane(page, "Ana")
    await expect(page).to_have_title("Mau-Mau")
    await click(ana, "Deal me in")
    await shows(ana.get_by_text("Your hand:"))

    await play_a_round(page)
    await expect(ana.get_by_role("log")).to_contain_text(re.compile(r"\+\d+ for "))


async def test_three_clicks_deal_a_groups_table_and_its_round_is_played(page):
    group, ana = pane(page, "Card night"), pane(page, "Ana")
    await click(group, "Open a table")
    await click(group, "Join")
    await shows(group.get_by_text("1. Ana"))
    await click(group, "Start")
    await shows(ana.get_by_text("Your hand:"))
    await shows(group.get_by_text("On the table:"))
    await expect(group.get_by_role("img")).not_to_have_js_property("naturalWidth", 0)

    await play_a_round(page)
    await shows(group.get_by_text("won round 1"))
    await expect(group.get_by_role("log")).not_to_contain_text("Your hand")


async def test_an_invitation_is_shared_and_followed_and_its_table_opens_in_a_phone(page):
    group, ana, rui = (pane(page, title) for title in ("Card night", "Ana", "Rui"))
    await say(ana, "/invite")
    await click(ana, "Share the link")
    await group.get_by_role("radio", name="Rui").check()
    await group.get_by_role("link", name="t.me").click()
    await shows(ana.get_by_text("Rui"))
    await click(ana, "Start")

    await click(rui, "Open table")
    phone = pane(page, "Rui’s phone").locator("iframe").content_frame
    await shows(phone.get_by_role("button", name="Última"))
    await shows(phone.get_by_text("Ana"))


async def test_a_tournament_a_slow_table_and_a_quick_match_need_one_person_each(page):
    group, ana, rui = (pane(page, title) for title in ("Card night", "Ana", "Rui"))
    await click(ana, "Meet the bot")
    await click(group, "Hold a tournament")
    await click(group, "Add computers")
    await click(group, "Start")
    await shows(ana.get_by_text("Your hand:"))

    await say(group, "/settings")
    await click(group, "Pace")
    await click(group, "Slow")
    await shows(group.get_by_role("button", name="✓ Slow"))
    await click(rui, "Meet the bot")
    await group.get_by_role("radio", name="Rui").check()
    await say(group, "/play")
    await click(group, "Start")
    await shows(rui.get_by_text("Your hand:"))

    await say(rui, "/quick")
    await expect(rui.get_by_text("Your hand:")).to_have_count(2, timeout=PATIENCE_MS)


async def test_it_is_unhurried_unless_told_otherwise_and_ignores_a_real_deployment(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text(
        "BOT_TOKEN=1:real\nDATABASE_URL=postgres://db.invalid/real\n"
        "WEBHOOK_URL=https://bot.invalid/hook\nMAUMAU_TURN_SECONDS=45\n"
        "MAUMAU_APP_URL=https://bot.invalid\n"
    )
    async with StandIn() as telegram:
        settings = demo_settings(telegram, tmp_path / "demo.db", 8200)
        assert (settings.bot_token, settings.bot_api_url) == (telegram.token, telegram.url)
    assert settings.database_url.endswith("demo.db")
    assert (settings.webhook_url, settings.app_url) == (None, "http://127.0.0.1:8200")
    assert settings.turn_seconds == 45
    assert settings.group_per_minute == UNHURRIED["group_per_minute"]
