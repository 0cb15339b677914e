"""From the home screen to a table, and who may look at which."""

import asyncio
import json
from dataclasses import replace

from core.rules import ONE_ROUND
from tests.end_to_end.test_slow_pace import A_DAY_A_TURN, put_down, slow_table  # noqa: F401
from tests.support import tournaments
from tests.support.inviting import follow
from tests.support.players import ask, make_move, open_lobby, said, set_option, set_options
from tests.support.tables import last_card, record_of, resume, stored_table, table_of
from tests.support.watching import MID_ROUND, all_retired, eventually


async def at_lobby(app, host, **options):
    page = await app.open(host)
    await page.send(type="invite", **options)
    await page.shows(type="lobby")
    return page


async def test_a_whole_match_against_computers_costs_no_message(bot, app, telegram, friends):
    ana = friends[0]
    await set_options(ana, ana.chat, target=ONE_ROUND)
    page = await app.open(ana)
    await page.shows(type="home", name="Ana", tables=[])
    earlier = list(ana.chat.from_bot)

    await page.send(type="play")
    first = await page.play_out()
    await page.until(lambda: page.screen["ending"]["gains"])
    await page.send(type="rematch")

    assert (await page.shows(over=False))["table"] != first["table"]
    assert ana.chat.from_bot == earlier
    await page.close()
    await ana.chat.wait_for("Your hand:")
    assert not ana.chat.find(button="Rematch")


async def test_alone_they_choose_their_computers_and_can_leave_at_no_cost(bot, app, friends):
    page = await app.open(friends[0])
    await page.send(type="play", individual=True)
    await page.shows(type="lobby", can=["start", "mode", "computers", "leave", "set-up"])

    await page.send(type="computers", count=9)
    await page.send(type="start")
    assert len((await page.shows(type="state"))["seats"]) == 10
    await page.send(type="leave")

    await page.shows(type="home", tables=[])
    await all_retired(bot)
    assert await record_of(bot, friends[0]) == (0, 0)


async def test_an_invitation_brings_a_friends_open_page_to_the_table(bot, app, friends):
    ana, rui = await at_lobby(app, friends[0]), await app.open(friends[1])

    await follow(friends[1], ana.screen["link"])
    await rui.shows(type="lobby", seat=1, can=["leave"])
    assert await rui.refused(type="start") == said("host-only")
    assert await rui.refused(type="remove", seat=0) == said("host-only")
    await ana.send(type="start")

    assert len((await rui.shows(type="state", kind="invited", seat=1))["hand"]) >= 7


async def test_a_guest_who_is_put_out_is_sent_home(bot, app, friends):
    ana = await at_lobby(app, friends[0])
    await follow(friends[1], ana.screen["link"])
    rui = await app.open(friends[1])
    assert await ana.refused(type="remove", seat=9) == said("kick-not-seated")

    await ana.send(type="remove", seat=1)

    await rui.shows(type="home")
    assert [one["text"] for one in rui.all("toast")] == [f"Ana's table\n{said('app-removed')}"]
    [listed] = rui.screen["tables"]
    assert (listed["text"], listed["can_show"], listed["names"]) == (said("app-removed"), False, [])
    assert await rui.refused(type="show", table=ana.screen["table"]) == "That table has closed."


async def test_four_who_wait_for_a_quick_match_are_dealt_in(bot, app, friends):
    ana, *others = pages = [await app.open(person) for person in friends]
    await ana.send(type="quick")
    await ana.until(lambda: ana.screen["quick"])
    await ana.send(type="cancel")
    await ana.shows(quick=None)

    for page in others:
        await page.send(type="quick")
    await others[0].until(lambda: (others[0].screen["quick"] or {}).get("waiting") == 3)
    await ana.send(type="quick")

    states = await asyncio.gather(*(page.shows(type="state", kind="quick") for page in pages))
    assert sorted(state["seat"] for state in states) == [0, 1, 2, 3]
    assert not any(state["has_stake"] for state in states)
    assert [person.chat.from_bot for person in friends] == [[]] * 4


async def test_a_seat_needs_a_chat_to_fall_back_on(bot, app, telegram):
    page = await app.open(telegram.person("Zé", "pt"), launch={"may_write": False})
    assert (page.frames[0]["language"], page.screen["can_be_written_to"]) == ("pt", False)
    assert "conversa privada" in await page.refused(type="play")
    assert "maumau_people 0.0" in await app.metrics()

    await page.send(type="allow")
    await page.send(type="play")

    assert (await page.shows(type="state"))["seats"][0]["name"] == "Zé"


