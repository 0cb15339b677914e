"""The page and the real bot, with friends who play in the chats."""

import asyncio
import logging
import re
from urllib.parse import parse_qs, urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import expect

from core import match as matches
from core.computers import Level
from core.record import Record
from core.rules import ONE_ROUND, PAIRS, HouseRules
from tests.core.notation import position
from tests.page.phone import CORNER
from tests.support.app import app_settings, init_data
from tests.support.bot import Bot
from tests.support.players import holding, make_move, play_out
from tests.support.tables import SHORT_ROUND, record_of, resume, sit_down, stored_table, table_of
from tgbot.playground.standin import StandIn

pytestmark = pytest.mark.asyncio(loop_scope="session")


class Evening:
    def __init__(self, telegram, database_url):
        self.bot = Bot(telegram, database_url)
        self.settings = app_settings()
        self.friends = [telegram.person(name, started=True) for name in ("Ana", "Rui", "Eva")]
        self.group = telegram.group("Card night", self.friends)

    async def open(self, phone, person, **launch):
        signed = init_data(self.bot.telegram.token, person, may_write=True)
        await phone.open(self.settings["app_url"], signed, **launch)


@pytest_asyncio.fixture(loop_scope="session")
async def evening(sqlite_url, caplog):
    caplog.set_level(logging.INFO, "tgbot")
    async with StandIn(patience=30) as telegram:
        evening = Evening(telegram, sqlite_url)
        yield evening
        await evening.bot.stop()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


async def take_a_turn(phone):
    """Plays a card if one fits. False once the match is over."""
    page = phone.page
    offered = page.locator(".controls .primary:visible:not([aria-disabled=true])")
    await offered.or_(phone.button("Rematch")).first.wait_for()
    if await phone.button("Rematch").count():
        return False
    playable = page.locator(".playable")
    await (playable if await playable.count() else offered).first.click(position=CORNER)
    if await page.get_by_role("dialog").count():
        await phone.button("green").click()
    return True


async def test_a_whole_match_is_played_by_clicking_beside_the_chats_and_through_a_restart(
    evening, phone
):
    bot, (ana, rui, eva) = evening.bot, evening.friends
    record = Record(SHORT_ROUND, PAIRS, HouseRules(target=ONE_ROUND))
    match = matches.start(record, Level.RULE, (ana.id, rui.id, eva.id, None))
    await resume(bot, table_of(evening.group, match), evening.friends, **evening.settings)
    await evening.open(phone, ana)
    in_the_chats = asyncio.gather(play_out(rui, within=120), play_out(eva, within=120))
    await expect(phone.page.get_by_role("img", name="Eva, partner")).to_be_visible()

    for _ in range(2):
        assert await take_a_turn(phone)
    await bot.stop()
    await expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()
    await bot.start(**evening.settings)
    await expect(phone.page.get_by_text("Reconnecting…")).to_be_hidden()
    while await take_a_turn(phone):
        pass

    results = await in_the_chats
    has_won = "You won" in results[1].text
    title = "You won the match!" if has_won else re.compile("Rui and .* win the match")
    await expect(phone.page.get_by_role("heading", name=title)).to_be_visible()
    await expect(phone.page.locator(".amounts")).to_contain_text(re.compile(r"\+\d+ XP"))
    values = await phone.page.locator(".priced").evaluate_all(
        "cards => cards.map(card => Number(card.lastChild.data))"
    )
    await expect(phone.page.locator(".total b")).to_have_text(f"+{sum(values)}")
    assert await record_of(bot, ana) == (1, has_won)

    await phone.button("Rematch").click()
    await expect(phone.text("seat kept")).to_have_count(2)


async def test_a_chat_player_who_does_not_call_is_caught_from_the_page_while_a_member_watches(
    evening, new_phone
):
    ana, rui, eva = evening.friends
    game = position("R7", ["B1 B2 W", "R1 R2"], pile="G1 G2", turn=1)
    await sit_down(evening.bot, evening.group, game, [ana, rui], **evening.settings)
    player, watcher = await new_phone(), await new_phone()
    await evening.open(player, ana)
    await evening.open(watcher, eva, query=f"?table={(await stored_table(evening.bot)).id}")
    await expect(watcher.text("You are watching")).to_be_visible()
    await expect(watcher.cards).to_have_count(0)
    await expect(player.cards).to_have_count(3)
    place = await player.button("Última").bounding_box()

    await make_move(rui, "🔴1")
    for phone in (player, watcher):
        await expect(phone.text("Rui has not called Última!")).to_be_visible()
    await player.button("Wild").click()
    assert await player.button("Última").bounding_box() == place
    await player.button("Última").click()
    await holding(rui, "🔴2 💚1 💚2")
    await expect(player.page.get_by_role("log")).to_contain_text("Rui drew 2 for not calling")

    await player.button("blue").click()
    await expect(watcher.page.get_by_role("img", name="Top card: Wild (blue)")).to_be_visible()


async def test_a_friend_is_invited_and_dealt_in(evening, phone):
    ana, rui, _ = evening.friends
    await evening.bot.start(**evening.settings)
    await evening.open(phone, ana)
    await phone.button("No teams").click()
    await phone.page.get_by_role("button", name="Invite friends").click()
    await phone.button("Share the link").click()
    [shared] = await phone.posted("open_tg_link")
    [link] = parse_qs(urlsplit(shared["path_full"]).query)["url"]

    rui.say(f"/start {link.partition('start=')[2]}")
    await expect(phone.button("Remove Rui")).to_be_visible()
    await phone.button("One more computer").click()
    await expect(phone.page.locator(".place")).to_have_count(3)
    await phone.button("Start").click()
    await expect(phone.page.locator(".seats .seat")).to_have_count(2)
    await rui.chat.wait_for("Your hand:")


async def test_a_match_against_computers_is_played_and_left(evening, phone):
    await evening.bot.start(**evening.settings)
    await evening.open(phone, evening.friends[0])
    await phone.page.get_by_role("button", name="Play now").click()
    assert await take_a_turn(phone)
    assert await phone.posted("ready")

    for label in ("Menu", "Leave", "Leave"):
        await phone.button(label).click()
    await phone.page.get_by_role("button", name="Quick match").click()
    await expect(phone.text("Only you so far")).to_be_visible()
    await phone.button("Cancel").click()
    await expect(phone.text("Play now")).to_be_visible()
