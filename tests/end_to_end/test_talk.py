"""The phrases, in the chats."""

import json

import pytest

from tests.support.players import SAY, ask, hand_message, make_move, play_together, said
from tests.support.tables import last_card, resume, stored_table, table_of
from tests.support.watching import screens_show

WELL_PLAYED, WOW = "👏 Well played", "😮 Wow"


@pytest.fixture(autouse=True)
def no_pause(request, monkeypatch):
    if "flood" not in request.node.name:
        monkeypatch.setattr("tgbot.features.talk.PAUSE_SECONDS", 0.001)


async def from_phrases(person, label):
    """Open the phrases, and tap that. Returns the toast."""
    if SAY in hand_message(person).labels:
        await person.tap(hand_message(person), SAY)
    return (await person.tap(await person.chat.wait_for(button=label), label)).text


async def test_a_phrase_costs_no_call_and_rides_on_the_next_edit_in_each_readers_language(
    idle_bot, table, telegram, group, friends
):
    ana, rui, eva, _ = friends
    eva.language = "es"
    await ask(eva, "/hand", "Tu mano:")
    await rui.tap(hand_message(rui), SAY)
    hand = await rui.chat.wait_for(button=WELL_PLAYED)
    before = dict(telegram.calls)
    assert WELL_PLAYED in (await rui.tap(hand, WELL_PLAYED)).text
    await ask(ana, "/help", "/play –", to=group)  # By now any edit would have been made.
    made = {one: count - before.get(one, 0) for one, count in telegram.calls.items()}
    assert {one: count for one, count in made.items() if count and one != "getUpdates"} == {
        "answerCallbackQuery": 1,
        "sendMessage": 1,
    }

    await make_move(ana, "🔴1")
    await ana.chat.wait_for(f"Rui: {WELL_PLAYED}")
    await eva.chat.wait_for("Rui: 👏 Bien jugado")
    theirs = await rui.chat.wait_for("Your turn")
    assert "👏" not in theirs.text + "".join(theirs.labels) + table.text


async def test_it_outlasts_a_restart_is_exported_and_goes_after_two_of_the_readers_moves(
    idle_bot, table, group, friends
):
    ana, rui, eva, tiago = friends
    await from_phrases(rui, WOW)
    await idle_bot.restart()
    await ana.chat.wait_for(f"Rui: {WOW}")
    export = json.loads((await ask(rui, "/export", said("export"))).document)
    assert export["tables"][0]["said"] == "wow"
    for person, card in [(ana, "🔴1"), (rui, "🔴3"), (eva, "🔴5"), (tiago, "🔴8")]:
        await make_move(person, card)
    assert WOW in hand_message(ana).text
    await make_move(ana, "🔴2")
    assert WOW not in hand_message(ana).text
    assert WOW in hand_message(eva).text


async def test_a_last_word_is_on_the_result(idle_bot, group, friends):
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    await from_phrases(friends[1], "🤝 Good game")
    results = await play_together(*friends)
    assert ["Rui: 🤝 Good game" in one.text for one in results] == [True, False, True, True]


async def test_whoever_mutes_sees_none_even_after_a_restart(idle_bot, table, group, friends):
    ana, rui, eva, _ = friends
    assert await from_phrases(eva, said("button-mute")) == said("phrases-muted")
    await idle_bot.restart()
    await from_phrases(rui, WOW)
    await make_move(ana, "🔴1")
    await screens_show((await stored_table(idle_bot)).match, group, friends)
    assert WOW in hand_message(ana).text
    assert WOW not in hand_message(eva).text
    await from_phrases(eva, said("button-unmute"))
    await eva.chat.wait_for(f"Rui: {WOW}")


async def test_nobody_can_flood_the_table_or_talk_without_a_seat(table, telegram, friends):
    rui = friends[1]
    await from_phrases(rui, WOW)
    assert await from_phrases(rui, WELL_PLAYED) == said("phrase-too-soon")
    stranger, data = telegram.person("Zé", started=True), hand_message(rui).button(WOW).data
    answer = await stranger.send_data(await ask(stranger, "/help"), data)
    assert answer.text == said("refused-not-seated")


async def test_the_phrases_close_on_request_and_nobody_talks_to_computers(table, telegram, friends):
    ana = friends[0]
    await from_phrases(ana, said("button-close"))
    await ana.chat.wait_for("Your hand:", button=SAY)
    alone = telegram.person("Zé", started=True)
    assert SAY not in (await ask(alone, "/play", "Your hand:")).labels
