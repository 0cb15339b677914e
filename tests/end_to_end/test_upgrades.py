"""What an earlier release wrote still opens, its matches finish, and its buttons still play."""

import json
import sqlite3
import time
from contextlib import closing
from copy import copy

import pytest

from core.progress.shop import ITEMS
from storage import migrations
from storage.engines import create_engine, sqlite_file
from storage.in_play import open_tables
from tests.support import screenshots
from tests.support.dump_release import DUMPS, Cast, coins_in
from tests.support.inviting import follow, link_in
from tests.support.players import (
    ask,
    hand_message,
    line_after,
    move_buttons,
    play_together,
    said,
    take_turns,
)
from tests.support.tables import last_card, record_of, skip_to_result, stored_table, table_of
from tests.support.templates import add_to_any_schema
from tests.support.tournaments import playing
from tests.support.watching import screens_show
from tgbot.locales import Say
from tgbot.tables import codec

pytestmark = pytest.mark.unmigrated

RELEASES = ["1.0"]
# Those that were kept together with what was on the screens.
RELEASES_IN_PLAY = ["1.0-in-play", "1.1", "1.2"]


@pytest.fixture
def bot_database(database_url):
    return database_url


def read_dump(release, database_url, suffix):
    kind = "sqlite" if sqlite_file(database_url) else "postgres"
    return (DUMPS / f"{release}.{kind}.{suffix}").read_text(encoding="utf-8")


def load_database(request, database_url):
    sql = read_dump(request.param, database_url, "sql")
    if file := sqlite_file(database_url):
        with closing(sqlite3.connect(file)) as database:
            database.executescript(sql)
    else:
        request.getfixturevalue("postgres").execute(database_url, sql)


@pytest.fixture(params=RELEASES)
def released_database(request, database_url):
    load_database(request, database_url)


@pytest.fixture(params=RELEASES_IN_PLAY)
def cast(request, database_url, telegram, idle_bot):
    """A release's people and their screens, a minute after it stopped."""
    load_database(request, database_url)
    screens, cast = json.loads(read_dump(request.param, database_url, "json")), Cast(telegram)
    screenshots.restore(telegram, cast.chats, screens["messages"])
    since = time.time() - (screens["at"] + 60)
    idle_bot.now = idle_bot.steady = lambda: time.time() - since
    return cast


def as_released(*messages):
    """Copies from before the bot starts, whose buttons no edit can bring up to date."""
    return map(copy, messages)


def cards_on(hand):
    return line_after(hand, "Your hand:").split()


async def edited(old, condition):
    """Returns once that very message, and no new one, meets the condition."""
    await old.chat.until(lambda: (now := old.chat.message(old.id)) and condition(now))


async def test_a_released_database_keeps_its_progress_and_finishes_its_match(
    released_database, group, friends, bot
):
    match = (await stored_table(bot)).match
    assert match.record.moves
    await screens_show(match, group, friends)
    assert (await ask(friends[0], "/replay", to=group)).document
    await take_turns(bot.telegram, friends, 1)
    await skip_to_result(bot, *friends)
    records = [await record_of(bot, person) for person in friends]
    assert [matches for matches, _ in records] == [2, 2, 2, 2]
    assert sum(wins for _, wins in records) == 4


