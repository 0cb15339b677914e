"""The ways from a chat to the live table."""

import pytest

from tests.core.notation import position
from tests.support.app import app_settings
from tests.support.players import SAY, hand_message, make_move, turn_of
from tests.support.tables import sit_down, stored_table
from tests.support.watching import LAST_CARD, MID_ROUND, play
from tgbot.playground.standin import errors

TOOLS = [SAY, "Open table"]
COMMANDS = {"type": "commands"}


@pytest.fixture
def app():
    return app_settings()


def rows(message):
    return [[button.label for button in row] for row in message.keyboard]


async def test_every_hand_opens_its_table_from_the_same_row(idle_bot, app, group, friends):
    ana, rui, *_ = friends
    game = position("R7", ["B3 B4", "R3 R4", "R5 R6", "R8 R9"], pile="R1 G1")
    await sit_down(idle_bot, group, game, friends, **app)
    assert rows(await turn_of(ana)) == [["Draw"], TOOLS, ["Última"]]
    waiting = await rui.chat.wait_for("Your hand:")
    assert rows(waiting) == [TOOLS, ["Última"]]

    await make_move(ana, "Draw")
    assert rows(hand_message(ana)) == [["🔴1", "Pass"], TOOLS, ["Última"]]

    table = await stored_table(idle_bot)
    launch = rui.open_app(waiting.button("Open table"))
    assert launch.url == f"{app['app_url']}/app/?table={table.id}"


async def test_the_groups_table_links_to_the_main_mini_app_only_once_it_is_set(
    idle_bot, app, telegram, group, friends
):
    await sit_down(idle_bot, group, MID_ROUND, friends, **app)
    assert rows(await group.wait_for("On the table:")) == [["My cards", "Última"]]

    telegram.apps.main = f"{app['app_url']}/app/"
    await idle_bot.restart(**app)
    table = await group.wait_for("On the table:", button="Open table")
    assert rows(table) == [["Open table"], ["My cards", "Última"]]
    launch = friends[1].follow_to_app(table.button("Open table").url, group)
    assert f"start_param={(await stored_table(idle_bot)).id}" in launch.init_data


async def test_a_result_leads_to_no_table(idle_bot, app, telegram, group, friends):
    telegram.apps.main = f"{app['app_url']}/app/"
    await sit_down(idle_bot, group, LAST_CARD, friends, **app)
    await play(friends[0], "🔴1")
    for chat in (group, friends[0].chat):
        assert ["Open table"] not in rows(await chat.wait_for("🏆", button="Rematch"))


async def test_turning_the_app_off_takes_every_way_in_away(idle_bot, app, telegram, group, friends):
    ana = friends[0]
    telegram.apps.main = f"{app['app_url']}/app/"
    await sit_down(idle_bot, group, MID_ROUND, friends, **app)
    table = await group.wait_for("On the table:", button="Open table")
    await turn_of(ana)
    await telegram.until(lambda: telegram.apps.menu_button() != COMMANDS)
    assert ana.open_app().url == f"{app['app_url']}/app/"

    await idle_bot.restart()
    await telegram.until(lambda: telegram.apps.menu_button() == COMMANDS)
    await telegram.until(lambda: ["Open table"] not in rows(hand_message(ana)) + rows(table))


@pytest.mark.menus
async def test_a_menu_button_of_the_hosts_own_is_left_alone(idle_bot, telegram):
    theirs = {"type": "web_app", "text": "Club", "web_app": {"url": "https://club.test/app/"}}
    telegram.apps.set_menu_button(None, theirs)
    await idle_bot.start()
    await telegram.until(lambda: telegram.calls["setMyShortDescription"] > 1)
    assert (telegram.calls["getChatMenuButton"], telegram.apps.menu_button()) == (1, theirs)


async def test_an_address_that_telegram_refuses_costs_nobody_their_hand(
    idle_bot, app, telegram, group, friends, caplog, monkeypatch
):
    monkeypatch.setattr("tgbot.chat.profile.ANSWER_SECONDS", 30)
    telegram.apps.allows_loopback = False
    await sit_down(idle_bot, group, MID_ROUND, friends, **app)
    assert ["Open table"] not in rows(await turn_of(friends[0]))
    assert "Telegram refused MAUMAU_APP_URL" in caplog.text


async def test_a_passing_fault_takes_no_button_away(idle_bot, app, telegram, group, friends):
    telegram.fail_next(errors.BAD_GATEWAY, "setChatMenuButton")
    await sit_down(idle_bot, group, MID_ROUND, friends, **app)
    assert TOOLS in rows(await turn_of(friends[0]))
    await telegram.until(lambda: telegram.apps.menu_button() != COMMANDS)
