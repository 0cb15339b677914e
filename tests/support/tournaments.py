"""Holding a tournament as people do: by reading their screens, in English, and tapping."""

import asyncio
from contextlib import asynccontextmanager

from sqlalchemy import select

from storage.database import Database
from tests.support.players import ask, first_choice, hand_message, move_buttons, said


async def sign_up(place, *people, rounds=None):
    """The first is the organiser. Matches are of one round. Returns the group's message."""
    organiser, *others = people
    board = await ask(organiser, "/tournament", to=place, button="Start")
    await asyncio.gather(*(person.tap(board, "Join").answered() for person in others))
    await tap_in_turn(organiser, board, "⚙️ Set up", "🏁 Target", "1 round")
    await tap_in_turn(organiser, board, *(["🔁 Rounds", str(rounds)] if rounds else []), "Done")
    await place.until(lambda: "Done" not in board.labels)
    return board


async def start(place, *people, rounds=None):
    board = await sign_up(place, *people, rounds=rounds)
    assert (await people[0].tap(board, "Start")).text == said("tournament-has-started")
    return board


def live_message(place):
    """The group's message, if it is there once, and below every picture."""
    first, *others = [one for one in place.from_bot if not one.photo]
    return first if not others and first is place.from_bot[-1] else None


async def pair_up(board, one, other):
    await one.tap(board, "🤝 As a pair")
    await tap_in_turn(other, board, f"🤝 {one.name}")


async def tap_in_turn(person, message, *labels):
    """Each as soon as the message has it. Returns the last toast."""
    for label in labels:
        await message.chat.until(lambda label=label: label in message.labels)
        answer = await person.tap(message, label)
    return answer.text


@asynccontextmanager
async def playing(*people):
    """Meanwhile they take every turn that they are shown, at whichever table."""
    tasks = [asyncio.create_task(_keep_playing(person)) for person in people]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _keep_playing(person):
    tapped = set()

    def turn():
        hand = hand_message(person)
        buttons = move_buttons(hand) if hand else None
        return (hand, first_choice(buttons)) if buttons and buttons[0].data not in tapped else None

    while True:
        hand, button = await person.chat.until(turn, within=600)
        tapped.add(button.data)
        person.tap(hand, button)


async def rows(database_url, table):
    database = Database(database_url)
    async with database.read() as connection:
        found = (await connection.execute(select(table))).all()
    await database.close()
    return found
