"""/forget: erase a person's name and progress."""

from tgbot.handlers.requests import Command, Request, Tap
from tgbot.screens import questions
from tgbot.screens.screen import Screen
from tgbot.tables.changes import Declined

# It cannot be undone, so a button that has scrolled away must not go on working.
CONFIRM_SECONDS = 600


async def ask(command: Command) -> None:
    _require_unseated(command)
    person, say = command.person, command.say
    screen = questions.forget(say, person.id, person.name(say), command.app.house.now())
    command.reply(screen, key=("forget", person.id))


async def confirm(tap: Tap, person_id: int, asked_at: int) -> None:
    tap.require_owner(person_id)
    _require_unseated(tap)
    if not 0 <= tap.app.house.now() - asked_at <= CONFIRM_SECONDS:
        raise Declined("stale-tap")
    await tap.app.house.people.forget(tap.person)
    tap.app.chats.drop(person_id)
    tap.rewrite(Screen(tap.say("forgotten")))


def _require_unseated(request: Request) -> None:
    if request.app.tables.seat_of(request.person.id):
        raise Declined("forget-while-seated")
