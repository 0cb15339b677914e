from tests.support.tournaments import sign_up


async def test_an_open_page_is_dealt_each_round_of_a_tournament(bot, app, group, friends):
    ana = friends[0]
    board = await sign_up(group, ana, rounds=2)
    await ana.tap(board, "🤖 Add computers")
    page = await app.open(ana)
    await ana.tap(board, "Start")
    await page.shows(over=False)
    await ana.tap(await group.wait_for(button="⏸ Pause"), "⏸ Pause")

    assert not (await page.play_out())["ending"]["can_rematch"]
    await ana.tap(await group.wait_for("Paused until"), "▶️ Go on")
    assert (await page.shows(over=False))["hand"]
