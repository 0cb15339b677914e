"""/privacy, and the way to the private chat for what is said only there."""

from math import ceil

from tgbot.chat.screens.buttons import chat_link
from tgbot.chat.screens.screen import Button, Screen, paragraphs
from tgbot.locales import Say


def privacy_screen(say: Say, kept_days: float | None, contact: str | None) -> Screen:
    matches = say("privacy-days", days=ceil(kept_days)) if kept_days else say("privacy-for-good")
    text = paragraphs(
        say("privacy-what"),
        [say("privacy-how-long"), matches, say("privacy-measures")],
        say("privacy-rights"),
        say("privacy-contact", contact=contact) if contact else say("privacy-no-contact"),
    )
    return Screen(text)


def private_only_screen(say: Say, bot: str) -> Screen:
    way_there = Button(say.plain("button-open-bot"), url=chat_link(bot))
    return Screen(say("private-only"), ((way_there,),))
