"""How long a review takes, and what it does to other tables, with `maumau run` as a process.

    python -m tests.benchmarks.review_load

Eight people play computers as fast as their hands come, while others ask for reviews.
"""

import asyncio
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import median, quantiles

from core.actions import holding_back
from core.computers import STRATEGIES, Level
from core.rules import HouseRules, each_for_themselves
from tests.benchmarks.computers import report
from tests.core.review.records import recorded
from tests.support.bot import Bot
from tests.support.players import ask, hand_message, move_buttons, set_options
from tests.support.process import Process
from tests.support.reviews import keep
from tgbot.chat.buttons import OpenReview
from tgbot.playground.standin import StandIn

PLAYERS, AT_ONCE, LAPS = 8, 20, 5
USUAL = (Level.RULE, Level.EXPERT) * 2


def hoards(seen, history, rng):
    """Draws whenever it can, which makes the longest match that gets a verdict."""
    if len(seen.hand) < 20:
        return holding_back(seen.actions)
    return STRATEGIES[Level.RANDOM](seen, history, rng)


def records():
    every_rule = HouseRules(500, stack_fours=True, draw_until_fit=True, seven_zero=True)
    ten = (recorded(n, [Level.RANDOM] * 10, each_for_themselves(10), every_rule) for n in range(20))
    for lap in range(LAPS):
        yield f"alone{lap}", recorded(f"alone {lap}", USUAL)
        yield from ((f"many{lap}x{n}", recorded(f"{lap} {n}", USUAL)) for n in range(AT_ONCE))
    yield "longest", max(ten, key=lambda one: len(one.moves))
    yield "hoarded", recorded(0, [hoards] * 4)


async def play(person, waits):
    """Notes when each move was tapped, and how long its hand took to change."""
    await set_options(person, person.chat, target=500)
    await ask(person, "/play", "Your hand:")
    for _ in count():
        await person.chat.until(lambda: not (it := hand_message(person)) or move_buttons(it))
        if not (hand := hand_message(person)):
            await ask(person, "/play", "Your hand:")
            continue
        button, tapped = move_buttons(hand)[0], time.perf_counter()
        person.tap(hand, button)
        await person.chat.until(
            lambda button=button: not (it := hand_message(person)) or button not in it.buttons
        )
        waits.append((tapped, time.perf_counter() - tapped))
        await asyncio.sleep(0.05)


async def reviewed(person, match_id):
    """The seconds from the tap to the review's arrival."""
    last, started = person.chat.messages[-1], time.perf_counter()
    person.send_data(last, OpenReview(match_id).data)
    await person.chat.wait_for("Review", after=last)
    return time.perf_counter() - started


async def measure(telegram, folder):
    url = f"sqlite:///{folder}/bot.db"
    askers = [telegram.person(f"Asker {n}", started=True) for n in range(AT_ONCE)]
    lengths = {}
    for match_id, record in records():
        asker = askers[int(match_id.partition("x")[2] or 0)]
        seats = [asker, *[None] * (len(record.teams) - 1)]
        await keep(Bot(telegram, url), match_id, record, seats, kind="solo")
        lengths[match_id] = len(record.moves)
    process, waits = Process(telegram, url, folder, think_seconds=0.02), []
    await process.start()
    players = [telegram.person(f"Player {n}", started=True) for n in range(PLAYERS)]
    playing = [asyncio.create_task(play(one, waits)) for one in players]
    await asyncio.gather(*(ask(one, "/help") for one in askers))
    await asyncio.sleep(5)

    async def during(name, *asked):
        started = time.perf_counter()
        took = [await one() for one in asked]
        ended = time.perf_counter()
        await asyncio.sleep(0.5)
        hands = [wait for at, wait in waits if at + wait > started and at < ended]
        p95 = quantiles(hands, n=20, method="inclusive")[-1]
        figure = f"{p95:.3f} s of {len(hands)}"
        met.append(report(f"next hand, p95: {name}", figure, "0.25 s", p95 < 0.25))
        return took

    def of(*match_ids):
        return lambda: asyncio.gather(*map(reviewed, askers, match_ids))

    met, laps = [], range(LAPS)
    await during("no review", lambda: asyncio.sleep(3))
    first, *alone = await during("one at a time", *(of(f"alone{lap}") for lap in laps))
    usual = median(took for (took,) in alone)
    moves = median(lengths[f"alone{lap}"] for lap in laps)
    met.append(report(f"a review of {moves:.0f} moves", f"{usual:.3f} s", "0.5 s", usual < 0.5))
    print(f"  the first, which loads numpy: {first[0]:.3f} s")
    print(f"  a repeat: {await reviewed(askers[0], 'alone0'):.3f} s")
    crowds = (of(*(f"many{lap}x{n}" for n in range(AT_ONCE))) for lap in laps)
    print(f"  the last of twenty: {max(map(max, await during('twenty at once', *crowds))):.2f} s")
    for match_id in ("longest", "hoarded"):
        ((took,),) = await during(f"{match_id}, {lengths[match_id]:,} moves", of(match_id))
        print(f"  it took {took:.2f} s")
    started = time.perf_counter()
    await ask(askers[1], "/stats", "XP")
    print(f"/stats, with {LAPS} matches reviewed: {time.perf_counter() - started:.2f} s")
    for task in playing:
        task.cancel()
    await process.kill()
    return all(met)


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(patience=60) as telegram:
            return await measure(telegram, Path(folder))


if __name__ == "__main__":
    sys.exit(not asyncio.run(main()))
