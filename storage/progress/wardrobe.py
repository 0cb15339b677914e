"""Buying items, and wearing them."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.shop import DEFAULT_THEME, FREE, ITEMS, Looks, Slot, looks_of
from storage.schema import careers, purchases, worn_items
from storage.sql import upsert


class Purchase(Enum):
    BOUGHT = "bought"
    ALREADY_OWNED = "already-owned"
    TOO_FEW_COINS = "too-few-coins"
    NO_SUCH_ITEM = "no-such-item"


@dataclass(frozen=True, slots=True)
class Shop:
    coins: int
    # Items' ids. The free theme is always owned, and is worn when no other is.
    owned: frozenset[str]
    worn: frozenset[str]


async def shop(connection: AsyncConnection, person_id: int) -> Shop:
    coins = await connection.scalar(select(careers.c.coins).filter_by(person_id=person_id))
    rows = await connection.execute(select(worn_items).filter_by(person_id=person_id))
    worn = {Slot.THEME.value: DEFAULT_THEME} | {row.slot: row.item_id for row in rows}
    return Shop(coins or 0, await _owned(connection, person_id), frozenset(worn.values()))


async def buy(connection: AsyncConnection, person_id: int, item_id: str) -> Purchase:
    """Pay for an item and wear it. Any other answer than BOUGHT has changed nothing."""
    if item_id not in ITEMS:
        return Purchase.NO_SUCH_ITEM
    if item_id in await _owned(connection, person_id):
        return Purchase.ALREADY_OWNED
    price = ITEMS[item_id].price
    paid = await connection.execute(
        update(careers)
        .where(careers.c.person_id == person_id, careers.c.coins >= price)
        .values(coins=careers.c.coins - price)
    )
    if not paid.rowcount:
        return Purchase.TOO_FEW_COINS
    await connection.execute(
        insert(purchases).values(person_id=person_id, item_id=item_id, price=price)
    )
    await _put_on(connection, person_id, item_id)
    return Purchase.BOUGHT


async def wear(connection: AsyncConnection, person_id: int, item_id: str) -> bool:
    """False, changing nothing, unless they own the item."""
    if item_id not in ITEMS or item_id not in await _owned(connection, person_id):
        return False
    await _put_on(connection, person_id, item_id)
    return True


async def take_off(connection: AsyncConnection, person_id: int, item_id: str) -> None:
    if item_id in ITEMS:
        await connection.execute(delete(worn_items).filter_by(person_id=person_id, item_id=item_id))


async def looks(connection: AsyncConnection, ids: Collection[int]) -> dict[int, Looks]:
    """Has every id that was asked for."""
    worn: dict[int, list[str]] = {person_id: [] for person_id in ids}
    for row in await connection.execute(select(worn_items).where(worn_items.c.person_id.in_(ids))):
        worn[row.person_id].append(row.item_id)
    return {person_id: looks_of(items) for person_id, items in worn.items()}


async def _owned(connection: AsyncConnection, person_id: int) -> frozenset[str]:
    bought = await connection.scalars(select(purchases.c.item_id).filter_by(person_id=person_id))
    return FREE.union(bought)


async def _put_on(connection: AsyncConnection, person_id: int, item_id: str) -> None:
    slot = ITEMS[item_id].slot.value
    await upsert(connection, worn_items, person_id=person_id, slot=slot, item_id=item_id)
