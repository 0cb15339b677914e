"""Matches with strangers."""

import asyncio
import json
import time
from dataclasses import replace

import pytest

from core.kinds import Kind
from core.options import Options
from core.progress.periods import DAY
from core.replay import read_replay
from tests.core.matches import match_at
from tests.end_to_end.test_slow_pace import slow_table
from tests.support.players import (
    ask,
    hand_message,
    make_move,
    open_lobby,
    play_together,
    said,
    set_options,
)
from tests.support.tables import last_card, open_tables, record_of, resume, stored_table, table_of
from tests.support.watching import MID_ROUND, all_retired, once_stored
from tgbot.chat.buttons import Kick, QuickMatch, Rematch, ReportPlayers
from tgbot.chat.quick.screens import StopWaiting
from tgbot.locales import Say
from tgbot.tables.people import People

MOMENT = 0.05


@pytest.fixture(autouse=True)
def prompt_recounts(monkeypatch):
    monkeypatch.setattr("tgbot.chat.quick.display.RECOUNT_SECONDS", 0)


async def wait(person):
    """Returns the message that shows it."""
    return await ask(person, "/quick", button="Cancel")


async def hands_of(*people):
    return [await one.chat.wait_for("Your hand:") for one in people]


async def shows(message, key, **arguments):
    await message.chat.until(lambda: said(key, **arguments) in message.text)


async def hide(person):
    await person.tap(await ask(person, "/ranking", button="Hide my name"), "Hide my name")


async def leave(person):
    """Returns what they were asked."""
    question = await ask(person, "/leave", button="Leave")
    asked = question.text
    await person.tap(question, "Leave")
    return asked


async def sit_with_strangers(bot, match, people, **settings):
    players = tuple(replace(one, is_tentative=True) for one in match.players)
    table = table_of(people[0].chat, replace(match, players=players), **settings)
    await resume(bot, replace(table, kind=Kind.QUICK, opener=None), people, **settings)
    return table.id


async def test_the_count_grows_until_four_are_dealt_the_default_game(bot, friends):
    ana, rui, eva, tiago = friends
    await set_options(ana, ana.chat, target=500)
    first = await wait(ana)
    assert said("quick-waiting", count=1) in first.text
    await wait(rui)
    await eva.send_data(await ask(eva, "/help"), QuickMatch().data)
    await shows(first, "quick-waiting", count=3)

    tiago.say("/rapido")
    for hand in await hands_of(*friends):
        assert "🤖" not in hand.text
    table = await stored_table(bot)
    assert (table.kind, table.options, table.group) == (Kind.QUICK, Options(), None)
    await ana.chat.until(lambda: first not in ana.chat.messages)
    await ask(ana, "/quick", said("seated-elsewhere"))


