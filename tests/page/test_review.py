"""A review on the page, from the real bot."""

from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from core.review.review import review
from tests.core.review.records import with_mistakes
from tests.page.test_matches import evening, take_a_turn  # noqa: F401
from tests.support.players import ask
from tests.support.reviews import keep
from tests.support.tables import last_card, resume, table_at, table_of
from tests.support.watching import MID_ROUND

pytestmark = pytest.mark.asyncio(loop_scope="session")

MATCH = "0123456789ab"


async def test_a_result_leads_to_its_review_and_back(evening, phone):  # noqa: F811
    ana = evening.friends[0]
    seats = [ana, None, None, None]
    await resume(evening.bot, table_of(ana.chat, last_card(seats)), seats, **evening.settings)
    await evening.open(phone, ana)
    await take_a_turn(phone)
    await phone.button("Review").click()
    dialog = phone.page.get_by_role("dialog", name="Review")
    await expect(dialog).to_contain_text("From a 50% chance")
    await expect(dialog.get_by_role("figure")).to_be_visible()
    await phone.hear("back_button_pressed")
    await expect(dialog).to_be_hidden()
    await expect(phone.button("Rematch")).to_be_enabled()


async def test_the_chats_button_opens_any_stored_match_to_step_through_and_try_again(
    evening,  # noqa: F811
    phone,
):
    ana, record = evening.friends[0], with_mistakes(computers=(3,))
    await keep(evening.bot, MATCH, record, [*evening.friends, None], kind="invited")
    await evening.bot.start(**evening.settings)
    await ana.tap(await ask(ana, "/history", button="Review 1"), "Review 1")
    link = (await ana.chat.wait_for(button="Step through")).button("Step through").app
    await evening.open(phone, ana, query=f"?{urlsplit(link).query}")

    dialog, reviewed = phone.page.get_by_role("dialog", name="Review"), review(record)
    cards = dialog.locator(".open-hand").get_by_role("img")
    await expect(cards).to_have_count(28)
    await phone.button("The next move").click()
    await expect(cards).to_have_count(sum(map(len, list(reviewed.page(1))[1].hands)))
    await dialog.get_by_role("slider").press("End")
    await expect(dialog).to_contain_text(f"round {reviewed.end.round}")
    await expect(cards).to_have_count(sum(reviewed.end.counts))

    await phone.button("Back").click()
    await phone.button("Mistake 1 of 3").click()
    await expect(cards).to_have_count(len(reviewed.verdicts[0].mistakes[0].view.hand))
    await expect(dialog).not_to_contain_text("The better move")
    await dialog.locator(".tries button").first.click()
    await expect(dialog).to_contain_text("The better move")
    await phone.button("Next").click()
    await expect(dialog.get_by_role("heading")).to_have_text("Mistake 2 of 3")
    assert "review" not in urlsplit(phone.page.url).query


async def test_a_review_never_covers_a_turn_with_a_clock(evening, phone):  # noqa: F811
    ana, seats = evening.friends[0], [*evening.friends, None]
    await keep(evening.bot, MATCH, with_mistakes(computers=(3,)), seats, kind="invited")
    table = table_at(evening.group, MID_ROUND, seats)
    await resume(evening.bot, table, seats, **evening.settings)
    await evening.open(phone, ana, query=f"?review={MATCH}")
    await expect(phone.page.get_by_text("the review must wait")).to_be_visible()
    await expect(phone.page.get_by_role("dialog")).to_have_count(0)
