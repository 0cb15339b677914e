"""From /play to the deal."""

import asyncio

import pytest

from core.lobby import Lobby
from tests.core.notation import position
from tests.support.players import ask, deal, hand_message, open_lobby, said
from tests.support.tables import (
    open_tables,
    record_of,
    running_out,
    sit_down,
    stored_table,
    table_of,
)
from tgbot.chat.table.screens.scene import TEAM_MARKS
from tgbot.tables.view import Clock

STAND = said("button-stand")
MORE, FEWER = "+ 🤖", "− 🤖"


async def seats(bot, *people):
    """The names in the lobby's seats, with None for a computer's."""
    names = {person.id: person.name for person in people}
    return [one and names[one] for one in (await stored_table(bot)).lobby.seats]


async def tap_when_shown(person, lobby, label):
    """For the buttons whose meaning changes with each tap."""
    before = (await lobby.chat.wait_for(button=label)).keyboard
    await person.tap(lobby, label)
    await lobby.chat.until(lambda: lobby.keyboard != before)


async def test_people_sit_in_order_and_nothing_starts_until_one_of_them_says_so(
    bot, telegram, group, friends
):
    lobby, fifth = await open_lobby(group, *friends), telegram.person("Zé", started=True)
    fifth.join(group)
    assert await group.wait_for("Tiago") is lobby
    assert (await friends[1].tap(lobby, "Join")).text == said("refused-already-seated")
    assert (await fifth.tap(lobby, "Join")).text == said("refused-table-full")
    assert (await fifth.tap(lobby, "Start")).text == said("join-first")
    assert await seats(bot, *friends) == ["Ana", "Rui", "Eva", "Tiago"]
    await friends[3].tap(lobby, "Start")
    await group.wait_for("On the table:")
    await group.until(lambda: not lobby.buttons)


async def test_join_tapped_twice_seats_once_and_start_tapped_twice_deals_once(bot, group, friends):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, ana)
    await ask(rui, "/start")
    joins = await asyncio.gather(rui.tap(lobby, "Join"), rui.tap(lobby, "Join"))
    assert {answer.text for answer in joins} == {said("seated"), said("refused-already-seated")}
    starts = await asyncio.gather(ana.tap(lobby, "Start"), rui.tap(lobby, "Start"))
    assert {answer.text for answer in starts} == {said("dealt"), said("already-started")}
    match = (await stored_table(bot)).match
    assert [match.person_playing(seat) for seat in range(4)] == [ana.id, rui.id, None, None]


async def test_someone_who_never_opened_the_bot_is_seated_when_they_follow_the_link(
    bot, telegram, group, friends
):
    ana, newcomer = friends[0], telegram.person("Zé")
    newcomer.join(group)
    lobby = await open_lobby(group, ana)
    answer = await newcomer.tap(lobby, "Join")
    assert f"t.me/{telegram.bot.username}?start=" in answer.url
    assert await seats(bot, ana) == ["Ana", None, None, None]
    newcomer.follow(answer.url)
    await newcomer.chat.wait_for(said("seated"))
    assert await group.wait_for("Zé") is lobby

    stranger = telegram.person("Nuno")
    stranger.follow(answer.url)
    await stranger.chat.wait_for(said("not-a-member"))
    assert await seats(bot, ana, newcomer) == ["Ana", "Zé", None, None]


async def test_an_opener_whom_the_bot_cannot_write_to_is_asked_to_join(bot, telegram, group):
    newcomer = telegram.person("Zé")
    newcomer.join(group)
    await ask(newcomer, "/play", said("tap-join", name="Zé"), to=group)
    assert await seats(bot) == [None] * 4


@pytest.mark.parametrize("mask", ["anonymously", "as_channel"])
async def test_a_masked_opener_gets_a_lobby_but_no_seat(bot, group, friends, mask):
    await ask(friends[0], "/play", to=group, button="Join", **{mask: True})
    assert await seats(bot) == [None] * 4


async def test_people_change_sides_and_stand_up_and_the_last_to_go_closes_it(bot, group, friends):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, ana, rui)
    await rui.tap(lobby, TEAM_MARKS[0])
    assert await seats(bot, ana, rui) == ["Ana", None, "Rui", None]
    await ana.tap(lobby, STAND)
    assert await seats(bot, rui) == [None, None, "Rui", None]
    rui.say("/leave", to=group)
    assert await group.wait_for(said("closed-deserted")) is lobby
    assert not lobby.buttons


