"""All that home leads to."""

import pytest
from playwright.async_api import expect

from core.actions import Play
from core.lesson import STEPS
from tests.core.review.records import with_mistakes
from tests.page.phone import CORNER
from tests.page.scenes import LAUGH, ON_TURN, RIVALS_RACE, SCENES, lobby, state
from tests.page.test_matches import evening  # noqa: F401
from tests.support.reviews import keep

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_home_leads_through_history_the_shop_and_the_lesson(evening, phone):  # noqa: F811
    page = phone.page
    await keep(evening.bot, "match", with_mistakes(computers=(3,)), [*evening.friends, None])
    await evening.bot.start(**evening.settings)
    await evening.open(phone, evening.friends[0])

    await phone.button("📜 History").click()
    await page.get_by_role("button", name="Match · you").click()
    await expect(page.get_by_role("dialog", name="Review")).to_be_visible()
    await phone.hear("back_button_pressed")
    await expect(page.get_by_role("button", name="Match · you")).to_be_focused()
    await page.keyboard.press("Escape")

    await phone.button("🛍 Shop").click()
    await page.get_by_role("button", name="Crown").click()
    await expect(page.get_by_text("don't have enough coins")).to_be_visible()
    await phone.button("Back").click()

    await page.get_by_role("button", name="Learn").click()
    for number, step in enumerate(STEPS, 1):
        await expect(phone.text(f"step {number} of")).to_be_visible()
        shown = ".playable" if step.point == "unaided" else ".advised, .ultima:is(.ready, .urgent)"
        await page.locator(shown).first.click(position=CORNER)
        if isinstance(step.action, Play) and step.action.colour:
            await phone.button(step.action.colour.name.lower()).click()
    await expect(phone.text("Quick Study")).to_be_visible()
    await phone.button("Home").click()
    await page.get_by_role("button", name="Level").click()
    await expect(page.locator(".entry", has_text="Quick Study")).to_contain_text("🏅")


async def test_a_listing_gives_way_to_a_turn_with_a_clock_and_to_a_race(puppet, phone):
    rules = phone.page.get_by_role("dialog", name="How to play")
    await puppet.open(phone, state())
    for pressing in (ON_TURN, state(**RIVALS_RACE)):
        await phone.button("Menu").click()
        await phone.button("How to play").click()
        assert await puppet.hears() == {"type": "rules"}
        await puppet.say(*SCENES["rules"].frames, state(pile=5))
        await expect(phone.page.locator(".pile")).to_contain_text("5")
        await expect(rules).to_be_visible()
        await puppet.say(pressing)
        await expect(rules).to_be_hidden()

    await puppet.play(phone, SCENES["hint"])
    await phone.button("Hint").click()
    assert await puppet.hears() == {"type": "hint", "turn": 12}
    await expect(phone.page.locator(".advised")).to_have_accessible_name("red 7")


async def test_a_listing_that_arrives_late_does_not_cover_a_turn(puppet, phone):
    await puppet.open(phone, state())
    for label in ("Menu", "How to play"):
        await phone.button(label).click()
    assert await puppet.hears() == {"type": "rules"}
    done = {"type": "toast", "text": "All read", "is_refusal": False}
    await puppet.say(ON_TURN, SCENES["rules"].frames[-1], done)
    await expect(phone.page.locator("#toasts")).to_have_text("All read")
    await expect(phone.page.locator(".cover")).to_have_count(0)


async def test_a_switch_shows_only_what_the_bot_has_stored(puppet, phone):
    open_to_all = lobby("Ana", "Rui", can=["latecomers"])
    await puppet.open(phone, open_to_all)
    await (switch := phone.page.get_by_role("switch")).click()
    assert await puppet.hears() == {"type": "latecomers", "allowed": False}
    await expect(switch).to_be_checked()
    await puppet.say(open_to_all | {"allows_latecomers": False})
    await expect(switch).not_to_be_checked()


async def test_a_phrase_is_read_over_a_rounds_result(puppet, phone):
    await puppet.open(phone, *SCENES["round"].frames, LAUGH)
    await expect(phone.page.locator("#toasts")).to_contain_text("Rui: 😂 Ha ha")
