"""What coins buy: looks, and nothing that changes a game."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

DEFAULT_THEME = "classic"


class Slot(StrEnum):
    """One item of each is worn at a time."""

    BADGE = "badge"
    TITLE = "title"
    THEME = "theme"


class Item(NamedTuple):
    id: str
    slot: Slot
    price: int
    # Only a badge has one. It must not look like a card, or like the table's own marks.
    emoji: str | None = None


ITEMS = {
    item.id: item
    for item in (
        Item("clover", Slot.BADGE, 30, "🍀"),
        Item("sardine", Slot.BADGE, 60, "🐟"),
        Item("rooster", Slot.BADGE, 100, "🐓"),
        Item("fox", Slot.BADGE, 200, "🦊"),
        Item("top-hat", Slot.BADGE, 400, "🎩"),
        Item("crown", Slot.BADGE, 1000, "👑"),
        Item("lucky", Slot.TITLE, 50),
        Item("night-owl", Slot.TITLE, 100),
        Item("poker-face", Slot.TITLE, 200),
        Item("card-shark", Slot.TITLE, 400),
        Item("big-bad", Slot.TITLE, 800),
        Item(DEFAULT_THEME, Slot.THEME, 0),
        Item("azulejo", Slot.THEME, 150),
        Item("midnight", Slot.THEME, 300),
        Item("sunset", Slot.THEME, 500),
    )
}
FREE = frozenset(item.id for item in ITEMS.values() if not item.price)


class Looks(NamedTuple):
    # An item's id.
    title: str | None = None
    # The emoji itself.
    badge: str | None = None
    theme: str = DEFAULT_THEME


def looks_of(worn: Iterable[str]) -> Looks:
    in_slot = {ITEMS[item_id].slot: ITEMS[item_id] for item_id in worn if item_id in ITEMS}
    title, badge, theme = map(in_slot.get, (Slot.TITLE, Slot.BADGE, Slot.THEME))
    return Looks(
        title=title.id if title else None,
        badge=badge.emoji if badge else None,
        theme=theme.id if theme else DEFAULT_THEME,
    )
