"""/shop: looks, for coins."""

from core.progress.shop import ITEMS, Item, Slot
from storage.progress import Shop
from tgbot.locales import Say
from tgbot.screens.buttons import Press
from tgbot.screens.screen import Button, Screen, paragraphs, rows_of

_MARKS = {Slot.TITLE: "🏷", Slot.THEME: "🎨"}


def shop_screen(say: Say, person_id: int, name: str, shop: Shop) -> Screen:
    def button(item: Item) -> Button:
        label = item_name(say, item)
        if item.id in shop.worn:
            return Button(f"✓ {label}", Press.WEAR.data(person_id, item.id, False), style="success")
        if item.id in shop.owned:
            return Button(label, Press.WEAR.data(person_id, item.id, True))
        return Button(f"{label} · {item.price}", Press.BUY.data(person_id, item.id))

    rows = (
        row
        for slot in Slot
        for row in rows_of(2, (button(item) for item in ITEMS.values() if item.slot is slot))
    )
    return Screen(
        paragraphs(say("shop", name=name, coins=shop.coins), say("shop-hint")), tuple(rows)
    )


def item_name(say: Say, item: Item) -> str:
    return f"{item.emoji or _MARKS[item.slot]} {say.plain(f'item-{item.id}')}"