async def test_it_switches_to_each_for_themselves_with_computers_as_wanted(bot, group, friends):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, ana)
    await tap_when_shown(ana, lobby, said("button-individual"))
    assert await seats(bot, ana) == ["Ana", None]
    assert FEWER not in lobby.labels
    for label in (MORE, MORE, MORE, FEWER):
        await tap_when_shown(ana, lobby, label)
    assert (await rui.tap(lobby, MORE)).text == said("join-first")
    await ana.tap(lobby, "Start")
    assert (await stored_table(bot)).match.game.teams == (0, 1, 2, 3)


async def test_five_cannot_switch_to_pairs(bot, telegram, group, friends):
    fifth = telegram.person("Zé", started=True)
    fifth.join(group)
    lobby = await open_lobby(group, *friends, fifth, command="/play individual")
    answer = await fifth.tap(lobby, said("button-pairs"))
    assert answer.text == said("refused-too-many-for-pairs")


async def test_in_private_individual_asks_how_many_computers_first(bot, friends):
    ana = friends[0]
    lobby = await ask(ana, "/play Individual", button="Start")
    await tap_when_shown(ana, lobby, FEWER)
    await ana.tap(lobby, "Start")
    await ana.chat.until(lambda: hand_message(ana) and lobby.deleted)
    assert (await stored_table(bot)).match.game.teams == (0, 1, 2)


async def test_an_idle_lobby_expires_and_frees_the_group_and_its_people(idle_bot, group, friends):
    ana = friends[0]
    table = table_of(group, Lobby(seats=(ana.id, None, None, None)))
    await idle_bot.store(running_out(table, Clock.LOBBY), ana)
    await idle_bot.start()
    await group.wait_for(said("closed-expired"))
    assert "Ana" in (await open_lobby(group, ana)).text


async def test_a_second_play_brings_the_lobby_down_and_opens_no_other(bot, group, friends):
    old = await open_lobby(group, friends[0])
    await ask(friends[1], "/play", to=group, button="Join")
    await group.until(lambda: old.deleted)
    assert (await stored_table(bot)).seated == (friends[0].id,)


class TestOneSeatEach:
    async def test_joining_two_lobbies_at_once_gives_one_seat_and_says_why(
        self, bot, telegram, group, friends
    ):
        ana, rui, eva, _ = friends
        lobbies = [
            await open_lobby(group, ana),
            await open_lobby(telegram.group("Work", friends), rui),
        ]
        await ask(eva, "/start")
        answers = await asyncio.gather(*(eva.tap(lobby, "Join") for lobby in lobbies))
        assert {answer.text for answer in answers} == {said("seated"), said("seated-elsewhere")}
        assert [eva.id in table.seated for table in await open_tables(bot)].count(True) == 1

    async def test_no_private_match_starts_over_a_running_clock(self, bot, group, friends):
        await deal(group, friends[0])
        await ask(friends[0], "/play", said("playing-people"))
        assert (await stored_table(bot)).group

    async def test_a_private_match_waits_while_its_player_is_with_people(
        self, idle_bot, group, friends
    ):
        ana, rui = friends[:2]
        game = position(top="R7", hands=["R1 R2", "B1", "B2", "B3"])
        await sit_down(idle_bot, rui.chat, game, [rui, None, None, None])
        await deal(group, ana, rui)
        await ask(rui, "/play", "Your hand: 🔴1 🔴2\n")
        assert [rui.id in table.seated for table in await open_tables(idle_bot)] == [True, True]
        assert await record_of(idle_bot, rui) == (0, 0)


async def test_a_name_and_a_groups_title_reach_the_chats_as_text(bot, telegram):
    person = telegram.person("1.1.1.1", started=True)
    group = telegram.group("#spam 8.8.8.8", [person])
    await deal(group, person)
    await person.chat.wait_for("spam")
    messages = [*group.from_bot, *person.chat.from_bot]
    assert any("1․1.1.1" in message.text for message in messages)
    assert not {one["type"] for message in messages for one in message.entities} & {
        "url",
        "hashtag",
    }
