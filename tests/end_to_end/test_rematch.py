"""After the result: Rematch, and /replay."""

import asyncio
import re
import time

import pytest

from core import seats
from core.shuffle import commitment
from tests.support.players import ask, open_lobby, play_out, play_together, said, set_option
from tests.support.tables import (
    finish_match,
    last_card,
    open_tables,
    record_of,
    resume,
    stored_table,
    table_of,
)
from tests.support.watching import block_noticed
from tgbot.cli import replay
from tgbot.features.rematches import REMATCH_SECONDS
from tgbot.tables.codec import dump


async def test_everyone_taps_at_once_and_gets_their_old_seat_in_one_lobby(idle_bot, group, friends):
    results = await finish_match(idle_bot, group, friends)
    taps = [person.tap(result, "Rematch") for person, result in zip(friends, results, strict=True)]
    assert {answer.text for answer in await asyncio.gather(*taps)} == {said("rematch-seated")}
    assert (await stored_table(idle_bot)).lobby.seats == tuple(one.id for one in friends)
    await friends[2].tap(await group.wait_for(button="Start"), "Start")
    await friends[0].chat.wait_for("Your hand:", after=results[0])


async def test_in_the_group_each_takes_their_own_seat_and_onlookers_get_none(
    idle_bot, group, friends
):
    ana, rui, eva, tiago = friends
    await finish_match(idle_bot, group, [ana, None, rui, eva])
    result = await group.wait_for(button="Rematch")
    assert (await tiago.tap(result, "Rematch")).text == said("rematch-not-yours")
    await eva.tap(result, "Rematch")
    assert (await eva.tap(result, "Rematch")).text == said("refused-already-seated")
    await tiago.tap(await group.wait_for(said("seat-kept", name="Ana")), "Join")
    await rui.tap(result, "Rematch")
    assert (await stored_table(idle_bot)).lobby.seats == (None, tiago.id, rui.id, eva.id)


@pytest.mark.parametrize("in_group", [False, True])
async def test_against_computers_alone_it_deals_at_once_and_only_once(
    idle_bot, group, friends, in_group
):
    ana = friends[0]
    chat = group if in_group else ana.chat
    (result,) = await finish_match(idle_bot, chat, [ana, None, None], individual=True)
    _, again = await asyncio.gather(ana.tap(result, "Rematch"), ana.tap(result, "Rematch"))
    assert again.text == said("already-started")
    await ana.chat.wait_for("Your hand:", after=result)
    table = await stored_table(idle_bot)
    assert (table.home[0], table.match.game.teams) == (chat.id, (0, 1, 2))


async def test_it_does_not_work_the_day_after_or_for_someone_who_left_the_group(
    idle_bot, group, friends
):
    ana, rui = friends[:2]
    results = await finish_match(idle_bot, group, friends)
    rui.leave(group)
    assert (await rui.tap(results[1], "Rematch")).text == said("not-a-member")
    idle_bot.now = lambda: time.time() + REMATCH_SECONDS + 1
    assert (await ana.tap(results[0], "Rematch")).text == said("rematch-too-old")
    assert not await open_tables(idle_bot)


async def test_only_the_latest_match_has_a_rematch(idle_bot, friends):
    ana = friends[0]
    (first,) = await finish_match(idle_bot, ana.chat, [ana, None], individual=True)
    await idle_bot.stop()
    await idle_bot.store(table_of(ana.chat, last_card([ana, None], individual=True)))
    await idle_bot.start()
    await play_out(ana)
    assert (await ana.tap(first, "Rematch")).text == said("rematch-too-old")


async def test_the_last_tap_again_after_a_restart_counts_for_nothing(idle_bot, group, friends):
    ana = friends[0]
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    hand = ana.chat.find("Your hand:")
    card = hand.buttons[0]
    await play_together(*friends)
    await idle_bot.restart()
    assert (await ana.tap(hand, card)).text == said("table-closed")
    assert await record_of(idle_bot, ana) == (1, 1)


