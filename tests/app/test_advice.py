"""The lesson and Hint."""

from core.actions import notation
from core.lesson import STEPS
from tests.page.scenes import ON_TURN
from tests.support.players import ask, hand_message, said
from tests.support.tables import sit_down
from tests.support.watching import MID_ROUND


async def take(page, step):
    move, before = notation(step.action), page.screen["tip"]
    await page.send(move="ultima" if move in ("call", "catch") else move, turn=page.screen["turn"])
    await page.until(lambda: page.screen["tip"] != before)


async def test_the_lesson_corrects_outlasts_a_socket_and_earns_its_achievement(bot, app, friends):
    page = await app.open(ana := friends[0])
    await page.send(type="learn")
    first = await page.shows(kind="lesson", moves=["R8", "draw"])
    assert first.keys() == ON_TURN.keys()
    assert first["tip"]["text"].endswith("Tap red 8.")

    assert "goes on with red 8" in await page.refused(move="draw", turn=first["turn"])
    await page.shows(moves=["R8"], hand=first["hand"])
    assert "not the moment" in await page.refused(move="ultima")
    await take(page, STEPS[0])
    assert await page.refused(move="B3", turn=first["turn"]) == said("live-too-late")

    await page.close()
    page = await app.open(ana, table="lesson")
    for step in STEPS[1:-1]:
        await take(page, step)
    assert "🏅 Quick Study" not in (await ask(ana, "/challenges", "Achievements")).text
    await take(page, STEPS[-1])
    assert "Quick Study" in page.screen["ending"]["text"]
    assert "🏅 Quick Study" in (await ask(ana, "/challenges", "Achievements")).text
    assert await page.refused(move="ultima") == said("live-too-late")

    await page.send(type="learn")
    await page.shows(hand=first["hand"])
    await page.send(type="play")
    await page.shows(kind="solo", tip=None)


async def test_a_hint_is_the_chats_and_lasts_for_its_turn(idle_bot, app, friends):
    ana = friends[0]
    await sit_down(idle_bot, ana.chat, MID_ROUND, [ana, None, None, None], **app.settings)
    reason = (await ana.tap(hand_message(ana), "Hint")).text.partition(" · ")[2]
    page = await app.open(ana)
    turn = (await page.shows(can_hint=True, can_report=False, tip=None))["turn"]

    await page.send(type="hint", turn=turn)
    tip = await page.until(lambda: page.screen["tip"])
    assert tip["text"] == f"💡 red {tip['move'][1]} · {reason}"
    assert (await page.play(tip["move"]))["tip"] is None
    assert await page.refused(type="hint", turn=turn) == said("live-too-late")


async def test_there_is_no_hint_against_people(seated, app, friends):
    await seated(MID_ROUND)
    page = await app.open(friends[0])
    assert not page.screen["can_hint"]
    assert await page.refused(type="hint", turn=page.screen["turn"]) == said("live-too-late")
