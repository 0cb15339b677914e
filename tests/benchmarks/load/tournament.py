"""A tournament in one group, from its sign-up until some way into its second round."""

import asyncio
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random

from tests.benchmarks.load import host, usage
from tests.benchmarks.load.evening import OVERTIME_SECONDS, ROUND_TRIP_SECONDS
from tests.benchmarks.load.records import turns_missed
from tests.benchmarks.load.rhythms import NEVER_A_DOUBLE_TAP
from tests.benchmarks.load.screens import step_of
from tests.benchmarks.load.stopwatch import Stopwatch
from tests.support.players import FACES, cards_of, hand_message, move_buttons, said
from tests.support.process import Process
from tests.support.tournaments import sign_up, tap_in_turn
from tgbot.features.tournaments.running import BREAKS_BETWEEN_ROUNDS
from tgbot.playground.standin import TELEGRAM_LIMITS, StandIn
from tgbot.server.settings import Settings

LIMIT_MINUTES = 5
BREAK_SECONDS = BREAKS_BETWEEN_ROUNDS * Settings.model_construct().break_seconds


class Room:
    """Each table is known by the id in its buttons, and plays from its first hand on."""

    def __init__(self, people, stopwatch, rhythm, pace):
        self._people = {person.chat: person for person in people}
        self._stopwatch = stopwatch
        self._new_rhythm = lambda: rhythm(pace, self._rng.random(), self._rng)
        self._rng = Random()
        self._turns = defaultdict(asyncio.Queue)
        self._playing = {}
        self._step_shown = defaultdict(lambda: -1)
        # By table: the wait for the hand that follows its last move.
        self._awaited = {}
        self._dealt = set()
        self._deal = None
        self._last_card_at = 0

    def expect_deal(self, since):
        self._deal = self._stopwatch.begin("round's hands", since)

    def break_ends_at(self, started_at):
        """After the last card, or after the time limit if some table has not got that far."""
        is_cut_short = not all(table.done() for table in self._playing.values())
        return (
            started_at + 60 * LIMIT_MINUTES if is_cut_short else self._last_card_at
        ) + BREAK_SECONDS

    def see(self, change):
        person = self._people.get(change.message.chat)
        if not (person and (hand := hand_message(person))):
            return
        table = next(one.data for one in hand.buttons if one.label == "Última")
        if (person, table) not in self._dealt:
            self._dealt.add((person, table))
            if len(self._dealt) % len(self._people) == 0:
                self._deal.end()
        if table not in self._playing:
            self._playing[table] = asyncio.create_task(self._play(table))
        if step_of(hand) > self._step_shown[table]:
            self._step_shown[table] = step_of(hand)
            if wait := self._awaited.pop(table, None):
                wait.end()
            self._turns[table].put_nowait(person)

    def stop(self):
        for table in self._playing.values():
            if table.done() and not table.cancelled():
                table.result()
            table.cancel()

    async def _play(self, table):
        rhythm = self._new_rhythm()
        while True:
            person = await self._turns[table].get()
            await rhythm.next_move()
            if not (hand := hand_message(person)):
                await asyncio.Future()  # The time limit has stopped it.
            buttons = move_buttons(hand)
            button = self._rng.choice(
                [one for one in buttons if one.label.startswith(FACES)] or buttons
            )
            held = len(cards_of(person)) if button.label.startswith(FACES) else 0
            if held == 2:
                await person.tap(hand, "Última")
            tap = person.tap(hand, button)
            self._stopwatch.count("moves")
            if held == 1:
                self._last_card_at = tap.at
                return
            self._awaited[table] = self._stopwatch.begin("hand", tap.at)
            if (await tap).text == said("table-closed"):
                self._forget(table)

    def forget_unanswered(self):
        """Moves that crossed the time limit have no next hand."""
        for table in list(self._awaited):
            self._forget(table)

    def _forget(self, table):
        if wait := self._awaited.pop(table, None):
            self._stopwatch.forget(wait)
            self._stopwatch.count("moves that crossed the time limit")


async def tournament(size, pace, rhythm, *, seconds):
    """The first round is played out, and the second for that long."""
    with tempfile.TemporaryDirectory() as folder:
        limits = {"limits": TELEGRAM_LIMITS, "round_trip": ROUND_TRIP_SECONDS}
        async with StandIn(**limits, history=20, patience=OVERTIME_SECONDS) as telegram:
            database_url = f"sqlite:///{folder}/maumau.db"
            bot = Process(telegram, database_url, Path(folder))
            bot.variables = {
                name: it for name, it in bot.variables.items() if "MAUMAU" not in name
            } | NEVER_A_DOUBLE_TAP
            await bot.start(host.maumau_run(host.CURRENT))
            try:
                figures = await _hold(telegram, size, pace, rhythm, seconds)
                figures["peak memory (MB)"] = usage.peak_memory(bot.pid)
            finally:
                await bot.stop()
            assert "Traceback" not in bot.log, bot.log
            return figures | {"turns missed": await turns_missed(database_url)}


async def _hold(telegram, size, pace, rhythm, seconds):
    people = [telegram.person(f"Player {number}", started=True) for number in range(size)]
    group, stopwatch = telegram.group("Card night", people), Stopwatch()
    telegram.on_call.append(partial(_count_429, stopwatch, group))
    # They have opened the bot before, so that each Join seats them.
    for person in people:
        await person.chat.wait_for(after=person.say("/help"))
    board = await sign_up(group, *people)
    await tap_in_turn(people[0], board, "⚙️ Set up", "⏳ Time limit", str(LIMIT_MINUTES), "Done")
    await group.wait_for(f"Signed up: {size} ")

    room = Room(people, stopwatch, rhythm, pace)
    telegram.on_change.append(room.see)
    stopwatch.open()
    room.expect_deal(started_at := people[0].tap(board, "Start").at)
    await group.wait_for("round 2 of", within=60 * LIMIT_MINUTES + OVERTIME_SECONDS)
    room.forget_unanswered()
    room.expect_deal(due := room.break_ends_at(started_at))
    await asyncio.sleep(due + seconds - time.monotonic())
    stopwatch.close()
    deadline = time.monotonic() + OVERTIME_SECONDS
    while stopwatch.is_waiting() and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    room.stop()
    return {
        **stopwatch.counts,
        **stopwatch.figures(),
        "429s": telegram.flood_waits,
        "429s in the group": stopwatch.counts_ever["429s in the group"],
    }


def _count_429(stopwatch, group, call):
    """With no cap set, the bot draws a few elsewhere as it finds the overall limit."""
    if call.error and call.error.code == 429 and call.chat_id == group.id:
        stopwatch.count("429s in the group")