async def test_the_replay_matches_the_hash_on_the_table_and_the_seed_is_kept_until_the_end(
    bot, telegram, group, friends, tmp_path, capsys
):
    ana, rui = friends[:2]
    await set_option(ana, await ask(ana, "/settings", to=group), "target", 0)
    shown = []
    telegram.on_change.append(lambda change: shown.append(repr(change.message)))
    await ana.tap(await open_lobby(group, ana, rui), "Start")
    (promised,) = re.findall("[0-9a-f]{64}", (await group.wait_for("On the table:")).text)
    seed = (await stored_table(bot)).match.record.seed
    assert promised == commitment(seed)
    await ask(rui, "/replay", said("no-replay"), to=group)

    await play_together(ana, rui)
    await group.wait_for(seed.hex(), button="Rematch")
    assert all("[Rematch]" in text for text in shown if seed.hex() in text)
    file = (await ask(rui, "/replay", ".json", to=group)).document
    assert (await ask(rui, "/replay", ".json")).document == file
    assert not [one for one in (ana.id, rui.id, -group.id) if str(one).encode() in file]
    (tmp_path / "match.json").write_bytes(file)
    replay.run(tmp_path / "match.json")
    printed = capsys.readouterr().out
    assert promised in printed
    assert "Ana (0)" in printed


async def test_those_who_tap_at_once_each_get_a_seat_and_keep_their_private_match(
    idle_bot, group, friends
):
    results = await finish_match(idle_bot, group, friends)
    for person in friends:
        await ask(person, "/play", "Your hand:")
    await asyncio.gather(
        *(one.tap(it, "Rematch") for one, it in zip(friends, results, strict=True))
    )
    rematch, *private = sorted(await open_tables(idle_bot), key=lambda table: table.kind)
    assert rematch.lobby.seats == tuple(one.id for one in friends)
    assert {table.seated for table in private} == {(one.id,) for one in friends}


async def test_each_is_told_in_private_and_can_answer_and_start_from_there(
    idle_bot, group, friends
):
    ana, rui, eva, tiago = friends
    results = await finish_match(idle_bot, group, [ana, rui, eva, None])
    await ana.tap(results[0], "Rematch")
    lobby = await group.wait_for(button="Start")
    assert (await ana.tap(lobby, "Start")).text == said("seats-kept")
    notices = [await one.chat.wait_for(said("rematch-open", time="60 s")) for one in (rui, eva)]
    await rui.tap(notices[0], "Join")
    await eva.tap(notices[1], said("button-not-now"))
    await rui.tap(await rui.chat.wait_for(button="Start"), "Start")
    await rui.chat.wait_for("Your hand:")
    assert await eva.chat.wait_for(said("rematch-missed")) is notices[1]
    assert (await eva.tap(results[2], "Rematch")).text == said("rematch-too-late")
    assert not ana.chat.find("🔁")
    assert not tiago.chat.from_bot


async def test_someone_who_is_forgotten_goes_from_its_lobby(idle_bot, group, friends):
    ana, rui = friends[:2]
    results = await finish_match(idle_bot, group, friends)
    await ana.tap(results[0], "Rematch")
    lobby = await group.wait_for(said("seat-kept", name="Rui"))
    await rui.tap(await ask(rui, "/forget", button="erase"), "erase")
    await group.until(lambda: "Rui" not in lobby.text)
    assert str(rui.id) not in dump(await stored_table(idle_bot))


async def test_a_kept_seat_counts_as_their_own_table(idle_bot, group, friends):
    ana, rui = friends[:2]
    results = await finish_match(idle_bot, group, friends)
    await ana.tap(results[0], "Rematch")
    await rui.chat.wait_for(button="Not now")
    await ask(rui, "/hand", button="Not now")
    await ask(rui, "/table", button="Not now")
    await ask(rui, "/play", said("seat-kept", name="Rui"), to=group)
    await ask(rui, "/leave", said("stood-up"))
    await block_noticed(idle_bot, friends[2])
    assert (await stored_table(idle_bot)).lobby.awaited == (friends[3].id,)


async def test_it_waits_for_nobody_who_left_was_removed_or_has_gone_since(idle_bot, group, friends):
    ana, rui, eva, tiago = friends
    match = seats.remove(seats.leave(last_card(friends), rui.id), eva.id)
    await resume(idle_bot, table_of(group, match), [ana, tiago])
    result = await play_out(ana)
    tiago.leave(group)
    await ask(ana, "/help", "/play", to=group)
    await ana.tap(result, "Rematch")
    assert (await stored_table(idle_bot)).match.present == (ana.id,)
