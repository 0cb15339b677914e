"""Tables with no group: the link, the lobby in each one's own chat, and the host."""

import asyncio
import json
import time

import pytest

from core.rules import ONE_ROUND
from storage.progress import overview
from tests.support.inviting import deal_invited, follow, invite, link_in, lobby_of
from tests.support.players import ask, said, set_option, set_options
from tests.support.tables import open_tables, record_of, skip_to_result, stored_table
from tests.support.watching import once_stored
from tgbot.chat import buttons
from tgbot.chat.buttons import InviteFriends, KickWhom, Partner
from tgbot.locales import Say
from tgbot.playground.standin.links import shared_text


async def seats_at(bot):
    return (await stored_table(bot)).lobby.seats


async def test_friends_with_no_group_play_a_rated_match_and_its_rematch(bot, telegram, friends):
    ana, rui = friends[0], telegram.person("Rui")
    await set_options(ana, ana.chat, no_bluffing=True)
    await deal_invited(ana, rui)
    await rui.chat.until(lambda: not rui.chat.find("?start="))

    results = await skip_to_result(bot, ana, rui)
    assert sorted([await record_of(bot, ana), await record_of(bot, rui)]) == [(1, 0), (1, 1)]
    async with bot.reading() as connection:
        assert (await overview.stats(connection, rui.id, bot.now())).skill.rank
    replay = await ask(rui, "/replay", ".json")
    assert {"Ana", "Rui"} <= set(json.loads(replay.document)["names"])

    await rui.tap(results[1], "Rematch")
    await ana.chat.wait_for(said("rematch-open-here", time="60 s"))
    await ana.tap(await ask(ana, "/table", said("rematch-open-here", time="60 s")), "Join")
    await ana.tap(await lobby_of(ana, "Rui · host", button="Start"), "Start")
    await rui.chat.wait_for("Your hand:")
    again = (await stored_table(bot)).match
    assert [again.player(one.id).seat for one in (ana, rui)] == [0, 1]
    assert again.game.rules.no_bluffing


async def test_the_button_opens_one_lobby_however_often_it_is_tapped(bot, friends):
    ana = friends[0]
    welcome = await ask(ana, "/start")
    await asyncio.gather(*(ana.send_data(welcome, InviteFriends().data) for _ in range(2)))
    lobby = await ask(ana, "/invite individual", said("lobby-individual"))
    assert len(await open_tables(bot)) == 1
    assert shared_text(lobby.button("Share the link").url).split()[0] == link_in(lobby)
    await ask(ana, "/table", link_in(lobby))
    await ask(ana, "/hand", link_in(lobby))
    await ask(ana, "/invite everyone", said("invite-usage"))


async def test_each_sees_the_lobby_in_their_own_language(bot, telegram):
    languages = {"Ana": "pt", "Rui": "pt-br", "Eva": "es", "Tiago": "en"}
    people = [telegram.person(name, language=code) for name, code in languages.items()]
    await invite(*people, command="/convidar")
    for person in people:
        say = Say(person.language)
        lobby = await lobby_of(person, "4. Tiago", button=say.plain("button-share"))
        assert (say.plain("button-start") in lobby.labels) == (person is people[0])


async def test_the_host_alone_chooses_sides_removes_a_guest_and_starts(bot, friends):
    ana, rui, eva, _ = friends
    link = await invite(ana, rui, eva)
    table, theirs = await stored_table(bot), await lobby_of(rui)
    for press in (buttons.Start(table.id), Partner(table.id, eva.id), KickWhom(table.id)):
        assert (await rui.send_data(theirs, press.data)).text == said("host-only")

    await ana.tap(await lobby_of(ana), "🤝 Rui")
    assert await seats_at(bot) == (ana.id, eva.id, rui.id, None)
    await ana.tap(await lobby_of(ana), "Remove a guest")
    await ana.tap(await ana.chat.wait_for(said("ask-kick-whom-host")), "Eva")
    await eva.chat.wait_for(said("guest-removed"))
    await follow(eva, link, said("barred"), button="Invite friends")
    assert await seats_at(bot) == (ana.id, None, rui.id, None)


@pytest.mark.parametrize("go", [lambda host: host.say("/leave"), lambda host: host.block()])
async def test_when_the_host_goes_a_guest_takes_over(bot, friends, go):
    ana, rui, eva, _ = friends
    link = await invite(ana, rui)
    go(ana)
    await lobby_of(rui, "Rui · host", button="Start")
    await follow(eva, link, "Rui · host")
    await rui.tap(await lobby_of(rui), "Start")
    await eva.chat.wait_for("Your hand:")


async def test_a_host_who_has_looked_away_is_told_of_an_arrival(bot, friends, monkeypatch):
    ana, rui, eva, _ = friends
    link = await invite(ana, rui)
    watched = await lobby_of(ana)
    monkeypatch.setattr("tgbot.chat.table.bell.WATCHING_SECONDS", 0)
    eva.follow(link)
    assert "Eva" in (await ana.chat.wait_for(button="Start", after=watched)).text


async def test_a_full_started_or_dead_link_says_which_and_offers_a_way_to_play(
    bot, telegram, friends
):
    ana, late = friends[0], telegram.person("Zé")
    link = await invite(*friends)
    await lobby_of(ana, said("invite-link-full"))
    await follow(late, link, said("link-full"), button="Invite friends")
    await ana.tap(await lobby_of(ana), "Start")
    await follow(late, link, said("link-started"), button="Invite friends")
    await follow(ana, link, "Your hand:")
    for person in friends:
        person.say("/end")
    await ana.chat.wait_for(said("closed-ended"))
    dead = await follow(late, link, said("link-dead"))
    await late.tap(dead, said("button-play-now"))
    await late.chat.wait_for("Your hand:")


