"""What processes on one PostgreSQL database tell each other, by LISTEN and NOTIFY."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.engines import driver_of, plain_connection
from storage.errors import Unusable

CHANNEL = "maumau"
ECHO_SECONDS = 2.0


class Signal(StrEnum):
    # From the leader: it will say so again within a heartbeat, unless it has failed.
    AWAKE = "awake"
    # From the leader: nothing is being played, so its silence means nothing.
    RESTING = "resting"
    # From any other process: the leader is needed.
    KNOCK = "knock"
    # From any other process: the leader's Messenger should start listening.
    CALL = "call"


async def send(connection: AsyncConnection, signal: Signal) -> None:
    """It goes out when the transaction commits."""
    await connection.execute(select(func.pg_notify(CHANNEL, signal.value)))


async def listen(connection: AsyncConnection, hear: Callable[[str], None]) -> None:
    """For as long as the connection lasts."""
    await driver_of(connection).add_listener(CHANNEL, lambda *notice: hear(notice[-1]))


async def require_own_session(url: str) -> None:
    """Raises Unusable behind a pooler in transaction mode, where locks and signals do not work.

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
        # A connection that has just failed is silent too, and that is only an outage.
        await listener.execute("UNLISTEN *")
    raise Unusable(
        "it leads to a pooler in transaction mode. Use the direct URL (on Neon, the host "
        "without -pooler), or session mode (on Supabase, port 5432)"
    )
