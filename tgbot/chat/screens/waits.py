"""The wait for a quick match, and how it ended."""

from tgbot.chat.screens import quick_buttons
from tgbot.chat.screens.buttons import chat_link
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.screen import Button, Screen, paragraphs
from tgbot.features.quick import Status, WaitEnd
from tgbot.locales import Say

_LAST_WORDS = {
    WaitEnd.DEALT: "quick-dealt",
    WaitEnd.CANCELLED: "quick-cancelled",
    WaitEnd.SEATED_ELSEWHERE: "quick-seated-elsewhere",
    WaitEnd.DROPPED: "quick-over",
    WaitEnd.LAPSED: "quick-lapsed",
}


def wait_screen(say: Say, status: Status, *, is_hidden: bool, plays_alone: bool) -> Screen:
    time, delay = duration(say, status.seconds), duration(say, status.delay)
    text = paragraphs(
        [say("quick-looking"), say("quick-waiting", count=status.waiting)],
        say("quick-held-up") if status.is_held_up else say("quick-fills", time=time),
        say("quick-delayed", time=delay) if status.delay else None,
        say("quick-ends-solo") if plays_alone else None,
        say("quick-as-alias" if is_hidden else "quick-as-name"),
    )
    cancel = Button(say.plain("button-cancel"), quick_buttons.StopWaiting().data)
    return Screen(text, ((cancel,),))


def ended_screen(say: Say, outcome: WaitEnd) -> Screen:
    """With no button, where a second tap on Cancel would land."""
    return Screen(say(_LAST_WORDS[outcome]))


def pointer_screen(say: Say, bot: str) -> Screen:
    """For the group in which someone asked."""
    way_there = Button(say.plain("button-open-bot"), url=chat_link(bot))
    return Screen(say("quick-in-private"), ((way_there,),))