async def test_the_first_schema_upgrades_with_its_running_match(
    idle_bot, database_url, group, friends
):
    table, engine = table_of(group, last_card(friends)), create_engine(database_url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0001")
        await open_tables.save(connection, table.id, 1, codec.dump(table))
        for one in friends:
            await add_to_any_schema(connection, one)
    await engine.dispose()

    await idle_bot.start()
    await play_together(*friends)
    assert await record_of(idle_bot, friends[0]) == (1, 1)


async def test_old_buttons_catch_and_move_in_a_groups_match(cast, idle_bot):
    on_turn = next(one for one in cast.friends if move_buttons(hand_message(one)))
    hands = list(as_released(*map(hand_message, cast.friends)))
    hand = hands[cast.friends.index(on_turn)]
    (table,) = as_released(cast.playing.find("On the table:"))
    rival = next(one for one in cast.friends if said("race-rival", name=one.name) in hand.text)
    await idle_bot.start()

    assert (await on_turn.tap(table, "Última")).text == said("ultima-caught", name=rival.name)
    await edited(table, lambda now: f"{rival.name} · 3 cards" in now.text)
    await edited(hands[cast.friends.index(rival)], lambda now: len(cards_on(now)) == 3)

    await on_turn.tap(hand, move_buttons(hand)[0])
    await edited(hand, lambda now: cards_on(now) != cards_on(hand))
    assert cast.playing.find("On the table:").id == table.id
    # But for that of whoever is now on turn, which is sent anew so as to ring.
    for person, old in zip(cast.friends, hands, strict=True):
        assert hand_message(person).id == old.id or said("nudge")[0] in hand_message(person).text


async def test_old_buttons_play_against_computers(cast, idle_bot):
    (hand,) = as_released(hand_message(cast.loner))
    await idle_bot.start(think_seconds=60)
    assert (await cast.loner.tap(hand, "Última")).text == said("ultima-missed")
    await cast.loner.tap(hand, move_buttons(hand)[0])
    await edited(hand, lambda now: cards_on(now) != cards_on(hand))
    assert hand_message(cast.loner).id == hand.id


async def test_old_buttons_fill_a_lobby_and_start_it(cast, idle_bot):
    nuno, rita = cast.neighbours
    (lobby,) = as_released(cast.gathering.find(button="Start"))
    await idle_bot.start()

    await rita.tap(lobby, "Join")
    await edited(lobby, lambda now: "2. Rita" in now.text)
    await rita.tap(lobby, "Team 🅰️")
    await edited(lobby, lambda now: "3. Rita" in now.text)
    await nuno.tap(lobby, "Start")
    await edited(lobby, lambda now: not now.buttons)
    await cast.gathering.wait_for("On the table:")
    assert "Nuno 🤝" in (await rita.chat.wait_for("Your hand:")).text


async def test_old_buttons_set_rank_buy_and_ask_for_a_rematch(cast, idle_bot):
    group, (marta, vasco) = cast.finished, cast.family
    settings, ranking, result = as_released(
        *(group.find(button=label) for label in ("Relaxed", "Global", "Rematch"))
    )
    richest = max((one.chat.find("Shop") for one in cast.family), key=coins_in)
    shop, own_result = as_released(richest, vasco.chat.find(button="Rematch"))
    await idle_bot.start()

    assert (await marta.tap(settings, "Relaxed")).text == said("saved")
    await edited(settings, lambda now: "Pace: Relaxed" in now.text)
    await marta.tap(ranking, "Global")
    await edited(ranking, lambda now: "· Global" in now.text and "Vasco" in now.text)
    names_its_asker = str(marta.id) in ranking.button("Global").data
    assert ("◀" in group.message(ranking.id).text) == names_its_asker

    assert (await shop.chat.user.tap(shop, "Clover")).text == said("purchase-bought")
    await edited(shop, lambda now: coins_in(now) == coins_in(shop) - ITEMS["clover"].price)

    await marta.tap(result, "Rematch")
    assert (await vasco.tap(own_result, "Rematch")).text == said("rematch-seated")
    await group.wait_for("2. Vasco", button="Start", after=ranking)


@pytest.mark.parametrize("cast", RELEASES_IN_PLAY[1:], indirect=True)
async def test_a_slow_match_a_link_a_wait_and_a_tournament_go_on(cast, idle_bot):
    (hand,) = as_released(next(filter(move_buttons, map(hand_message, cast.cousins))))
    link = link_in(cast.host.chat.find(button="Start"))
    await idle_bot.start(quick_seconds=0.05)

    await hand.chat.user.tap(hand, move_buttons(hand)[0])
    await hand.chat.until(lambda: cards_on(hand_message(hand.chat.user)) != cards_on(hand))
    await follow(cast.guest, link, cast.host.name)
    await cast.stranger.chat.wait_for("Your hand:")
    async with playing(*cast.entrants):
        await cast.club.wait_for("Champions")


@pytest.mark.parametrize("cast", RELEASES_IN_PLAY[2:], indirect=True)
async def test_a_pair_still_waits_together_and_a_language_stays_chosen(cast, idle_bot):
    await idle_bot.start(quick_seconds=0.05)
    await cast.partners[0].chat.wait_for(f"{cast.partners[1].name} 🤝")
    await ask(cast.abroad, "/help", Say("zh-hans").plain("command-rules"))