async def test_a_member_watches_with_no_hand_and_no_say(seated, app, friends):
    await seated(MID_ROUND, [*friends[:3], None])
    ana = await app.open(friends[0])
    link = {"start_param": ana.screen["table"]}
    tiago = await app.open(friends[3], launch=link)

    await tiago.shows(role="watching", seat=None, hand=[], moves=[], ultima=None, can_join=True)
    assert await tiago.refused(turn=tiago.screen["turn"], move="R1")
    await tiago.send(type="react", emoji="😈")
    await ana.play("R1")
    await tiago.shows(top="R1")
    assert '"R2"' not in json.dumps(tiago.frames)
    assert ana.all("reaction") == []

    await tiago.send(type="join")
    await tiago.until(lambda: tiago.screen["role"] != "watching")


async def test_an_onlooker_who_leaves_the_group_is_sent_home(seated, app, telegram, group, friends):
    bot = await seated(MID_ROUND, [*friends[:3], None])
    other_group, table = telegram.group("Club", friends), await stored_table(bot)
    tiago = await app.open(friends[3], table=table.id)
    friends[3].leave(other_group)
    await ask(friends[0], "/help", to=other_group)
    await make_move(friends[0], "🔴1")
    await tiago.shows(top="R1")

    friends[3].leave(group)

    await tiago.shows(type="home")
    assert await tiago.refused(type="show", table=table.id) == said("not-a-member")


async def test_a_rematch_is_news_to_those_who_asked_to_be_told(idle_bot, app, group, friends):
    seats = [*friends[:3], None]
    table = replace(table_of(group, last_card(seats)), title="Card night")
    await resume(idle_bot, table, seats, **app.settings)
    newcomer = idle_bot.telegram.person("Zé", started=True)
    newcomer.join(group)
    await ask(newcomer, "/notify", said("notify-set", name="Zé"), to=group)
    page = await app.open(friends[0])
    await page.play_out()

    await page.send(type="rematch")

    assert await newcomer.chat.wait_for(said("notify-lobby", group="Card night"))


async def test_a_tables_id_shows_a_stranger_nothing(seated, app, telegram, friends):
    bot = await seated(MID_ROUND, [*friends[:3], None])
    private = await at_lobby(app, friends[3])
    (groups,) = (one.id for one in await bot.stored_tables() if one.group)

    page = await app.open(telegram.person("Zé", started=True), launch={"start_param": groups})

    assert page.all("toast")[0]["text"] == said("not-a-member")
    assert (
        await page.refused(type="show", table=private.screen["table"]) == "That table has closed."
    )
    assert {frame["type"] for frame in page.frames} == {"welcome", "toast", "home"}


async def test_a_member_joins_the_groups_lobby(bot, app, group, friends):
    lobby = await open_lobby(group, friends[0])
    page = await app.open(friends[1], table=(await stored_table(bot)).id)
    assert page.screen["can"] == ["join"]

    await page.send(type="join")
    await page.send(type="side", team=0)

    await page.shows(seat=2, link=None)
    await group.until(lambda: "Rui" in lobby.text)


async def test_a_slow_table_wakes_for_its_page_and_waits_beside_a_live_one(
    idle_bot,
    app,
    group,
    friends,
    put_down,  # noqa: F811
):
    table = slow_table(group, MID_ROUND, friends)
    await resume(idle_bot, table, friends, **A_DAY_A_TURN | app.settings)
    await eventually(lambda: put_down)

    rui = await app.open(friends[1])
    assert (rui.screen["table"], rui.screen["is_slow"]) == (table.id, True)
    await rui.send(type="play")
    await rui.shows(kind="solo")
    ana = await app.open(friends[0])
    await ana.play("R1")
    await rui.until(lambda: rui.screen["other"]["is_my_turn"])
    await rui.send(type="show", table=table.id)

    assert (await rui.play("R3"))["other"]["is_slow"] is False
    put_down.clear()
    await asyncio.gather(ana.close(), rui.close())
    await eventually(lambda: put_down)


async def test_a_page_follows_the_language_chosen_in_the_chat(bot, app, friends):
    page = await app.open(friends[0])

    await set_option(friends[0], await ask(friends[0], "/settings"), "language", "es")

    assert await page.until(lambda: page.all("welcome")[-1]["language"] == "es")


async def test_a_tournament_brings_its_players_pages_to_each_round(bot, app, telegram, friends):
    everyone = [
        *friends,
        *(telegram.person(name, started=True) for name in ("Zé", "Rita", "Gil", "Lia")),
    ]
    group = telegram.group("Club", everyone)
    pages = [await app.open(person) for person in everyone]
    await tournaments.start(group, *everyone, rounds=2)

    async def play_both_rounds(page):
        await page.play_out()
        await page.until(lambda: "2/2" in page.screen["title"])
        return await page.play_out()

    ended = await asyncio.gather(*map(play_both_rounds, pages))

    assert [state["ending"]["can_rematch"] for state in ended] == [False] * len(everyone)
