"""Find rivals, and whom the queue keeps apart."""

import json

import pytest

from tests.end_to_end.test_owners import forget
from tests.end_to_end.test_quick import MOMENT, hands_of, wait
from tests.end_to_end.test_reports import report
from tests.support.inviting import invite, lobby_of
from tests.support.players import ask, said, set_options
from tests.support.tables import finish_match, open_tables, skip_to_result, stored_table
from tgbot.chat.buttons import FindRivals

FIND = "Find rivals"


async def queue_as_pair(host, friend):
    """Returns the message that shows each one's wait."""
    await invite(host, friend)
    await host.tap(await lobby_of(host, button=FIND), FIND)
    return await waits_of(host, friend)


async def waits_of(*pair):
    return [
        await one.chat.wait_for(said("quick-looking-as-pair", name=other.name), button="Cancel")
        for one, other in (pair, pair[::-1])
    ]


def sides(table):
    players = table.match.players
    return {frozenset(one.id for one in players if one.seat % 2 == side) for side in (0, 1)}


def pairs(*people):
    return {frozenset(one.id for one in two) for two in people}


async def test_two_pairs_meet_and_each_has_a_rematch_of_its_own(bot, friends):
    ana, rui, eva, tiago = friends
    await queue_as_pair(ana, rui)
    assert await rui.chat.wait_for(said("closed-queued"))
    await invite(eva, tiago)
    await eva.tap(await lobby_of(eva, button=FIND), FIND)
    await hands_of(*friends)
    assert sides(await stored_table(bot)) == pairs((ana, rui), (eva, tiago))

    _, result, *_ = await skip_to_result(bot, *friends)
    await rui.tap(result, "Rematch")
    assert (await stored_table(bot)).everyone == {ana.id, rui.id}
    await ana.tap(await ana.chat.wait_for("wants a rematch", button="Join"), "Join")
    await ana.tap(await lobby_of(ana, button=FIND), FIND)
    await waits_of(ana, rui)


async def test_a_rematch_queues_alone_whoever_has_lost_their_friend(idle_bot, olga, friends):
    ana, rui, eva, tiago = friends
    await idle_bot.start(owners=str(olga.id))
    await queue_as_pair(ana, rui)
    await wait(eva)
    tiago.say("/quick")
    await hands_of(*friends)
    result, *_ = await skip_to_result(idle_bot, *friends)
    await ask(olga, f"/ban {rui.id}", "Banned")
    assert (await ana.tap(result, "Rematch")).text == said("quick-queued")


async def test_a_pair_stays_together_over_a_restart_and_meets_two_single_players(bot, friends):
    ana, rui, eva, tiago = friends
    await wait(eva)
    await queue_as_pair(ana, rui)
    await bot.restart()
    tiago.say("/quick")
    await hands_of(*friends)
    assert sides(await stored_table(bot)) == pairs((ana, rui), (eva, tiago))


async def test_a_pair_that_nobody_joins_plays_two_computers(idle_bot, friends):
    ana, rui = friends[:2]
    await idle_bot.start(quick_seconds=MOMENT, think_seconds=60)
    await invite(ana, rui)
    await ana.tap(await lobby_of(ana, button=FIND), FIND)
    await hands_of(ana, rui)
    assert sides(await stored_table(idle_bot)) == pairs((ana, rui), ())


@pytest.mark.parametrize("how", ["host cancels", "guest cancels", "forget", "ban"])
async def test_when_one_stops_waiting_so_does_the_other_and_is_told(idle_bot, olga, friends, how):
    await idle_bot.start(owners=str(olga.id))
    waits = await queue_as_pair(*friends[:2])
    place = int(how != "host cancels")
    goes, stays = friends[place], friends[1 - place]
    if how == "forget":
        await forget(goes)
    elif how == "ban":
        await ask(olga, f"/ban {goes.id}", "Banned")
    else:
        assert (await goes.tap(waits[place], "Cancel")).text == said("quick-cancelled")
    await stays.chat.wait_for(said("quick-forsaken"), after=waits[1 - place])
    assert said("quick-waiting", count=1) in (await wait(friends[2])).text


async def test_an_export_tells_of_the_pair_without_the_friends_id(bot, friends):
    ana, rui = friends[:2]
    await queue_as_pair(ana, rui)
    file = (await ask(ana, "/export", said("export"))).document
    assert json.loads(file)["quick_waits"][0]["as_a_pair"]
    assert str(rui.id).encode() not in file


async def test_it_is_for_the_host_of_just_two_people(bot, friends):
    ana, rui, eva, _ = friends
    await invite(ana, rui)
    data = FindRivals((await stored_table(bot)).id).data
    theirs = await lobby_of(rui)
    assert FIND not in theirs.labels
    assert (await rui.send_data(theirs, data)).text == said("host-only")
    await invite(ana, eva)
    lobby = await lobby_of(ana, "Eva")
    assert FIND not in lobby.labels
    assert (await ana.send_data(lobby, data)).text == said("rivals-need-two")


async def test_a_friend_who_is_waiting_already_keeps_their_place_and_the_lobby_stays(bot, friends):
    ana, rui = friends[:2]
    await set_options(ana, ana.chat, pace="slow")
    await invite(ana, rui)
    await wait(rui)
    assert (await ana.tap(await lobby_of(ana, button=FIND), FIND)).text == said("rivals-busy")
    assert (await stored_table(bot)).seated == (ana.id, rui.id)


@pytest.mark.parametrize("has_owners", [True, False])
async def test_someone_reported_is_not_dealt_in_with_their_reporter_again(
    idle_bot, telegram, olga, group, friends, has_owners
):
    ana, rui, eva, tiago = friends
    settings = {"think_seconds": 60} | ({"owners": str(olga.id)} if has_owners else {})
    await finish_match(idle_bot, group, friends, **settings)
    assert await report(ana, "Rui") == said("report-sent" if has_owners else "report-noted")
    await idle_bot.restart(**settings)
    for one in friends:
        waiting = await wait(one)
    assert said("quick-waiting", count=4) in waiting.text

    late = telegram.person("Zé", started=True)
    await ask(late, "/quick", "Your hand:")
    assert set((await stored_table(idle_bot)).seated) == {ana.id, eva.id, tiago.id, late.id}
    await idle_bot.restart(**settings, quick_seconds=MOMENT)
    await rui.chat.wait_for(said("quick-filled", count=3))
    assert len(await open_tables(idle_bot)) == 2
