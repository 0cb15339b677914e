"""What must hold at every kind of table: under random taps and commands, and through kill -9."""

import asyncio
from collections import Counter
from random import Random

import pytest

from core.actions import notation
from core.record import steps
from tests.support.kinds import KINDS
from tests.support.players import hand_message, move_buttons, said, set_options
from tests.support.tables import open_tables
from tests.support.watching import hand_on_turn
from tgbot.chat.updates.routes import COMMANDS

pytestmark = pytest.mark.parametrize("open_kind", KINDS)

ACTS = 150
KILLS = 3
TYPED = [f"/{entry.name}" for entry in COMMANDS] + ["/play individual", "/kick Rui", "hello"]


def moves_on_offer(people):
    hands = filter(None, map(hand_message, people))
    return [(hand, button) for hand in hands for button in move_buttons(hand)]


async def act_at_random(rng, group, people):
    """Mostly a move. Otherwise any command, or any button that is still in sight."""
    person, dice = rng.choice(people), rng.random()
    chat = rng.choice([group, person.chat])
    in_sight = [(one, it) for one in chat.from_bot[-4:] for it in one.buttons if it.data]
    if dice < 0.5 and (moves := moves_on_offer(people)):
        hand, button = rng.choice(moves)
        return await hand.chat.user.tap(hand, button)
    if dice < 0.85 and in_sight:
        return await person.tap(*rng.choice(in_sight))
    person.say(rng.choice(TYPED), to=chat)
    return await asyncio.sleep(0.005)


async def test_random_taps_and_commands_break_nothing(bot, group, friends, open_kind):
    await open_kind(group, friends)
    rng = Random(open_kind.__name__)
    answers = [await act_at_random(rng, group, friends) for _ in range(ACTS)]
    await bot.stop()

    assert said("try-again") not in {answer.text for answer in answers if answer}
    for chat in (group, *(person.chat for person in friends)):
        assert not chat.find(said("try-again"))
    assert not group.find("Your hand")
    tables = await open_tables(bot)
    seats = Counter((person, table.holding) for table in tables for person in table.seated)
    assert all(count <= holding.limit for (_, holding), count in seats.items())
    for match in (table.match for table in tables if not table.is_lobby):
        replayed = [match.record.opening(), *(one.after for one in steps(match.record))]
        assert replayed[-1] == match.game


async def test_kills_lose_no_answered_move_and_play_goes_on(
    idle_bot, new_process, telegram, group, friends, open_kind
):
    process, rng = new_process(), Random(open_kind.__name__)
    await process.start()
    for chat in (group, friends[0].chat):
        # So that computers cannot win the match before the last kill.
        await set_options(friends[0], chat, target=500)
    people, tapped, taps = await open_kind(group, friends), set(), []

    def next_move():
        # Drawing ends no round.
        moves = (move for move in moves_on_offer(people) if move[1] not in tapped)
        return next((move for move in moves if move[1] == move_buttons(move[0])[-1]), None)

    for _ in range(KILLS):
        for _ in range(rng.randint(2, 4)):
            hand, button = await telegram.until(next_move)
            tapped.add(button)
            taps.append(hand.chat.user.tap(hand, button))
        await asyncio.sleep(rng.uniform(0, 0.01))
        await process.kill()
        made = {
            (table.id, str(one.before.step), notation(one.move.action))
            for table in await idle_bot.stored_tables()
            for one in steps(table.match.record)
        }
        answered = {tuple(tap.data.split(":")[1:]) for tap in taps if tap.answer}
        assert answered <= made
        tapped.clear()  # One that got no answer may be lost, and its player then taps again.
        await process.start()

    assert answered
    latest = max(int(step) for _, step, _ in made)
    await telegram.until(lambda: any(hand_on_turn(people, latest + n) for n in range(30)))
