"""Who may set the house rules, and when they apply."""

from core.rules import HouseRules
from tests.core.notation import position
from tests.support.players import SAY, ask, deal, make_move, open_lobby, said, set_option, turn_of
from tests.support.tables import sit_down, stored_counts, stored_table

NO_BLUFFING = said("rule-no-bluffing-explained")
OTHERS = ["R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]


async def rules_in(chat, person):
    return (await ask(person, "/rules", said("rules"), to=chat)).text


async def test_only_admins_set_a_groups_rules_which_the_lobby_and_the_rules_then_show(
    bot, group, friends
):
    ana, rui = friends[:2]
    lobby = await open_lobby(group, rui)
    assert said("house-rules") not in lobby.text + await rules_in(group, rui)
    settings = await ask(ana, "/settings", to=group, anonymously=True)
    assert await set_option(rui, settings, "target", 500) == said("admins-only")
    assert await set_option(ana, settings, "no_bluffing", True) == said("saved")
    await group.until(lambda: NO_BLUFFING in lobby.text and f"✅ {NO_BLUFFING}" in settings.text)
    assert await set_option(rui, settings, "no_bluffing", False) == said("admins-only")
    assert NO_BLUFFING in await rules_in(group, rui)
    assert (await stored_table(bot)).options.rules == HouseRules(no_bluffing=True)

    await set_option(ana, settings, "no_bluffing", False)
    await group.until(lambda: said("house-rules") not in lobby.text)


async def test_a_match_keeps_the_rules_that_it_started_with(idle_bot, group, friends):
    ana = friends[0]
    await sit_down(idle_bot, group, position(top="R7", hands=["R2", *OTHERS]), friends)
    before = await stored_table(idle_bot)
    settings = await ask(ana, "/settings", to=group)
    for option, value in [("no_bluffing", True), ("pace", "fast"), ("level", "master")]:
        await set_option(ana, settings, option, value)
    assert await stored_table(idle_bot) == before
    assert NO_BLUFFING not in await rules_in(group, ana)


async def test_in_private_each_sets_their_own_and_no_groups(bot, group, friends):
    ana, rui = friends[:2]
    await set_option(rui, await ask(rui, "/settings"), "no_bluffing", True)
    assert NO_BLUFFING in await rules_in(rui.chat, rui)
    assert NO_BLUFFING not in await rules_in(ana.chat, ana)
    assert NO_BLUFFING not in (await open_lobby(group, rui)).text


async def test_a_relaxed_turn_is_ten_minutes(idle_bot, group, friends):
    ana = friends[0]
    await idle_bot.start(turn_seconds=45, challenge_seconds=45)
    await set_option(ana, await ask(ana, "/settings", to=group), "pace", "relaxed")
    await deal(group, ana)
    assert said("minutes", minutes=10) in (await turn_of(ana)).text


async def test_with_stacking_a_plus_four_answers_a_debt(idle_bot, group, friends):
    ana, rui, eva, _ = friends
    game = position(top="R7", hands=["R+2 B2 G9", "W4 B1 G1", *OTHERS[1:]], stack_fours=True)
    await sit_down(idle_bot, group, game, friends)
    await make_move(ana, "🔴+2")
    await make_move(rui, "🌈+4🔷")
    assert (await turn_of(eva)).labels == ["Draw 6", SAY, "Última"]


async def test_with_seven_zero_a_seven_has_a_button_for_each_other_player(idle_bot, group, friends):
    game = position(top="R5", hands=["R7 B2 G9", *OTHERS], seven_zero=True)
    await sit_down(idle_bot, group, game, friends)
    assert len([one for one in (await turn_of(friends[0])).labels if "🔴7" in one]) == 3
    await make_move(friends[0], "Tiago")
    assert await stored_counts(idle_bot) == [3, 3, 3, 2]


async def test_the_rules_follow_the_table_and_lead_to_a_match(bot, telegram, group, friends):
    ana, rui, newcomer = *friends[:2], telegram.person("Zé")
    alone = await ask(ana, "/rules", said("rules-no-clock"))
    await ana.tap(alone, "Play")
    await ana.chat.wait_for("Your hand:")

    newcomer.join(group)
    rules = await ask(newcomer, "/rules", "60 s a turn", to=group)
    newcomer.follow((await newcomer.tap(rules, "Play")).url)
    lobby = await group.wait_for("Zé", button="Start")
    await rui.tap(rules, "Play")
    await newcomer.tap(await group.wait_for(button="Start", after=lobby), "No teams")
    await ask(rui, "/rules", said("rules-individual"), to=group)
    await ask(newcomer, "/rules", "60 s a turn")
