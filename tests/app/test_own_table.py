"""A table's own options, latecomers, Find rivals, and phrases."""

from dataclasses import replace

from core.kinds import Kind
from tests.app.test_seating import at_lobby
from tests.end_to_end.test_talk import WOW, from_phrases
from tests.support.inviting import follow
from tests.support.players import hand_message, open_lobby, said
from tests.support.tables import last_card, resume, table_of
from tests.support.watching import MID_ROUND
from tgbot.tables import clocks


async def two_at_a_lobby(app, friends):
    host, guest = await at_lobby(app, friends[0]), await app.open(friends[1])
    await follow(friends[1], host.screen["link"])
    await guest.shows(type="lobby")
    return host, guest


async def test_the_host_sets_the_table_up_and_the_deal_waits_until_all_have_seen_it(
    bot, app, friends, monkeypatch
):
    monkeypatch.setattr(clocks, "NOTICE_GRACE_SECONDS", 600)
    ana, rui = await two_at_a_lobby(app, friends)
    table = rui.screen["table"]
    assert await rui.refused(type="set-up") == said("host-only")
    assert await rui.refused(type="set-up", option="target", value=200) == said("host-only")
    assert await ana.refused(type="set-up", option="level", value="random") == said("live-too-late")
    await rui.send(type="home")
    await rui.shows(type="home")

    choices = await ana.listed(type="set-up")
    for title in ("200", "Master", "+4 stacks"):
        assert (await ana.listed(**choices[title]["send"]))[title]["is_chosen"]
    await rui.until(lambda: [one for one in rui.all("toast") if "Target: 200" in one["text"]])
    await ana.send(type="start")
    await ana.until(lambda: said("starting-soon") in ana.screen["notice"])
    assert ana.screen["rules"] == ["Target: 200", "Computers: Master", "✅ +4 stacks"]

    await rui.send(type="show", table=table)
    await ana.shows(type="state", target=200, house_rules=["stack_fours"])


async def test_players_close_their_table_to_latecomers_and_open_it_again(bot, app, group, friends):
    lobby = await open_lobby(group, *friends[:2])
    ana = await app.open(friends[0])
    await ana.send(type="latecomers", allowed=False)
    await ana.shows(type="lobby", allows_latecomers=False)
    await friends[0].tap(lobby, "Start")
    table = (await ana.shows(type="state", allows_latecomers=False))["table"]

    eva = await app.open(friends[2], table=table)
    await eva.shows(can_join=False, allows_latecomers=None)
    assert await eva.refused(type="latecomers", allowed=True) == said("players-only")
    await ana.send(type="latecomers", allowed=True)
    await eva.shows(can_join=True)


async def test_two_friends_wait_as_a_pair_until_either_cancels(bot, app, friends):
    ana, rui = await two_at_a_lobby(app, friends)
    await ana.until(lambda: "rivals" in ana.screen["can"])
    await ana.send(type="rivals")
    for page, friend in ((ana, "Rui"), (rui, "Ana")):
        wait = await page.until(lambda page=page: page.screen.get("quick"))
        assert wait["title"] == said("quick-looking-as-pair", name=friend)
        assert (page.screen["tables"], page.all("toast")) == ([], [])

    await rui.send(type="cancel")
    (toast,) = await ana.until(lambda: ana.all("toast"))
    assert toast["text"].startswith("Your partner is no longer waiting")
    await ana.shows(quick=None)


async def test_a_pairs_rematch_is_not_shown_to_their_rivals(idle_bot, app, friends):
    table = table_of(friends[0].chat, last_card(friends))
    table = replace(table, kind=Kind.QUICK, opener=None, paired_sides=(0, 1))
    await resume(idle_bot, table, friends, **app.settings)
    ana, rui, eva = [await app.open(one) for one in friends[:3]]
    await ana.play_out()

    await ana.send(type="rematch")
    await eva.until(
        lambda: (ending := eva.screen.get("ending")) and ending["rematch_by"] == ["Ana"]
    )
    await rui.send(type="front", front=True)
    await rui.settled()
    assert rui.screen["over"]
    assert not [one for one in rui.all("state") if one["ending"] and one["ending"]["rematch_by"]]


async def test_phrases_cross_between_app_and_chat_in_each_readers_language_unless_muted(
    seated, app, friends
):
    friends[1].language = "es"
    await seated(MID_ROUND)
    ana, rui, eva = [await app.open(one) for one in friends[:3]]
    await eva.send(type="mute", muted=True)
    await eva.shows(is_muted=True)

    await from_phrases(tiago := friends[3], WOW)
    await ana.until(lambda: ana.all("reaction"))
    await eva.send(type="react", emoji="🤝")
    await rui.until(lambda: rui.all("reaction")[1:])
    await eva.settled()
    assert ana.all("reaction")[0]["text"] == "Wow"
    assert rui.all("reaction")[1]["text"] == "Buena partida"
    assert [one["seat"] for one in eva.all("reaction")] == [2]

    await ana.play("R1")
    await tiago.chat.until(lambda: "🤝 Good game" in hand_message(tiago).text)
