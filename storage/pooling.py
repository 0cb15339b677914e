"""Whether a connection to PostgreSQL is a session of our own, as locks and signals need."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from storage.engines import CONNECT_SECONDS
from storage.errors import Unusable
from storage.postgres_url import connect_arguments

ECHO_SECONDS = 2.0


async def require_own_session(url: str) -> None:
    """Raises Unusable behind a pooler in transaction mode.

    A quiet pool hands out the same session every time, so comparing sessions proves nothing.
    But between its transactions a client has no session there, and hears no notification.
    """
    channel, heard = f"maumau_{secrets.token_hex(8)}", asyncio.Event()
    async with plain_connection(url) as listener, plain_connection(url) as speaker:
        await listener.add_listener(channel, lambda *_: heard.set())
        await speaker.execute(f"NOTIFY {channel}")
        with suppress(TimeoutError):
            await asyncio.wait_for(heard.wait(), ECHO_SECONDS)
        if heard.is_set():
            return
        # A line that has just failed is silent too, and that is only an outage.
        await listener.execute("UNLISTEN *")
    raise Unusable(
        "it leads to a pooler in transaction mode. Use the direct URL (on Neon, the host "
        "without -pooler), or session mode (on Supabase, port 5432)"
    )


@asynccontextmanager
async def plain_connection(url: str) -> AsyncIterator[Any]:
    import asyncpg

    # Such a pooler would mix up named statements, and fail before it could be recognised.
    connection = await asyncpg.connect(
        **connect_arguments(url),
        timeout=CONNECT_SECONDS,
        command_timeout=CONNECT_SECONDS,
        statement_cache_size=0,
    )
    try:
        yield connection
    finally:
        connection.terminate()
