"""The real application, in this process, talking HTTP to the stand-in."""

import asyncio
import time
from contextlib import asynccontextmanager

from storage import people
from storage.database import Database
from storage.in_play import open_tables
from storage.people import StoredPerson
from tgbot.server.process import serve
from tgbot.server.settings import Settings, load_settings
from tgbot.tables import codec

# Nobody runs out of time unless a test shortens a window, and nothing waits for a flood limit.
QUICK = {
    "turn_seconds": 60,
    "challenge_seconds": 60,
    "ultima_seconds": 60,
    "think_seconds": 0,
    "break_seconds": 0,
    "double_tap_seconds": 0,
    "group_per_minute": 600_000,
    "private_per_minute": 600_000,
    "global_per_second": 50_000,
    "user_per_minute": 600_000,
}


async def set_no_menus(*_):
    """In place of `profile.publish`, which makes more calls than most tests do."""


def environment(telegram, database_url, **settings):
    """The same settings as variables, for `maumau run` as a process."""
    values = {"bot_token": telegram.token, "bot_api_url": telegram.url, **QUICK, **settings}
    values["database_url"] = database_url
    return {Settings.model_fields[name].alias: str(value) for name, value in values.items()}


class Bot:
    def __init__(self, telegram, database_url):
        self.telegram = telegram
        self.database_url = database_url
        # Replace it before `start` to move the calendar.
        self.now = time.time
        # And this one to move, or stop, the clock that tables go by.
        self.steady = time.time
        self.settings = {}
        self._stop = None
        self._serving = None

    async def start(self, **settings):
        """Returns once the bot is taking updates."""
        self.settings = settings
        unset = dict.fromkeys(["port", "webhook_url", "webhook_secret"])
        loaded = load_settings(
            bot_token=self.telegram.token,
            bot_api_url=self.telegram.url,
            database_url=self.database_url,
            **QUICK | unset | settings,
        )
        method = "setWebhook" if loaded.webhook_url else "deleteWebhook"
        calls = self.telegram.calls[method]
        self._stop = asyncio.Event()
        self._serving = asyncio.create_task(
            serve(loaded, self._stop, lambda: self.now(), lambda: self.steady())
        )
        ready = asyncio.create_task(
            self.telegram.until(lambda: self.telegram.calls[method] > calls)
        )
        await asyncio.wait([ready, self._serving], return_when=asyncio.FIRST_COMPLETED)
        if self._serving.done():
            ready.cancel()
            await self.stop()
        await ready

    async def stop(self):
        serving, self._serving = self._serving, None
        if serving:
            self._stop.set()
            await serving

    async def ended(self):
        """Wait for it to end by itself."""
        serving, self._serving = self._serving, None
        await serving

    async def restart(self, down_for=0, **settings):
        """The clocks move only once it has stopped, or its last jobs would see the new time."""
        await self.stop()
        if down_for:
            now, steady = self.now, self.steady
            self.now, self.steady = lambda: now() + down_for, lambda: steady() + down_for
        await self.start(**settings)

    @asynccontextmanager
    async def reading(self):
        """A connection to its database, whether or not it is running."""
        database = Database(self.database_url)
        async with database.read() as connection:
            yield connection
        await database.close()

    @asynccontextmanager
    async def writing(self):
        """One transaction in its database, while it is stopped."""
        database = Database(self.database_url)
        assert await database.try_to_lead()
        async with database.write() as connection:
            yield connection
        await database.close()

    async def store(self, table, *players):
        """Before `start`: put a table and its people in the database, as an earlier run would."""
        async with self.writing() as connection:
            await open_tables.save(connection, table.id, table.version, codec.dump(table))
            for one in players:
                await people.save(
                    connection, StoredPerson(one.id, one.name, one.language, None, True)
                )

    async def stored_person(self, person):
        async with self.reading() as connection:
            stored = await people.load(connection, [person.id])
        return stored.get(person.id)

    async def stored_tables(self):
        async with self.reading() as connection:
            stored = await open_tables.load_all(connection)
        return [codec.load(one) for one in stored]
