"""On PostgreSQL, every write first proves that its process is still the last to have led."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy.ext.asyncio import AsyncConnection

from storage.engines import driver_of
from storage.errors import Unavailable


class Deposed(Unavailable):
    def __init__(self) -> None:
        super().__init__("another process leads")


@asynccontextmanager
async def fenced(connection: AsyncConnection, term: str) -> AsyncIterator[None]:
    """One transaction, on a connection in autocommit mode. Raises Deposed.

    It locks the leader's row, so a successor's term starts wholly before or after it. The check
    travels with BEGIN, which is why that is sent by hand: it costs no round trip of its own.
    """
    driver = driver_of(connection)
    try:
        found = await driver.execute(f"BEGIN; SELECT FROM leader WHERE term = '{term}' FOR SHARE")
        if found != "SELECT 1":
            raise Deposed
        async with connection.begin():
            yield
        await driver.execute("COMMIT")
    except Exception:
        if not driver.is_closed():
            await driver.execute("ROLLBACK")
        raise
    except BaseException:
        # Cancelled, perhaps because the server hangs. Hanging up rolls back without waiting.
        driver.terminate()
        raise
    finally:
        if not driver.is_closed() and driver.is_in_transaction():
            driver.terminate()
