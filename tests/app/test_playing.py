"""A match, as the pages at its table see it and play it."""

import json

import pytest

from tests.core.notation import position
from tests.support.players import make_move, play_out, said
from tests.support.tables import last_card, resume, stored_counts, table_at, table_of
from tests.support.watching import MID_ROUND, all_retired

ABOUT_TO_RACE = position("R7", ["R1 R2", "R3 R4 G5", "R5 R6 Y1", "R8 R9 B1"])


async def test_a_client_that_only_signs_in_gets_its_seat_and_can_move(seated, app, friends):
    await seated(MID_ROUND)
    ana, rui = [await app.sign_in(person) for person in friends[:2]]

    state = await ana.shows(top="R7", hand=["R1", "R2", "B3", "B4"], over=False)
    assert {"R1", "R2"} <= set(state["moves"]) <= {"R1", "R2", "draw"}
    await rui.shows(moves=[])
    await ana.send(turn=state["turn"], move="R1")

    assert "R3" in (await rui.shows(top="R1", on_turn=1))["moves"]
    assert [one["type"] for one in ana.frames if "turn" in one] == ["state"] * len(ana.all("state"))


async def test_no_frame_holds_anothers_card_or_anyones_id(seated, app, friends):
    await seated(position("R7", ["B9 G8", "Y3 Y4 Y5", "G1 G2 G3", "B1 B2 B4"], pile="Y9"))
    ana, rui = await app.open(friends[0]), await app.open(friends[1])

    await ana.play("draw")
    await rui.shows(on_turn=1)

    sent = json.dumps(rui.frames)
    assert "Y9" in ana.screen["hand"]
    assert [card for card in ("B9", "G8", "Y9", "G1", "B1") if f'"{card}"' in sent] == []
    assert [one for one in friends if f": {one.id}," in sent or f'"{one.id}"' in sent] == []


async def test_each_event_is_told_once(seated, app, friends):
    await seated(MID_ROUND)
    ana, rui = await app.open(friends[0]), await app.open(friends[1])

    await ana.play("R1")
    await rui.play("R3")
    await ana.shows(top="R3")

    events = [event for state in ana.all("state") for event in state["events"]]
    assert [(one["place"], one["kind"], one.get("card")) for one in events] == [
        (0, "dealt", None),
        (1, "played", "R1"),
        (2, "played", "R3"),
    ]


async def test_the_page_is_told_of_the_double_tap_but_no_frame_is_ignored(seated, app, friends):
    await seated(position("R7", ["RS R1 B3 B4", "G1 G2 G3"]), friends[:2], double_tap_seconds=5)
    page = await app.open(friends[0])

    await page.play("RS")

    assert (await page.play("R1"))["hand"] == ["B3", "B4"]
    assert page.all("welcome")[0]["double_tap_seconds"] == 5


async def test_a_move_sent_again_after_a_reconnect_is_made_once(seated, app, friends):
    bot = await seated(position("R7", ["RS RS B3 B4", "G1 G2 G3"]), friends[:2])
    page = await app.open(friends[0])
    move = {"turn": page.screen["turn"], "move": "RS", "table": page.screen["table"]}
    await page.play("RS")
    await page.close()

    page = await app.open(friends[0])

    assert "RS" in page.screen["moves"]
    assert await page.refused(**move) == said("live-too-late")
    assert await stored_counts(bot) == [3, 3]


@pytest.mark.parametrize(
    "wrong",
    [
        {"move": "B3"},
        {"move": "G5"},
        {"move": "deal"},
        {"move": "time"},
        {"move": "?"},
        {"table": "other"},
    ],
)
async def test_a_wrong_move_is_refused_and_the_right_one_still_works(seated, app, friends, wrong):
    await seated(MID_ROUND)
    page = await app.open(friends[0])

    assert await page.refused(**{"turn": page.screen["turn"], "move": "R1"} | wrong)
    assert (await page.play("R2"))["top"] == "R2"


async def test_a_race_shows_to_all_and_the_first_press_settles_it(seated, app, friends):
    bot = await seated(ABOUT_TO_RACE)
    ana, rui, eva = [await app.open(person) for person in friends[:3]]
    await ana.play("R1")
    await rui.shows(ultima="catch")
    await eva.shows(ultima="catch-partner")
    assert (ana.screen["ultima"], ana.screen["races"][0]["seat"]) == ("call", 0)

    assert await eva.refused(move="ultima") == said("live-ultima-partner")
    await rui.send(move="ultima", id="a")
    state = await ana.shows(races=[])

    assert [one["kind"] for one in state["events"]] == ["caught", "drew"]
    assert await ana.refused(move="ultima") == said("ultima-missed")
    assert await rui.refused(move="ultima", id="a") == said("live-too-late")
    assert await stored_counts(bot) == [3, 3, 3, 3]


