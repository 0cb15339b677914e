"""The app and the chats call the same actions, so each request comes to the same in both."""

from dataclasses import replace

import pytest

from tests.support.players import ask, make_move, play_together, said, set_options
from tests.support.tables import last_card, record_of, resume, sit_down, stored_table, table_of
from tests.support.watching import MID_ROUND, all_retired


@pytest.mark.parametrize("has_moved", [False, True])
@pytest.mark.parametrize("where", ["chat", "app"])
async def test_leaving_a_private_match_is_a_loss_once_they_have_moved(
    idle_bot, app, friends, where, has_moved
):
    ana = friends[0]
    await sit_down(idle_bot, ana.chat, MID_ROUND, [ana, None, None, None], **app.settings)
    if has_moved:
        await make_move(ana, "Draw")
    if where == "app":
        page = await app.open(ana)
        assert page.screen["has_stake"] is has_moved
        await page.send(type="leave")
        await page.shows(type="home")
        await page.close()
    else:
        question = said("ask-leave" if has_moved else "ask-leave-free", name="Ana")
        await ana.tap(await ask(ana, "/leave", question), "Leave")
        await ana.chat.wait_for(said("you-left" if has_moved else "you-left-free"))
    await all_retired(idle_bot)
    assert await record_of(idle_bot, ana) == (int(has_moved), 0)


async def test_a_guest_takes_the_seat_that_a_rematch_keeps_for_them(
    idle_bot, app, telegram, group, friends
):
    ana, guest = friends[0], telegram.person("Zé", started=True)
    await idle_bot.start(**app.settings)
    await set_options(ana, group, guests=True)
    await idle_bot.stop()
    table = table_of(group, last_card([ana, guest, None, None]))
    options = replace(table.options, allows_guests=True)
    table = replace(table, options=options, guests=frozenset([guest.id]))
    await resume(idle_bot, table, [ana, guest], **app.settings)
    result, _ = await play_together(ana, guest)
    await ana.tap(result, "Rematch")

    page = await app.open(guest)
    assert "join" in (await page.shows(type="lobby"))["can"]
    await page.send(type="join")
    await page.shows(type="lobby", seat=1)
    assert (await stored_table(idle_bot)).guests == {guest.id}
