"""People who play as people do: by reading their screens, in English, and tapping."""

import asyncio
import re
from functools import partial
from html import unescape

from tgbot.chat.buttons import Start, spelled
from tgbot.chat.settings.choices import MENU, page_of
from tgbot.chat.settings.screens import ACCESS, ACCESS_OPTIONS, Set, SettingsPage
from tgbot.chat.table.screens.set_up import SetUp, TableOption
from tgbot.locales import Say

FACES = ("🔴", "🔷", "💚", "⭐", "🌈")
SAY = "💬 Say"
MOVE_WORDS = ("Draw", "Pass", "Accept", "Challenge")


def said(key, **arguments):
    """A text from the English catalogue, as it reads on screen."""
    return unescape(re.sub("<[^>]*>", "", Say("en")(key, **arguments)))


def hand_message(person):
    return person.chat.find("Your hand:")


def line_after(message, label):
    return next(
        line.partition(label)[2].strip() for line in message.text.splitlines() if label in line
    )


def cards_of(person):
    return line_after(hand_message(person), "Your hand:").split()


def move_buttons(message):
    return [one for one in message.buttons if one.label.startswith(FACES + MOVE_WORDS)]


async def turn_of(person):
    """Their hand, once it has move buttons."""
    return await person.chat.until(
        lambda: (hand := hand_message(person)) and move_buttons(hand) and hand
    )


async def holding(person, cards):
    """Their hand, once it shows just these faces, or this many."""

    def is_shown():
        held = cards_of(person) if hand_message(person) else ()
        return len(held) == cards if isinstance(cards, int) else " ".join(held) == cards

    await person.chat.until(is_shown)
    return hand_message(person)


async def make_move(person, label):
    """Tap that button as soon as their hand has it, and wait until the hand has moved on."""
    hand = await person.chat.wait_for("Your hand:", button=label)
    button = hand.button(label)
    answer = await person.tap(hand, button)
    await person.chat.until(lambda: not (now := hand_message(person)) or button not in now.buttons)
    return answer


async def press_ultima(person):
    """Returns the toast."""
    return (await person.tap(hand_message(person), "Última")).text


def first_choice(buttons):
    """A card if there is one; else Draw, or Accept."""
    return buttons[0]


async def play_out(person, choose=first_choice, within=60):
    """Play every turn until the match's result, which is returned."""
    tapped, earlier = None, person.chat.find(button="Rematch")

    def news():
        if result := person.chat.find(button="Rematch", after=earlier):
            return result, None
        hand = hand_message(person)
        buttons = move_buttons(hand) if hand else None
        return (hand, buttons) if buttons and buttons != tapped else None

    while True:
        message, buttons = await person.chat.until(news, within)
        if buttons is None:
            return message
        tap = person.tap(message, choose(buttons))
        tapped = buttons
        if (await tap.answered(within)).text == said("try-again"):
            tapped = None


async def play_together(*people):
    return await asyncio.gather(*map(play_out, people))


async def take_turns(telegram, people, count):
    """Whoever is on turn makes their first choice, that many times in all."""
    tapped = set()

    def next_move():
        hands = filter(None, map(hand_message, people))
        moves = ((hand, button) for hand in hands for button in move_buttons(hand)[:1])
        return next((move for move in moves if move[1] not in tapped), None)

    for _ in range(count):
        hand, button = await telegram.until(next_move)
        tapped.add(button)
        await hand.chat.user.tap(hand, button)


async def open_lobby(place, *people, command="/play"):
    """The first opens it, and the rest join in order."""
    earlier = place.messages[-1] if place.messages else None
    people[0].say(command, to=place)
    lobby = await place.wait_for(button="Start", after=earlier)
    for person in people[1:]:
        await person.tap(lobby, "Join")
    return lobby


async def deal(place, *people, command="/play"):
    """Returns the group's table, once everyone has a hand."""
    lobby = await open_lobby(place, *people, command=command)
    await people[0].tap(lobby, "Start")
    for person in people:
        await person.chat.wait_for("Your hand:")
    return await place.wait_for("On the table:", after=lobby)


async def ask(person, command, text="", *, to=None, button=None, **options):
    """Send a command, and return the bot's first new message there with that text and button."""
    sent = person.say(command, to=to, **options)
    return await (to or person.chat).wait_for(text, button=button, after=sent)


async def set_option(person, settings, option, value):
    """Tap a button of the /settings message, by what it sets. Returns the toast."""
    page = ACCESS if option in ACCESS_OPTIONS else page_of(option)
    path = SettingsPage(MENU), SettingsPage(page), Set(option, spelled(value))
    return await _tap_through(person, settings, path)


async def set_up(person, lobby, option, value):
    """The same in a lobby's Set up."""
    table = next(start.table for one in lobby.buttons if (start := Start.read(one.data or "")))
    menu, page = SetUp(table, MENU), SetUp(table, page_of(option))
    return await _tap_through(
        person, lobby, (menu, page, TableOption(table, option, spelled(value)))
    )


async def _tap_through(person, message, path):
    """From the furthest step that is on screen, to the first toast."""

    def button(press):
        return next((one for one in message.buttons if one.data == press.data), None)

    first = max(place for place, press in enumerate(path) if button(press))
    for press in path[first:]:
        if toast := (
            await person.tap(message, await message.chat.until(partial(button, press)))
        ).text:
            return toast
    return None


async def set_options(person, chat, **options):
    settings = await ask(person, "/settings", to=chat, button="🌐")
    for option, value in options.items():
        assert await set_option(person, settings, option, value) == said("saved")
