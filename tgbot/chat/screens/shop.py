"""/shop: looks, for coins. No button moves, and none undoes what it has just done."""

from core.progress.shop import ITEMS, Item, Slot
from storage.progress.wardrobe import Shop
from tgbot.chat.screens import buttons
from tgbot.chat.screens.art import samples_picture
from tgbot.chat.screens.screen import Button, Screen, choice, paragraphs, rows_of
from tgbot.locales import Say

_MARKS = {Slot.TITLE: "🏷", Slot.THEME: "🎨"}


def shop_screen(say: Say, person_id: int, name: str, shop: Shop) -> Screen:
    def button(item: Item) -> Button:
        label = f"{item.emoji or _MARKS[item.slot]} {_name(say, item)}"
        if item.id in shop.owned:
            wear = buttons.Wear(person_id, item.id, on=True)
            return choice(label, wear.data, chosen=item.id in shop.worn)
        return Button(f"{label} · {item.price}", buttons.Buy(person_id, item.id).data)

    badges, titles, themes = ([one for one in ITEMS.values() if one.slot is slot] for slot in Slot)
    plain = Button(say.plain("button-plain-name"), buttons.PlainName(person_id).data)
    keyboard = (
        *rows_of(2, map(button, badges)),
        *rows_of(2, [*map(button, titles), plain]),
        *rows_of(2, map(button, themes)),
    )
    # Any longer, and the picture would be off a phone's screen.
    text = paragraphs([say("shop", name=name, coins=shop.coins), say("shop-hint")])
    return Screen(text, keyboard, samples_picture({one.id: _name(say, one) for one in themes}))


def _name(say: Say, item: Item) -> str:
    return say.plain(f"item-{item.id}")
