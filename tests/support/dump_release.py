"""Play for a while on each database, and keep what this release stored and showed as a fixture.

python -m tests.support.dump_release NAME
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from core.progress.shop import ITEMS
from core.rules import ONE_ROUND
from storage.engines import sqlite_file
from tests.support import screenshots
from tests.support.bot import Bot
from tests.support.inviting import invite, lobby_of
from tests.support.players import (
    ask,
    deal,
    hand_message,
    line_after,
    move_buttons,
    open_lobby,
    play_together,
    said,
    set_option,
    set_options,
    turn_of,
)
from tests.support.postgres import Postgres
from tests.support.tournaments import start
from tests.support.watching import all_retired
from tgbot.playground.standin import StandIn

DUMPS = Path(__file__).parents[1] / "fixtures" / "databases"
# For the screens to catch up with the last move.
SETTLING_SECONDS = 1
RIVALS = said("button-find-rivals")


class Cast:
    """Ids are given out in order, so anyone new goes last, or older fixtures lose their people."""

    def __init__(self, telegram):
        def people(*names):
            return [telegram.person(name, started=True) for name in names]

        self.friends = people("Ana", "Rui", "Eva", "Tiago")
        self.playing = telegram.group("Card night", self.friends)
        self.neighbours = people("Nuno", "Rita")
        self.gathering = telegram.group("Neighbours", self.neighbours)
        self.family = people("Marta", "Vasco")
        self.finished = telegram.group("Family", self.family)
        (self.loner,) = people("Sofia")
        self.cousins = people("Inês", "Duarte")
        self.slow = telegram.group("Cousins", self.cousins)
        self.host, self.guest, self.stranger = people("Lia", "Gil", "Bia")
        self.entrants = people("Zé", "Sara", "Ivo", "Vera")
        self.club = telegram.group("Club", self.entrants)
        self.partners = people("Rúben", "Olga")
        (self.abroad,) = people("Mei")
        everyone = (*self.friends, *self.neighbours, *self.family, self.loner, *self.cousins)
        everyone += (self.host, self.guest, self.stranger, *self.entrants)
        everyone += (*self.partners, self.abroad)
        groups = (self.playing, self.gathering, self.finished, self.slow, self.club)
        self.chats = [*groups, *(one.chat for one in everyone)]


async def play(database_url):
    """Returns what was on the screens when the bot stopped."""
    async with StandIn(patience=60) as telegram:
        cast, bot = Cast(telegram), Bot(telegram, database_url)
        await bot.start()
        await finish_and_look_around(bot, cast.finished, cast.family)
        await open_lobby(cast.gathering, cast.neighbours[0])
        await play_until_someone_is_exposed(telegram, cast.playing, cast.friends)
        cast.loner.say("/play")
        await turn_of(cast.loner)
        await set_options(cast.cousins[0], cast.slow, pace="slow")
        await deal(cast.slow, *cast.cousins)
        await invite(cast.host)
        await start(cast.club, *cast.entrants, rounds=1)
        await ask(cast.stranger, "/quick", button="Cancel")
        await invite(*cast.partners)
        await cast.partners[0].tap(await lobby_of(cast.partners[0], button=RIVALS), RIVALS)
        await set_option(cast.abroad, await ask(cast.abroad, "/settings"), "language", "zh-hans")
        await asyncio.sleep(SETTLING_SECONDS)
        await bot.stop()
        return {"at": time.time(), "messages": screenshots.capture(cast.chats)}


async def finish_and_look_around(bot, group, people):
    """Plays until one of them has the coins for a clover."""
    await set_options(people[0], group, target=ONE_ROUND, pace="fast")
    shops = []
    while not any(coins_in(shop) >= ITEMS["clover"].price for shop in shops):
        await deal(group, *people)
        await play_together(*people)
        await all_retired(bot)
        shops = [await ask(one, "/shop", "coins") for one in people]
    await ask(people[0], "/ranking", to=group, button="Global")


def coins_in(shop):
    return int(line_after(shop, "You have").split()[0].replace(",", ""))


async def play_until_someone_is_exposed(telegram, group, people):
    """Nobody calls Última, so the player on turn can soon catch a rival."""
    tapped = set()

    def next_to_move():
        hands = filter(move_buttons, filter(None, map(hand_message, people)))
        return next((hand for hand in hands if move_buttons(hand)[0] not in tapped), None)

    await deal(group, *people)
    while True:
        hand = await telegram.until(next_to_move)
        if any(said("race-rival", name=one.name) in hand.text for one in people):
            return
        tapped.add(button := move_buttons(hand)[0])
        await hand.chat.user.tap(hand, button)


def dump_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/maumau.db"
        screens = asyncio.run(play(url))
        with closing(sqlite3.connect(sqlite_file(url))) as database:
            return list(database.iterdump()), screens


def dump_postgres():
    with Postgres() as server:
        url = server.new_database()
        screens = asyncio.run(play(url))
        lines = server.run("pg_dump", "--inserts", "--no-owner", url).splitlines()
    # Left out: comments, and commands that only some versions of the server or psql know.
    return [line for line in lines if line and not line.startswith(("--", "\\", "SET "))], screens


if __name__ == "__main__":
    for kind, dump in (("sqlite", dump_sqlite), ("postgres", dump_postgres)):
        statements, screens = dump()
        files = {"sql": "\n".join(statements), "json": json.dumps(screens, ensure_ascii=False)}
        for suffix, text in files.items():
            (DUMPS / f"{sys.argv[1]}.{kind}.{suffix}").write_text(f"{text}\n", encoding="utf-8")
