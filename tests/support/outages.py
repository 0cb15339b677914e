"""Real ways for a database to fail: a locked SQLite file, and a bad line to PostgreSQL."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager, suppress

from yarl import URL

from storage.engines import sqlite_file


@asynccontextmanager
async def locked(sqlite_url):
    other = sqlite3.connect(sqlite_file(sqlite_url), timeout=20, check_same_thread=False)
    with closing(other):
        # The bot shares this loop, and needs it to finish a transaction that is under way.
        await asyncio.to_thread(other.execute, "BEGIN EXCLUSIVE")
        yield


class Line:
    """Relays connections to our own PostgreSQL. Give the bot its `url`."""

    def __init__(self, postgres_url):
        self._target = URL(postgres_url)
        self._is_cut = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._ends = set()
        self._relays = set()
        self._doomed = None
        self.bytes_sent = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = str(self._target.with_port(self._server.sockets[0].getsockname()[1]))
        return self

    async def __aexit__(self, *_):
        self._server.close()
        with self.cut():
            await asyncio.gather(*self._relays)

    @contextmanager
    def cut(self):
        self._is_cut = True
        for end in self._ends:
            end.close()
        yield
        self._is_cut = False

    @contextmanager
    def frozen(self):
        """Connections stay open, and carry nothing."""
        self._flowing.clear()
        try:
            yield
        finally:
            self._flowing.set()

    async def falls_silent(self, seconds):
        """Returns once nothing has been sent to the database for that long."""
        async with asyncio.timeout(20):
            before = None
            while before != self.bytes_sent:
                before = self.bytes_sent
                await asyncio.sleep(seconds)

    async def drop_connections(self):
        """As a database does when it goes to sleep."""
        with self.cut():
            await asyncio.gather(*self._relays)

    def lose_reply_to_commit_of(self, words):
        """The next transaction that sends these bytes is made, and its client never hears so."""
        self._doomed = words

    async def _relay(self, from_client, to_client):
        self._relays.add(asyncio.current_task())
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._ends |= {to_client, to_server}
        is_doomed = False

        def passes_up(data):
            nonlocal is_doomed
            self.bytes_sent += len(data)
            if self._doomed and self._doomed in data:
                is_doomed, self._doomed = True, None
            return True

        def passes_down(data):
            return not (is_doomed and b"COMMIT" in data)

        await asyncio.gather(
            self._pipe(from_client, to_server, passes_up),
            self._pipe(from_server, to_client, passes_down),
        )

    async def _pipe(self, reader, writer, passes):
        with suppress(ConnectionError), closing(writer):
            while not self._is_cut and (data := await reader.read(65536)) and passes(data):
                await self._flowing.wait()
                writer.write(data)
