"""The page in each of Telegram's apps, whose script it does without."""

import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.page.phone import THEMES, address
from tests.page.scenes import HOME, IDLE_TABLE, MOVES, ON_TURN, OWN_TABLE, lobby, state

pytestmark = pytest.mark.asyncio(loop_scope="session")

SCRIPT = Path(__file__).parents[2] / ".ci/node_modules/@twa-dev/sdk/dist/telegram-web-apps.js"
OURS = """async () => {
  const telegram = await import(`${document.baseURI}telegram.js`);
  telegram.showBack(true);
  for (const kind of ["heavy", "error"]) telegram.vibrate(kind);
  telegram.openLink("https://t.me/share/url?url=x");
  telegram.askToWrite();
}"""
THEIRS = """() => {
  const app = Telegram.WebApp;
  app.ready(), app.expand(), app.disableVerticalSwipes(), app.BackButton.show();
  posted = posted.filter(([name]) => !name.endsWith("_color"));
  app.setHeaderColor("secondary_bg_color"), app.setBackgroundColor("secondary_bg_color");
  app.HapticFeedback.impactOccurred("heavy").notificationOccurred("error");
  app.openTelegramLink("https://t.me/share/url?url=x");
  if (app.isVersionAtLeast("6.9")) app.requestWriteAccess();
}"""


@pytest.mark.skipif(not SCRIPT.exists(), reason="needs Telegram's script (npm --prefix .ci ci)")
@pytest.mark.parametrize("version", ["6.1", "7.10"])
async def test_it_tells_telegram_what_telegrams_own_script_would(puppet, phone, version):
    page, told = phone.page, []
    await puppet.open(phone, version=version)
    await phone.posted("request_theme")
    await page.evaluate(OURS)
    told.append(await page.evaluate("posted"))

    await page.route("**/blank/app/", lambda route: route.fulfill(content_type="text/html"))
    await page.goto(address(f"{puppet.url}/blank", "", version=version))
    await page.add_script_tag(path=SCRIPT)
    await page.evaluate(THEIRS)
    told.append(await page.evaluate("posted"))

    ours, theirs = (sorted(f"{name} {data or {}}" for name, data in one) for one in told)
    assert ours == theirs


@pytest.mark.parametrize("platform", ["android", "tdesktop", "weba"])
async def test_it_hears_and_asks_all_that_it_needs(puppet, phone, platform):
    await puppet.open(phone, HOME | {"can_be_written_to": False}, platform=platform)
    app = phone.app
    await phone.hear("theme_changed", theme_params=THEMES["dark"])
    await expect(app.locator("html")).to_have_attribute("data-scheme", "dark")
    await expect(app.locator("body")).to_have_css("background-color", "rgb(16, 22, 30)")
    assert (await phone.posted("set_background_color"))[-1] == {"color": "#10161e"}

    await app.get_by_role("button", name="Invite friends").click()
    await phone.posted("request_write_access")
    await phone.hear("write_access_requested", status="allowed")
    assert [(await puppet.hears())["type"] for _ in range(2)] == ["allow", "invite"]
    await puppet.say(lobby("Ana", None, None, None))
    await phone.button("Share the link").click()
    [shared] = await phone.posted("open_tg_link")
    assert re.match(r"/share/url\?url=https%3A%2F%2Ft.me%2Fmaumau_bot", shared["path_full"])

    await puppet.say(ON_TURN)
    assert (await phone.posted("trigger_haptic_feedback"))[0]["impact_style"] == "medium"
    assert (await phone.posted("setup_back_button"))[-1] == {"is_visible": True}
    await phone.hear("viewport_changed", height=650, is_state_stable=True)
    await phone.hear("viewport_changed", height=300, is_state_stable=False)
    await phone.hear("safe_area_changed", top=40, bottom=30, left=0, right=0)
    await phone.hear("content_safe_area_changed", top=20, bottom=0, left=0, right=0)
    await expect(app.get_by_role("main")).to_have_css("padding", "60px 0px 30px")
    await expect(app.get_by_role("main")).to_have_css("height", "650px")

    for is_visible in (False, True):
        await phone.hear("visibility_changed", is_visible=is_visible)
        assert await puppet.hears() == {"type": "front", "front": is_visible}

    await phone.button("Menu").click()
    await expect(app.get_by_role("dialog")).to_be_visible()
    await phone.hear("back_button_pressed")
    await expect(app.get_by_role("dialog")).to_be_hidden()
    await phone.hear("back_button_pressed")
    assert await puppet.hears() == {"type": "home"}


async def test_on_desktop_it_offers_another_table_and_turns_to_it_when_raised(puppet, phone):
    live = OWN_TABLE | {"is_slow": False}
    slow_turn = {"is_slow": True, "moves": MOVES}
    await puppet.open(phone, platform="tdesktop")
    for number, (screen, follows) in enumerate(
        [
            (state(is_slow=True, other=OWN_TABLE), True),
            (lobby("Ana", None, None, None, other=OWN_TABLE), True),
            (state(**slow_turn, other=live), True),
            (state(**slow_turn, other=OWN_TABLE), False),
            (state(other=OWN_TABLE), False),
            (state(is_slow=True, other=IDLE_TABLE), False),
        ]
    ):
        await puppet.say(screen | {"other": screen["other"] | {"title": f"Club {number}"}})
        offer = phone.page.get_by_role("navigation").get_by_role("button", name=f"Club {number}")
        await offer.wait_for()
        await phone.page.evaluate("dispatchEvent(new Event('focus'))")
        await phone.button("All tables").dispatch_event("click")
        if follows:
            assert await puppet.hears() == {"type": "show", "table": "s"}
        assert await puppet.hears() == {"type": "home"}

    await offer.click()
    assert await puppet.hears() == {"type": "show", "table": "s"}
