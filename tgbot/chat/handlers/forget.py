"""/forget: erase a person's name and progress."""

from contextlib import suppress

from telegram import Message
from telegram.constants import CallbackQueryLimit

from tgbot.chat.handlers.answers import Answers, is_in_time
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.screens import buttons, questions
from tgbot.chat.screens.screen import Screen
from tgbot.features.privacy import Privacy
from tgbot.features.progress import Progress
from tgbot.tables.audience import Tables
from tgbot.tables.declined import Declined


async def ask(text: Text, tables: Tables) -> None:
    person, say = text.person, text.person.say
    if tables.seats_of(person.id):
        screen = Screen(say("forget-while-seated"))
    else:
        screen = questions.forget(say, person.id, person.name(say), text.at)
    text.reply(screen, ("forget", person.id))


@on_tap
async def confirm(
    tap: Tap[buttons.Forget], answers: Answers, privacy: Privacy, progress: Progress
) -> Answer:
    tap.require_owner(tap.button.person)
    if answers.to(tap):
        return await _answer_again(tap, answers, privacy, progress)
    if not is_in_time(tap, tap.button.asked_at):
        raise Declined("stale-tap")
    say = tap.person.say  # Erasing takes their chosen language too.
    await privacy.erase(tap.person)
    answers.settle(tap, "forgotten", Screen(say("forgotten")))
    return Answer(say.plain("forgotten"))


@on_tap
async def cancel(
    tap: Tap[buttons.Cancel], answers: Answers, privacy: Privacy, progress: Progress, tables: Tables
) -> Answer | None:
    """Version 1.0 also put this button under /leave's question. The one beside it says which."""
    tap.require_owner(tap.button.person)
    yes = _yes_beside(tap)
    if answers.to(tap):
        return await _answer_again(tap, answers, privacy, progress)
    if isinstance(yes, buttons.Forget):
        # They may have said yes to another question, or to this one before a restart.
        outcome = "cancelled" if await _has_played(tap, progress) else "forget-nothing-kept"
        answers.settle(tap, outcome, Screen(tap.person.say(outcome)))
        return tap.toast(outcome)
    if not isinstance(yes, buttons.Leave):
        return _last_word(tap)
    if tables.by_id(yes.table) not in tables.seats_of(tap.person.id):
        return tap.toast("cancel-too-late")
    tap.rewrite(Screen(tap.person.say("cancelled")))
    return None


async def _answer_again(
    tap: Tap[buttons.Press], answers: Answers, privacy: Privacy, progress: Progress
) -> Answer:
    """Every tap stores its sender's name, and a late one is no fresh start."""
    outcome = str(answers.to(tap))
    answer = tap.toast(outcome)
    if outcome == "forgotten" and not await _has_played(tap, progress):
        with suppress(Declined):
            await privacy.erase(tap.person)
    return answer


async def _has_played(tap: Tap[buttons.Press], progress: Progress) -> bool:
    figures, _ = await progress.stats(tap.person)
    return figures.career.matches > 0


def _yes_beside(tap: Tap[buttons.Cancel]) -> buttons.Press | None:
    message = tap.query.message
    if not (isinstance(message, Message) and message.reply_markup and tap.is_on_its_message):
        return None
    return buttons.read(str(message.reply_markup.inline_keyboard[0][0].callback_data))


def _last_word(tap: Tap[buttons.Cancel]) -> Answer:
    """The question has given way to what became of it, which their screen does not show yet."""
    message = tap.query.message
    text = message.text if isinstance(message, Message) else None
    if not text or len(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
        raise Declined("stale-tap")
    return Answer(text)
