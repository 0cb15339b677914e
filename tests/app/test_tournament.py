from tests.support.players import said
from tests.support.tournaments import sign_up


async def test_an_open_page_is_dealt_each_round_and_told_what_comes_next(bot, app, group, friends):
    ana = friends[0]
    board = await sign_up(group, ana, rounds=2)
    await ana.tap(board, "🤖 Add computers")
    page = await app.open(ana)
    await ana.tap(board, "Start")
    await page.shows(over=False)
    await ana.tap(await group.wait_for(button="⏸ Pause"), "⏸ Pause")

    assert not (await page.play_out())["ending"]["can_rematch"]
    await page.until(lambda: page.screen["ending"]["next"] == said("tournament-paused"))
    await ana.tap(await group.wait_for("Paused until"), "▶️ Go on")
    assert (await page.shows(over=False))["hand"]
    await page.play_out()
    await page.until(lambda: "Your final place: " in (page.screen["ending"]["next"] or ""))