async def test_computers_fill_the_table_after_the_wait_and_say_so(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(quick_seconds=MOMENT)
    ana.say("/quick")
    await ana.chat.wait_for(said("quick-filled", count=3))
    assert (await stored_table(idle_bot)).seated == (ana.id,)


async def test_rematch_deals_at_once_to_someone_who_met_only_computers(idle_bot, friends):
    ana = friends[0]
    await sit_with_strangers(idle_bot, last_card([ana, None, None, None]), [ana])
    [result] = await play_together(ana)
    await ana.tap(result, "Rematch")
    assert await ana.chat.wait_for("Your hand:", after=result)


async def test_cancel_and_leave_end_the_wait_and_a_late_tap_says_what_happened(bot, friends):
    ana, rui, eva, _ = friends
    hers, his, last = await wait(ana), await wait(rui), await wait(eva)
    assert (await ana.tap(hers, "Cancel")).text == said("quick-cancelled")
    await ask(rui, "/leave", said("quick-cancelled"))
    await shows(last, "quick-waiting", count=1)
    for message in (hers, his):
        await shows(message, "quick-cancelled")
        assert not message.buttons
    assert (await ana.send_data(hers, StopWaiting().data)).text == said("quick-over")

    for one in friends:
        one.say("/quick")
    await hands_of(*friends)
    assert (await ana.send_data(hers, StopWaiting().data)).text == said("quick-cancel-too-late")


async def test_asking_again_moves_the_wait_down_and_counts_nobody_twice(bot, friends):
    ana = friends[0]
    first, second = await wait(ana), await wait(ana)
    await ana.chat.until(lambda: first not in ana.chat.messages)
    assert said("quick-waiting", count=1) in second.text


async def test_from_a_group_the_wait_is_in_private_for_those_who_can_be_reached(
    bot, telegram, group, friends
):
    ana, unknown = friends[0], telegram.person("Zé")
    unknown.join(group)
    pointer = await ask(ana, "/quick", said("quick-in-private"), to=group)
    await ask(unknown, "/quick", said("private-only"), to=group)
    assert "?start=" in (await unknown.send_data(pointer, QuickMatch().data)).url
    assert await ana.chat.wait_for(said("quick-waiting", count=1), button="Cancel")


async def test_another_seat_a_block_an_erasure_and_a_ban_each_end_a_wait(
    idle_bot, telegram, group, friends
):
    ana, rui, eva, tiago = friends
    olga = telegram.person("Olga", started=True)
    await idle_bot.start(owners=str(olga.id))
    hers = await wait(olga)

    async def is_dropped():
        await shows(hers, "quick-waiting", count=1)

    async def joins(person):
        theirs = await wait(person)
        await shows(hers, "quick-waiting", count=2)
        return theirs

    anas = await joins(ana)
    await open_lobby(group, ana)
    await shows(anas, "quick-seated-elsewhere")
    await is_dropped()
    await joins(rui)
    rui.block()
    await is_dropped()
    await joins(eva)
    question = await ask(eva, "/forget", button=said("button-forget"))
    await eva.tap(question, said("button-forget"))
    await is_dropped()
    await joins(tiago)
    olga.say(f"/ban {tiago.id}")
    await is_dropped()
    await ask(tiago, "/quick", said("banned"))


async def test_a_match_against_computers_passes_the_time_and_then_waits(bot, friends):
    ana = friends[0]
    await wait(ana)
    await ask(ana, "/play", "Your hand:")
    for one in friends[1:]:
        one.say("/quick")
    await ana.chat.wait_for(said("quick-no-stake"))
    assert {table.kind for table in await open_tables(bot)} == {"solo", "quick"}


async def test_a_full_bot_keeps_the_queue_and_deals_when_there_is_room(
    idle_bot, friends, monkeypatch
):
    ana, rui, *_ = friends
    monkeypatch.setattr("tgbot.tables.capacity.TABLES_PER_CALL_A_SECOND", 0)
    monkeypatch.setattr("tgbot.features.quick.LOOK_AGAIN_SECONDS", MOMENT)
    await idle_bot.start(quick_seconds=MOMENT)
    await ask(ana, "/quick", said("quick-no-stake"))
    await ask(rui, "/quick", said("quick-held-up"), button="Cancel")
    await leave(ana)
    assert await rui.chat.wait_for("Your hand:")


async def test_a_kill_keeps_the_queue_and_its_messages(idle_bot, new_process, friends):
    ana, rui, eva, tiago = friends
    process = new_process()
    await process.start()
    hers, his = await wait(ana), await wait(rui)
    await rui.tap(his, "Cancel")
    await wait(eva)
    await shows(hers, "quick-waiting", count=2)

    await process.kill()
    await process.start()
    await wait(tiago)
    await shows(hers, "quick-waiting", count=3)
    rui.say("/quick")
    await hands_of(*friends)
    await ana.chat.until(lambda: ana.chat.from_bot == [hand_message(ana)])

    await process.kill()
    await process.start()
    await ask(ana, "/quick", said("seated-elsewhere"))
    assert set((await stored_table(idle_bot)).seated) == {one.id for one in friends}


async def test_a_wait_that_ran_out_while_the_bot_was_down_puts_two_on_opposite_sides(bot, friends):
    ana, rui, *_ = friends
    await asyncio.gather(wait(ana), wait(rui))
    await bot.restart(down_for=60)
    await ana.chat.wait_for(said("quick-filled", count=2))
    match = (await stored_table(bot)).match
    assert {match.game.teams[one.seat] for one in match.players} == {0, 1}


async def test_nobody_is_dealt_in_hours_after_they_asked(bot, friends):
    hers = await wait(friends[0])
    await bot.restart(down_for=3600)
    await friends[0].chat.wait_for(said("quick-lapsed"), after=hers)
    assert not await bot.stored_tables()


async def test_someone_who_never_turns_up_loses_nothing(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(quick_seconds=MOMENT, turn_seconds=MOMENT, challenge_seconds=MOMENT)
    await ask(ana, "/quick", button="I'm back")
    await leave(ana)
    await all_retired(idle_bot)
    assert await record_of(idle_bot, ana) == (0, 0)


async def test_leaving_is_a_loss_only_after_a_move_and_the_screens_say_which(idle_bot, friends):
    ana, rui, *_ = friends
    await sit_with_strangers(idle_bot, match_at(MID_ROUND, [one.id for one in friends]), friends)
    await make_move(ana, "🔴1")
    assert said("quick-no-stake") not in hand_message(ana).text
    assert said("quick-ask-leave", name="Ana") in await leave(ana)
    assert said("quick-ask-leave-free", name="Rui") in await leave(rui)
    await ana.chat.wait_for(said("quick-left"), button="Report")
    await rui.chat.wait_for(said("quick-left-free"), button="Report")
    await ask(ana, "/stats")
    assert [await record_of(idle_bot, one) for one in (ana, rui)] == [(1, 0), (0, 0)]


async def test_someone_who_keeps_leaving_sits_out_until_the_next_day(bot, telegram, friends):
    ana, rui, eva, tiago = friends
    for _ in range(2):
        asked = [one.say("/quick") for one in friends]
        for one, command in zip(friends, asked, strict=True):
            await one.chat.wait_for("Your hand:", after=command)
        await leave(ana)
        for one in (rui, eva, tiago):
            await ask(one, "/end")
        await all_retired(bot)

    await bot.restart()
    hers = await wait(ana)
    assert said("quick-delayed", time="60 s") in hers.text
    await asyncio.gather(wait(rui), wait(eva))
    assert said("quick-waiting", count=3) in (await wait(tiago)).text
    telegram.person("Zé", started=True).say("/quick")
    assert ana.id not in (await once_stored(bot, lambda table: table.seated)).seated

    await ana.tap(hers, "Cancel")
    bot.now = lambda: time.time() + DAY
    assert "🐢" not in (await wait(ana)).text


async def test_strangers_learn_no_id_and_no_hidden_name_but_can_report(idle_bot, telegram, friends):
    ana, rui, eva, _ = friends
    olga = telegram.person("Olga", started=True)
    people = [ana, rui, eva, telegram.person("@ze t.me/ze", username="ze", started=True)]
    table_id = await sit_with_strangers(idle_bot, last_card(people), people, owners=str(olga.id))
    await hide(eva)
    await ana.chat.until(lambda: "🎭" in hand_message(ana).text)
    await ask(ana, "/table", "🎭")
    await idle_bot.restart(owners=str(olga.id))
    await ana.chat.until(lambda: "🎭" in hand_message(ana).text)
    await ask(ana, "/report", button="🎭")
    await ask(ana, "/kick Eva", said("quick-no-kick"))
    eva.say("/end")
    await ana.chat.wait_for(button=said("button-agree"))
    kick = await ana.send_data(hand_message(ana), Kick(table_id, eva.id).data)
    assert kick.text == said("quick-no-kick")
    seen = [json.dumps(one.to_json()) for one in ana.chat.from_bot]

    result, *_ = await play_together(*people)
    await ana.tap(result, "Report")
    question = await ana.chat.wait_for(button="🎭", after=result)
    [alias] = [label for label in question.labels if "🎭" in label]
    assert alias in result.text
    replay = (await ask(ana, "/replay", ".json")).document
    export = (await ask(ana, "/export", said("export"))).document
    assert alias in read_replay(replay).names
    await ask(ana, "/stats", "XP")
    seen += [replay.decode(), export.decode()]
    seen += [json.dumps(one.to_json()) for one in ana.chat.from_bot]
    for secret in ("Eva", "@ze", "t.me/ze", "tg://", *(str(one.id) for one in people[1:])):
        assert secret not in "".join(seen)

    await ana.tap(question, alias)
    await ana.chat.until(lambda: "Behaviour" in question.labels)
    assert (await ana.tap(question, "Behaviour")).text == said("report-sent")
    await olga.chat.wait_for(f"Eva · {eva.id}")
    outsiders = await olga.send_data(olga.chat.from_bot[0], ReportPlayers(table_id).data)
    assert outsiders.text == said("report-too-old")


async def test_rematch_queues_again_and_summons_no_stranger(idle_bot, friends):
    ana, rui, *_ = friends
    table_id = await sit_with_strangers(idle_bot, last_card(friends), friends)
    hers, his, *_ = await play_together(*friends)
    assert (await ana.send_data(hers, Rematch(table_id).data)).text == said("quick-queued")
    await ana.tap(await ana.chat.wait_for(button="Cancel"), "Cancel")
    await ana.chat.wait_for(said("quick-cancelled"))
    await ana.tap(hers, "Rematch")
    await ana.chat.wait_for(button="Cancel")
    assert rui.chat.from_bot[-1] is his


async def test_each_stranger_waits_and_plays_in_their_own_language(bot, telegram):
    people = [
        telegram.person("Ana", language=code, started=True) for code in ("en", "pt", "pt-br", "es")
    ]
    for one in people[:3]:
        await ask(one, "/quick", "🔎", button=Say(one.language).plain("button-cancel"))
    people[3].say("/quick")
    for one in people:
        assert await one.chat.wait_for(Say(one.language).plain("quick-no-stake"), button="Última")


@pytest.mark.parametrize("ahead", ["their own command", "another's Cancel"])
async def test_a_cancel_tapped_while_the_bot_is_down_counts_behind_other_updates(
    bot, friends, monkeypatch, ahead
):
    ana, rui = friends[:2]
    waiting = [await wait(person) for person in (ana, rui)]
    await bot.stop()
    if ahead == "their own command":
        ana.say("/help")
    else:
        rui.tap(waiting[1], "Cancel")
    cancel, get = ana.tap(waiting[0], "Cancel"), People.get

    async def slowly_for_ana(people, person_id):
        await asyncio.sleep(0.2 if person_id == ana.id else 0)
        return await get(people, person_id)

    monkeypatch.setattr(People, "get", slowly_for_ana)
    await bot.start(quick_seconds=0.001)
    assert (await cancel).text == said("quick-cancelled")
    assert not [table for table in await bot.stored_tables() if ana.id in table.everyone]


async def test_a_name_that_is_hidden_leaves_an_open_vote_at_once(idle_bot, friends):
    ana, rui, eva, _ = friends
    match = match_at(MID_ROUND, [ana.id, rui.id, eva.id, None])
    await sit_with_strangers(idle_bot, match, [ana, rui, eva])
    rui.say("/end")
    vote = await ana.chat.wait_for(button=said("button-agree"))
    assert "Eva" in vote.text
    await hide(eva)
    await ana.chat.until(lambda: "Eva" not in vote.text)


async def test_a_hidden_name_points_to_no_table(idle_bot, telegram, friends):
    ana, rui, eva, tiago = friends
    elsewhere = telegram.group("Club", [ana, tiago])
    await idle_bot.store(slow_table(elsewhere, MID_ROUND, [tiago, ana, None, None]), tiago)
    match = match_at(MID_ROUND, [ana.id, rui.id, eva.id, None])
    await sit_with_strangers(idle_bot, match, [ana, rui, eva])
    await hide(eva)
    await ask(ana, "/table Rui", said("table-quick"))
    for guess in ("Eva", "Nobody"):
        await ask(ana, f"/table {guess}", said("which-table"))
