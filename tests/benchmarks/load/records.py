"""What only the bot's own records can tell."""

from sqlalchemy import select

from core.actions import TABLE
from core.snapshot import load_record
from storage import schema
from storage.database import Database
from storage.in_play import open_tables
from tgbot.tables import codec


async def turns_missed(database_url):
    """The moves that a clock or a computer made for someone."""
    database = Database(database_url)
    async with database.read() as connection:
        running = map(codec.load, await open_tables.load_all(connection))
        finished = (await connection.scalars(select(schema.matches.c.record))).all()
    await database.close()
    records = [one.match.record for one in running if not (one.is_lobby or one.ending)]
    moves = (move for one in (*records, *map(load_record, finished)) for move in one.moves)
    return sum(move.auto and move.seat != TABLE for move in moves)
