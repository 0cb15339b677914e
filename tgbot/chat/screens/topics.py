"""The topics that a forum keeps the game to. Bots cannot list them, so each is chosen in it."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Row, Screen, choice
from tgbot.locales import Say

MARK = "📌"
# A supergroup's id is this, less the number in its links.
_SUPERGROUP_BASE = -(10**12)


class Forum(NamedTuple):
    id: int
    # The topic that the screen is for.
    here: int
    # With none, the game is welcome in all.
    chosen: Sequence[int]


def summary(say: Say, forum: Forum) -> str:
    if not forum.chosen:
        return say("settings-topics-all")
    key = "settings-topics-here" if forum.here in forum.chosen else "settings-topics-elsewhere"
    return say(key, count=len(forum.chosen))


def choices(say: Say, forum: Forum) -> tuple[Row, ...]:
    def row(label: str, wish: buttons.TopicWish, *, chosen: bool) -> Row:
        return (choice(say.plain(label), buttons.Topics(wish).data, chosen=chosen),)

    is_in, wish = forum.here in forum.chosen, buttons.TopicWish
    always = (
        row("button-topics-here", wish.HERE, chosen=is_in),
        row("button-topics-all", wish.ALL, chosen=not forum.chosen),
    )
    # On top, so that the other rows keep their places.
    not_here = row("button-topics-not-here", wish.NOT_HERE, chosen=not is_in)
    return (not_here, *always) if forum.chosen else always


def signpost_screen(say: Say, forum: Forum) -> Screen:
    """To the latest choice, which is the least likely to have been deleted."""
    link = f"https://t.me/c/{_SUPERGROUP_BASE - forum.id}/{forum.chosen[-1]}"
    go = Button(say.plain("button-topics-go"), url=link)
    return Screen(say("other-topics"), ((go,),), silent=True)