async def test_a_press_for_nothing_brings_no_screen_to_press_at_again(seated, app, friends):
    await seated(MID_ROUND)
    page = await app.open(friends[1])

    await page.refused(move="ultima")
    await page.settled()

    assert len(page.all("state")) == 1


async def test_app_and_chat_share_a_table(seated, app, friends):
    await seated(MID_ROUND)
    ana = await app.open(friends[0])

    await ana.play("R1")
    await make_move(friends[1], "🔴3")

    assert [seat["cards"] for seat in (await ana.shows(top="R3"))["seats"]] == [3, 3, 4, 4]


async def test_a_match_ends_with_the_count_the_gains_and_a_rematch(idle_bot, app, group, friends):
    await resume(idle_bot, table_of(group, last_card(friends)), friends, **app.settings)
    ana, rui = await app.open(friends[0]), await app.open(friends[1])

    state = await ana.play_out()
    gains = await ana.until(lambda: ana.screen["ending"]["gains"])

    result = state["result"]
    assert result["points"] == sum(sum(one["values"]) for one in result["counted"]) > 0
    told = {"winner": 0, "verdict": "won", "headline": said("app-you-won"), "text": None}
    assert (state["ending"].items() >= told.items(), state["moves"]) == (True, [])
    assert gains["xp"] > 0
    assert said("gain-unrated-short") in gains["news"]
    assert gains["news"][-1].startswith("⏳")
    await ana.send(type="rematch")
    lobby = await ana.shows(type="lobby", seat=0)
    assert [seat["is_kept"] for seat in lobby["seats"]] == [False, True, True, True]
    await rui.until(lambda: rui.screen["ending"]["rematch_by"] == ["Ana"])
    assert rui.all("toast")[-1]["text"] == f"Table 1 · Card night\n{said('app-to-kept')}"
    await rui.send(type="rematch")
    await rui.shows(type="lobby", table=lobby["table"], seat=1)


async def test_a_page_that_was_cut_off_at_the_end_still_gets_the_result(
    idle_bot, app, group, friends
):
    await resume(idle_bot, table_of(group, last_card(friends)), friends, **app.settings)
    page = await app.open(friends[1])
    await page.close()
    await play_out(friends[0])
    await all_retired(idle_bot)

    again = await app.open(friends[1], table=page.screen["table"])

    assert again.screen["over"]
    assert again.screen["ending"]["gains"]


@pytest.mark.parametrize("sign", [{"type": "back"}, {"move": "ultima"}])
async def test_someone_away_is_offered_no_move_until_they_are_back(seated, app, friends, sign):
    await seated(MID_ROUND)
    page = await app.open(friends[1])
    friends[1].block()
    state = await page.shows(role="away", moves=[])
    assert state["seats"][1]["played_by"] == "stand-in"

    await page.send(**sign)

    await page.shows(role="playing")


async def test_reactions_reach_the_table_but_not_in_a_flood(seated, app, friends):
    await seated(MID_ROUND)
    ana, rui = await app.open(friends[0]), await app.open(friends[1])

    for emoji in "👏😂😈":
        await ana.send(type="react", emoji=emoji)
    assert await ana.refused(type="react", emoji="<b>") == said("live-bad-request")
    await rui.settled()

    assert rui.all("reaction") == [
        {"type": "reaction", "seat": 0, "emoji": "👏", "text": "Well played"}
    ]


async def test_kill_9_loses_no_move_that_a_page_was_shown(
    idle_bot, new_process, app, group, friends
):
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    process = new_process(**app.settings)
    await process.start()
    page = await app.open(friends[0])
    first = page.screen["turn"]
    shown = await page.play("R1")

    await process.kill()
    await process.start()
    page = await app.open(friends[0])

    assert await page.refused(turn=first, move="R1") == said("live-too-late")
    assert [page.screen[key] for key in ("turn", "hand")] == [shown["turn"], shown["hand"]]


async def test_a_stop_tells_pages_to_come_back(seated, app, friends):
    bot = await seated(MID_ROUND)
    page = await app.open(friends[0])

    await bot.stop()

    assert await page.closed() == 1012
