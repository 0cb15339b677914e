"""Progress in the database. Each function runs in the caller's transaction."""

from storage.progress.boards import (
    PAGE_SIZE,
    Board,
    Page,
    Row,
    hiding,
    namesakes,
    ranking,
    set_hidden,
)
from storage.progress.ledger import charge_leavers, credit
from storage.progress.overview import Goals, Stats, goals, stats
from storage.progress.upkeep import forget, move_group, rebuild, rebuild_all
from storage.progress.wardrobe import Purchase, Shop, buy, looks, shop, take_off, wear

__all__ = [
    "PAGE_SIZE",
    "Board",
    "Goals",
    "Page",
    "Purchase",
    "Row",
    "Shop",
    "Stats",
    "buy",
    "charge_leavers",
    "credit",
    "forget",
    "goals",
    "hiding",
    "looks",
    "move_group",
    "namesakes",
    "ranking",
    "rebuild",
    "rebuild_all",
    "set_hidden",
    "shop",
    "stats",
    "take_off",
    "wear",
]