async def test_a_host_who_waits_alone_gives_that_up_for_a_friends_link(bot, friends):
    ana, rui, eva, tiago = friends
    anas, ruis, _ = await invite(ana), await invite(rui), await invite(eva, tiago)
    await follow(rui, anas, "Ana · host")
    await follow(eva, anas, said("seated-elsewhere"))
    await follow(eva, ruis, said("link-dead"))
    seated = {table.seated for table in await open_tables(bot)}
    assert seated == {(ana.id, rui.id), (eva.id, tiago.id)}


async def test_a_tables_id_gives_no_seat_without_its_secret(bot, friends):
    ana, rui, *_ = friends
    await invite(ana)
    table = await stored_table(bot)
    for ticket in (table.id, f"{table.id}_", f"{table.id}_{'0' * 20}", f"{table.id}_é", "", "_"):
        answer = await ask(rui, f"/start invite_{ticket}", said("link-dead"))
    await ask(rui, f"/start join_{table.id}", said("invitation-needed"))
    tap = await rui.send_data(answer, buttons.Join(table.id).data)
    assert tap.text == said("invitation-needed")
    assert (await stored_table(bot)).seated == (ana.id,)


async def test_a_lobby_and_its_link_outlive_a_kill(idle_bot, new_process, friends):
    ana, rui, eva, _ = friends
    process = new_process()
    await process.start()
    link = await invite(ana, rui)
    await process.kill()
    await process.start()
    await follow(eva, link, "Ana · host")
    await lobby_of(rui, "Eva")
    await ana.tap(await lobby_of(ana, "Eva"), "Start")
    await eva.chat.wait_for("Your hand:")


async def test_the_lobby_follows_its_hosts_settings_and_nobody_elses(bot, friends):
    ana, rui, *_ = friends
    await invite(ana, rui)
    await set_options(rui, rui.chat, target=ONE_ROUND)
    await set_options(ana, ana.chat, target=500)
    await lobby_of(rui, said("option-target", value="500"))
    assert (await stored_table(bot)).options.rules.target == 500


async def test_a_slow_lobby_is_held_beside_a_live_seat(bot, friends):
    ana, rui, eva, _ = friends
    await set_options(ana, ana.chat, pace="slow")
    await ask(ana, "/play", "Your hand:")
    link = await invite(ana)
    await bot.restart()
    await invite(rui, eva)
    await follow(rui, link, "🐢 Ana's table")
    assert len(await open_tables(bot)) == 3

    await follow(eva, link, "🐢 Ana's table")
    settings = await ask(ana, "/settings", "Your settings")
    assert await set_option(ana, settings, "pace", "normal") == said("saved-for-later")
    assert len(await open_tables(bot)) == 3


async def test_a_vote_to_end_is_put_to_the_others_and_rings_once_a_round(bot, friends):
    ana, rui, *_ = friends
    await deal_invited(ana, rui)
    agree = said("button-agree")
    own = await ask(ana, "/end", button=agree)
    ballot = await rui.chat.wait_for(button=agree)
    await ana.tap(own, said("button-unvote"))
    await rui.chat.wait_for(said("vote-lapsed"))
    await ask(ana, "/end", button=agree)
    assert await rui.chat.wait_for(button=agree) is ballot

    await bot.restart()
    await rui.tap(ballot, agree)
    await ana.chat.wait_for(said("closed-ended"))
    assert await record_of(bot, ana) == (0, 0)


async def test_after_the_deal_even_the_host_needs_a_majority_to_remove_someone(bot, friends):
    ana, rui, eva, _ = friends
    await deal_invited(ana, rui, eva)
    remove = said("button-kick", name="Eva")
    await ask(ana, "/kick eva", button=remove)
    await rui.tap(await rui.chat.wait_for(button=remove), remove)
    await eva.chat.wait_for(said("you-were-excused"))
    assert not eva.chat.find(button=remove)
    await ask(ana, "/kick rui", said("kick-too-few"))


@pytest.mark.parametrize("how", ["left", "removed"])
async def test_a_guest_who_has_gone_and_is_forgotten_is_off_the_table(bot, friends, how):
    ana, rui, *_ = friends
    await invite(ana, rui)
    asker, command = (rui, "/leave") if how == "left" else (ana, "/kick Rui")
    asker.say(command)
    left = await rui.chat.wait_for(said(f"guest-{how}"))
    await rui.tap(await ask(rui, "/forget", "erase"), said("button-forget"))
    await once_stored(bot, lambda table: table.concerns | table.barred == {ana.id})
    assert not left.buttons


async def test_two_who_follow_each_others_links_at_once_sit_at_one_table(bot, friends):
    ana, rui, *_ = friends
    anas, ruis = await invite(ana), await invite(rui)
    await asyncio.gather(follow(ana, ruis), follow(rui, anas))
    assert set((await stored_table(bot)).seated) == {ana.id, rui.id}


async def test_at_the_limit_of_lobbies_the_invitation_idle_longest_makes_room(
    bot, group, friends, monkeypatch
):
    monkeypatch.setattr("tgbot.tables.opening.MAX_LOBBIES", 2)
    ana, rui, eva, tiago = friends
    _, ruis = await invite(ana), await invite(rui)
    await ask(eva, "/play", said("too-many-lobbies"), to=group)
    bot.steady = lambda: time.time() + 3600
    await ask(eva, "/play", to=group, button="Join")
    await ana.chat.wait_for(said("invite-expired"), button="Invite friends")
    await follow(tiago, ruis, "Rui · host")
