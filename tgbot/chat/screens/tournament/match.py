"""The ways out of a tournament's match: the question, and what a hand is left showing."""

from tgbot.chat.screens.buttons import Leave
from tgbot.chat.screens.questions import confirm_leaving
from tgbot.chat.screens.screen import Screen, paragraphs
from tgbot.locales import Say
from tgbot.tables.view import Ending


def finished_screen(say: Say, result: Screen, *, is_time_up: bool) -> Screen:
    """With no Rematch: the next round follows by itself."""
    why = say("tournament-time-up") if is_time_up else None
    return Screen(paragraphs(why, result.text, say("tournament-news-follows")))


def stopped_screen(say: Say, ending: Ending | None) -> Screen:
    if ending is Ending.ENDED:
        return Screen(say("tournament-match-stopped"))
    return Screen(paragraphs(say("tournament-match-empty"), say("tournament-news-follows")))


def leave_question(say: Say, press: Leave, name: str, *, is_a_loss: bool) -> Screen:
    question = say("tournament-ask-leave" if is_a_loss else "tournament-ask-leave-free", name=name)
    return confirm_leaving(say, paragraphs(question, say("tournament-may-forfeit")), press)


def left_screen(say: Say, *, is_a_loss: bool, is_last_round: bool) -> Screen:
    left = say("tournament-you-left" if is_a_loss else "tournament-you-left-free")
    return Screen(paragraphs(left, None if is_last_round else say("tournament-still-in")))
