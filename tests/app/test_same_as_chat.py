"""The app and the chats call the same actions, so each request comes to the same in both."""

import pytest

from tests.support.players import ask, make_move, said
from tests.support.tables import record_of, sit_down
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
