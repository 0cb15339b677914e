"""A double tap is one tap. The window is a minute here, so every next tap falls within it."""

from tests.core.notation import position
from tests.support.players import ask, make_move, press_ultima, said, turn_of
from tests.support.tables import finish_match, sit_down, stored_counts, stored_table

GUARDED = {"double_tap_seconds": 60}
IGNORED = said("double-tap")


async def test_a_skip_between_two_plays_no_second_card_but_ultima_is_heard(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    game = position(top="R7", hands=["RS R2", "B1 B2"], teams=(0, 1))
    await sit_down(idle_bot, group, game, [ana, rui], **GUARDED)
    first = await make_move(ana, "🔴⊘")
    assert (await ana.tap(await turn_of(ana), "🔴2")).text == first.text == said("ultima-now")
    assert await press_ultima(ana) == said("ultima-called")
    assert await stored_counts(idle_bot) == [1, 2]


async def test_invite_friends_does_not_become_stand_up(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(**GUARDED)
    await ana.tap(await ask(ana, "/start", button="Invite friends"), "Invite friends")
    assert (await ana.tap(await ana.chat.wait_for(button="Stand up"), "Stand up")).text == IGNORED
    assert (await stored_table(idle_bot)).seated == (ana.id,)


async def test_no_teams_is_not_undone_though_a_button_that_stayed_works(idle_bot, group, friends):
    ana = friends[0]
    await idle_bot.start(**GUARDED)
    lobby = await ask(ana, "/play", to=group, button="No teams")
    await ana.tap(lobby, "No teams")
    await group.wait_for(button="In pairs")
    assert (await ana.tap(lobby, "In pairs")).text == IGNORED
    await ana.tap(lobby, "Start")
    assert (await stored_table(idle_bot)).match.public.teams == (0, 1)


async def test_join_does_not_start_a_rematch(idle_bot, group, friends):
    ana, rui = friends[:2]
    await finish_match(idle_bot, group, [ana, rui, None, None])
    await idle_bot.restart(**GUARDED)
    await ana.tap(group.find(button="Rematch"), "Rematch")
    await rui.tap(await rui.chat.wait_for(button="Join"), "Join")
    second = await rui.tap(await rui.chat.wait_for(button="Start"), "Start")
    assert second.text == said("seated")
    assert (await stored_table(idle_bot)).is_lobby
