"""A clock runs only while its player can see the turn and be heard. Ana is on turn."""

import asyncio
import signal
import time
from pathlib import Path

import pytest

from core.actions import notation
from tests.support.players import turn_of
from tests.support.postgres import free_port
from tests.support.process import START_SECONDS, Process
from tests.support.tables import sit_down, stored_table, table_at
from tests.support.watching import MID_ROUND, eventually, once_stored, play
from tgbot.chat.updates import arrivals
from tgbot.playground.standin import Faults, errors
from tgbot.playground.standin.methods import FLOOD_LIMITED
from tgbot.tables import clocks

TURN = 0.6
FAKETIME = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


@pytest.fixture(autouse=True)
def short_outages_count(monkeypatch):
    monkeypatch.setattr(arrivals, "OUTAGE_SECONDS", 0.1)
    monkeypatch.setattr(arrivals, "LONGEST_WAIT_SECONDS", 0.05)


def failing(methods=None):
    return Faults(share=1, errors=[errors.BAD_GATEWAY], methods=methods)


async def moves(bot):
    """Those that the clock made have a star."""
    made = (await stored_table(bot)).match.record.moves
    return [notation(move.action) + "*" * move.auto for move in made]


@pytest.mark.parametrize("methods", [None, ["getUpdates"]], ids=["every call", "polling"])
@pytest.mark.parametrize("taps", [True, False])
async def test_no_turn_runs_out_while_calls_fail_and_the_clock_runs_again_after(
    idle_bot, timers_may_ring, telegram, group, friends, caplog, methods, taps
):
    ana = friends[0]
    await sit_down(idle_bot, group, MID_ROUND, friends, turn_seconds=TURN)
    telegram.faults = failing(methods)
    ana.say("A word that ends the poll under way", to=ana.chat)
    await eventually(lambda: "the clocks wait" in caplog.text)
    if taps:
        ana.tap(await turn_of(ana), "🔴1")
    timers_may_ring.set()
    await asyncio.sleep(2 * TURN)
    assert await moves(idle_bot) == []

    telegram.faults = Faults()
    await once_stored(idle_bot, lambda table: table.match.record.moves)
    assert (await moves(idle_bot))[0] == ("R1" if taps else "draw*")


async def test_an_outage_is_given_back_to_the_turn(
    idle_bot, timers_may_ring, telegram, group, friends, caplog
):
    await sit_down(idle_bot, group, MID_ROUND, friends, turn_seconds=1)
    telegram.faults = failing()
    timers_may_ring.set()
    await eventually(lambda: "the clocks wait" in caplog.text)
    telegram.faults, outage_ended = Faults(), idle_bot.steady()
    table = await once_stored(idle_bot, lambda table: table.match.record.moves)
    assert table.saved_at > outage_ended + 0.9


async def test_a_turn_that_cannot_be_shown_waits_past_the_cap_while_all_sends_fail(
    idle_bot, timers_may_ring, telegram, group, friends, monkeypatch
):
    monkeypatch.setattr(clocks, "DELIVERY_GRACE_SECONDS", TURN)
    monkeypatch.setattr("tgbot.chat.delivery.outbox.pause_after", lambda *_: 0.05)
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, MID_ROUND, friends, turn_seconds=TURN)
    telegram.faults = failing(FLOOD_LIMITED)
    await play(ana, "🔴1")
    timers_may_ring.set()
    await asyncio.sleep(3 * TURN)
    timers_may_ring.clear()
    telegram.faults = Faults()
    await play(rui, "🔴3")
    assert (await moves(idle_bot))[:2] == ["R1", "R3"]


async def test_so_does_one_whose_chat_is_in_a_flood_wait(
    idle_bot, timers_may_ring, telegram, group, friends, monkeypatch
):
    monkeypatch.setattr(clocks, "DELIVERY_GRACE_SECONDS", TURN)
    ana, rui = friends[:2]
    await sit_down(idle_bot, group, MID_ROUND, friends, turn_seconds=TURN)
    telegram.fail_next(errors.too_many_requests(2), chat=rui.chat)
    await play(ana, "🔴1")
    await telegram.until(lambda: telegram.flood_waits)
    timers_may_ring.set()
    await turn_of(rui)
    timers_may_ring.clear()
    await play(rui, "🔴3")
    assert (await moves(idle_bot))[:2] == ["R1", "R3"]


@pytest.mark.parametrize("is_dropped", [False, True])
async def test_a_webhook_that_telegram_cannot_reach_holds_the_clocks(
    idle_bot, timers_may_ring, telegram, group, friends, caplog, is_dropped
):
    ana, port = friends[0], free_port()
    webhook = {"port": port, "webhook_url": f"http://127.0.0.1:{port}/", "webhook_secret": "s"}
    await sit_down(idle_bot, group, MID_ROUND, friends, turn_seconds=TURN, **webhook)
    telegram.webhook.is_cut = True
    ana.tap(await turn_of(ana), "🔴1")
    timers_may_ring.set()
    await eventually(lambda: "the clocks wait" in caplog.text)
    if is_dropped:
        telegram.drop_updates()
    await asyncio.sleep(2 * TURN)
    assert await moves(idle_bot) == []

    telegram.webhook.is_cut = False
    await once_stored(idle_bot, lambda table: table.match.record.moves)
    assert (await moves(idle_bot))[0] == "R1"


async def test_a_tap_made_while_the_process_is_paused_comes_before_its_timer(
    idle_bot, new_process, group, friends
):
    ana, rui = friends[:2]
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    process = new_process(turn_seconds=2.5)
    await process.start()
    hand = await turn_of(ana)
    await asyncio.sleep(0.2)
    process.signal(signal.SIGSTOP)
    rui.say("This one answers the poll under way, so that the tap needs another")
    await asyncio.sleep(0.1)
    ana.tap(hand, "🔴1")
    await asyncio.sleep(2.7)
    process.signal(signal.SIGCONT)
    await once_stored(idle_bot, lambda table: table.match.record.moves)
    assert (await moves(idle_bot))[0] == "R1"


@pytest.mark.skipif(not FAKETIME, reason="libfaketime is not installed")
async def test_timers_keep_their_lengths_when_the_hosts_clock_is_set(
    idle_bot, new_process, group, friends, tmp_path
):
    ana, offset = friends[0], tmp_path / "offset"
    offset.write_text("+0")
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    process = new_process(Process, turn_seconds=1.5)
    process.variables |= {
        "LD_PRELOAD": str(FAKETIME),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    # Not `start`: under libfaketime, whole turns can pass before it takes updates.
    await process.launch()
    hand = await ana.chat.wait_for(button="Draw", within=START_SECONDS)
    offset.write_text("+3600")
    await asyncio.sleep(0.4)
    offset.write_text("-3600")
    await once_stored(idle_bot, lambda table: table.match.record.moves)
    assert time.time() - hand.date >= 1.5
