"""Setting up one table, in a group and among friends, and keeping latecomers out."""

from dataclasses import replace

from core.options import Pace
from core.rules import ONE_ROUND, HouseRules
from tests.support.inviting import invite, lobby_of
from tests.support.players import ask, deal, open_lobby, said, set_option, set_options, set_up
from tests.support.tables import finish_match, open_tables, skip_to_result, stored_table

SAVED = said("saved-for-this-table")


async def test_whoever_opens_a_groups_lobby_sets_it_up_for_that_table_and_its_rematch(
    bot, group, friends
):
    ana, rui, eva = friends[:3]
    lobby = await open_lobby(group, rui, eva)
    usual = set(lobby.labels[2:])
    assert await set_up(eva, lobby, "target", 500) == said("set-up-opener")
    for option, value in [("target", ONE_ROUND), ("pace", "relaxed"), ("stack_fours", True)]:
        assert await set_up(rui, lobby, option, value) == SAVED
        assert usual <= set(lobby.labels)
    await group.wait_for(said("rule-stack-fours-explained"))
    await rui.tap(lobby, "Start")
    await eva.chat.wait_for("Your hand:")
    chosen = (await stored_table(bot)).options
    assert (chosen.rules, chosen.pace) == (HouseRules(ONE_ROUND, stack_fours=True), Pace.RELAXED)

    result, _ = await skip_to_result(bot, rui, eva)
    await rui.tap(result, "Rematch")
    assert (await stored_table(bot)).options == chosen
    await set_options(ana, group, guests=True)
    assert (await stored_table(bot)).options == replace(chosen, allows_guests=True)
    assert "0 of 5" in (await ask(ana, "/settings", to=group)).text


async def test_admins_can_keep_that_to_themselves(bot, group, friends):
    ana, rui = friends[:2]
    await set_options(ana, group, arrangers=True)
    lobby = await open_lobby(group, rui)
    assert await set_up(rui, lobby, "target", 500) == said("set-up-admins")
    assert await set_up(ana, lobby, "target", 200) == SAVED
    assert await set_up(rui, lobby, "target", 500) == said("set-up-admins")
    assert (await stored_table(bot)).options.rules.target == 200


async def test_a_guest_is_shown_a_change_before_the_deal_even_across_a_restart(idle_bot, friends):
    ana, rui = friends[:2]
    await idle_bot.start(break_seconds=60)
    await invite(ana, rui)
    assert said("button-set-up") not in (await lobby_of(rui)).labels
    lobby = await lobby_of(ana)
    await set_up(ana, lobby, "target", 500)
    assert (await ana.tap(lobby, "Start")).text == said("starting-soon")
    theirs = await rui.chat.wait_for(said("starting-soon"))
    assert said("options-changed", changes="Target: 500") in theirs.text
    assert (await stored_table(idle_bot)).is_lobby

    await idle_bot.restart(break_seconds=0)
    assert "to 500" in (await rui.chat.wait_for("Your hand:")).text


async def test_a_pace_that_would_give_a_player_two_live_seats_is_refused(bot, group, friends):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, ana, rui)
    assert await set_up(ana, lobby, "pace", "slow") == SAVED
    await invite(rui)
    assert await set_up(ana, lobby, "pace", "fast") == said("pace-clash")
    assert sum(table.is_slow for table in await open_tables(bot)) == 1


async def test_the_admins_take_over_even_where_the_pace_cannot_follow(bot, group, friends):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, rui)
    await set_up(rui, lobby, "pace", "slow")
    await invite(rui)
    settings = await ask(ana, "/settings", to=group)
    assert await set_option(ana, settings, "arrangers", True) == said("saved-for-later")
    assert await set_up(rui, lobby, "pace", "relaxed") == said("set-up-admins")


async def test_asking_again_shows_the_lobby_whose_pace_they_have_set(bot, group, friends):
    ana, rui = friends[:2]
    await set_up(ana, await open_lobby(group, ana), "pace", "slow")
    await open_lobby(group, ana)
    link = await invite(rui)
    await set_up(rui, await lobby_of(rui), "pace", "slow")
    assert await invite(rui) == link
    assert len(await open_tables(bot)) == 2


async def test_a_banned_opener_sets_nothing_up(idle_bot, olga, group, friends):
    rui = friends[1]
    await idle_bot.start(owners=str(olga.id))
    lobby = await open_lobby(group, rui, friends[0])
    await ask(olga, f"/ban {rui.id}", "Banned")
    assert await set_up(rui, lobby, "target", 500) == said("banned")


async def test_someone_offered_a_rematch_is_told_what_has_changed(idle_bot, group, friends):
    ana, rui = friends[:2]
    hers, _ = await finish_match(idle_bot, group, [ana, rui, None, None])
    await ana.tap(hers, "Rematch")
    await set_up(ana, await group.wait_for(button="Start"), "target", 500)
    await rui.chat.wait_for(said("options-changed", changes="Target: 500"), button="Join")


async def test_a_table_of_ones_own_has_no_pace_to_set(bot, friends):
    ana = friends[0]
    lobby = await ask(ana, "/play individual", button="Start")
    await ana.tap(lobby, said("button-set-up"))
    await ana.chat.wait_for(button="🏁 Target")
    assert "⏱ Pace" not in lobby.labels
    assert await set_up(ana, lobby, "level", "master") == SAVED
    await ana.tap(lobby, "Start")
    assert (await stored_table(bot)).match.level.value == "master"


async def test_players_close_their_table_to_latecomers(idle_bot, group, friends):
    ana, rui = friends[:2]
    await idle_bot.start(think_seconds=60)
    table = await deal(group, ana)
    join, close = table.button("Join"), said("button-no-latecomers")
    assert (await rui.tap(table, close)).text == said("players-only")
    await ana.tap(table, close)
    await group.until(lambda: "Join" not in table.labels)
    assert (await rui.tap(table, join)).text == said("no-latecomers")

    await ana.tap(table, said("button-allow-latecomers"))
    await rui.tap(await group.wait_for("On the table:", button="Join"), "Join")
    await rui.chat.wait_for("Your hand:")


async def test_each_page_of_the_settings_leads_back_and_none_offers_random(bot, friends):
    ana = friends[0]
    settings = await ask(ana, "/settings")
    menu, offered = list(settings.labels), []
    for page in menu:
        await ana.tap(settings, page)
        await ana.chat.wait_for(button=said("button-page-back"))
        offered += settings.labels
        await ana.tap(settings, said("button-page-back"))
        await ana.chat.until(lambda: list(settings.labels) == menu)
    assert "Master" in offered
    assert said("computers-random") not in offered
    assert await set_option(ana, settings, "level", "master") == said("saved")
