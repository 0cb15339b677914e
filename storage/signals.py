"""What processes on one PostgreSQL database tell each other, by LISTEN and NOTIFY."""

from collections.abc import Callable
from enum import StrEnum

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.engines import driver_of

CHANNEL = "maumau"


class Signal(StrEnum):
    # From the leader: it will say so again within a heartbeat, unless it has failed.
    AWAKE = "awake"
    # From the leader: nothing is being played, so its silence means nothing.
    RESTING = "resting"
    # From any other process: the leader is needed.
    KNOCK = "knock"
    # From any other process: it has something to say on the intercom.
    CALL = "call"


async def send(connection: AsyncConnection, signal: Signal) -> None:
    """It goes out when the transaction commits."""
    await connection.execute(select(func.pg_notify(CHANNEL, signal.value)))


async def listen(connection: AsyncConnection, hear: Callable[[str], None]) -> None:
    """For as long as the connection lasts."""
    await driver_of(connection).add_listener(CHANNEL, lambda *notice: hear(notice[-1]))
