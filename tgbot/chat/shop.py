"""/shop: looks, for coins. No button moves, and none undoes what it has just done."""

from core.progress.shop import ITEMS, Item, Slot
from storage.progress.wardrobe import Shop
from tgbot.chat.buttons import Press
from tgbot.chat.cards import samples_picture
from tgbot.chat.legend import Legend
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.screen import Button, Screen, choice, paragraphs, rows_of
from tgbot.features.progress import Progress
from tgbot.features.wording import item_words
from tgbot.locales import Say
from tgbot.pictures.samples import THEME_NAME


class Buy(Press, code="buy"):
    person: int
    item: str


class Wear(Press, code="wear"):
    person: int
    item: str
    on: bool


class PlainName(Press, code="plain"):
    person: int


def shop_screen(say: Say, person_id: int, name: str, shop: Shop) -> Screen:
    def button(item: Item) -> Button:
        label = " ".join(item_words(say, item))
        if item.id in shop.owned:
            wear = Wear(person_id, item.id, on=True)
            return choice(label, wear.data, chosen=item.id in shop.worn)
        return Button(f"{label} · {say.number(item.price)}", Buy(person_id, item.id).data)

    badges, titles, themes = ([one for one in ITEMS.values() if one.slot is slot] for slot in Slot)
    plain = Button(say.plain("button-plain-name"), PlainName(person_id).data)
    keyboard = (
        *rows_of(2, map(button, badges)),
        *rows_of(2, [*map(button, titles), plain]),
        *rows_of(2, map(button, themes)),
    )
    legend = Legend()
    labels = {one.id: legend.label(item_words(say, one)[1], THEME_NAME) for one in themes}
    # With a longer caption, the picture would be off a phone's screen.
    text = paragraphs([say("shop", name=name, coins=shop.coins), say("shop-hint")], legend.key)
    return Screen(text, keyboard, samples_picture(labels))


async def show(request: Request, progress: Progress) -> None:
    request.reply(await _screen(request, progress), ("shop", request.person.id))


async def buy(tap: Tap[Buy], progress: Progress) -> Answer:
    tap.require_own(tap.button.person)
    outcome = await progress.buy(tap.person, tap.button.item)
    tap.rewrite(await _screen(tap, progress))
    return tap.toast(f"purchase-{outcome.value}")


async def wear(tap: Tap[Wear], progress: Progress) -> None:
    tap.require_own(tap.button.person)
    await progress.wear(tap.person, tap.button.item, on=tap.button.on)
    tap.rewrite(await _screen(tap, progress))


async def go_plain(tap: Tap[PlainName], progress: Progress) -> Answer:
    tap.require_own(tap.button.person)
    await progress.take_off_badge_and_title(tap.person)
    tap.rewrite(await _screen(tap, progress))
    return tap.toast("name-now-plain")


async def _screen(request: Request, progress: Progress) -> Screen:
    person, say = request.person, request.person.say
    return shop_screen(say, person.id, person.titled_name(say), await progress.shop(person.id))
