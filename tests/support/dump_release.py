"""Play for a while on each database, and keep what this release wrote as a fixture.

python -m tests.support.dump_release NAME
"""

import asyncio
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from core.rules import ONE_ROUND
from storage.engines import sqlite_file
from tests.support.bot import Bot
from tests.support.players import ask, deal, move_buttons, play_together, set_option
from tests.support.postgres import Postgres
from tests.support.watching import all_retired, hand_on_turn
from tgbot.playground.standin import StandIn

DUMPS = Path(__file__).parents[1] / "fixtures" / "databases"
MOVES_INTO_THE_SECOND_MATCH = 10


async def play(database_url):
    """One match to its end, then the start of another."""
    async with StandIn(patience=60) as telegram:
        # The same people as the tests' `friends` and `group`, and so the same ids.
        friends = [telegram.person(name, started=True) for name in ("Ana", "Rui", "Eva", "Tiago")]
        group, bot = telegram.group("Card night", friends), Bot(telegram, database_url)
        await bot.start()
        settings = await ask(friends[0], "/settings", to=group)
        await set_option(friends[0], settings, "target", ONE_ROUND)
        await deal(group, *friends)
        await play_together(*friends)
        await all_retired(bot)
        await deal(group, *friends)
        for step in range(MOVES_INTO_THE_SECOND_MATCH):
            hand = await telegram.until(lambda step=step: hand_on_turn(friends, step))
            await hand.chat.user.tap(hand, move_buttons(hand)[0])
        await bot.stop()


def dump_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/maumau.db"
        asyncio.run(play(url))
        with closing(sqlite3.connect(sqlite_file(url))) as database:
            return list(database.iterdump())


def dump_postgres():
    with Postgres() as server:
        url = server.new_database()
        asyncio.run(play(url))
        lines = server.run("pg_dump", "--inserts", "--no-owner", url).splitlines()
    # Left out: comments, and commands that only some versions of the server or psql know.
    return [line for line in lines if line and not line.startswith(("--", "\\", "SET "))]


if __name__ == "__main__":
    for kind, dump in (("sqlite", dump_sqlite), ("postgres", dump_postgres)):
        text = "\n".join(dump()) + "\n"
        (DUMPS / f"{sys.argv[1]}.{kind}.sql").write_text(text, encoding="utf-8")
