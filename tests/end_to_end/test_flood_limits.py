"""Play within Telegram's flood limits, and nobody losing a turn to them."""

import asyncio

import pytest

from tests.core.notation import play, position
from tests.support.players import deal, hand_message, move_buttons, open_lobby, play_out, turn_of
from tests.support.tables import sit_down, stored_table
from tgbot.playground.standin import TELEGRAM_LIMITS, errors
from tgbot.tables import clocks

SHORT = 0.3
HANDS = ["W4 B2 B3", "G1 G2", "Y3 Y4", "W4 B8 B9"]
# Ana's move is under the other kind of clock, so only Rui is ever short of time.
RUIS_CLOCKS = pytest.mark.parametrize(
    ("game", "anas_move", "clock"),
    [
        (play(position("R7", ["B2 B3", *HANDS[1:]], turn=3), "3: W4=B"), "Accept", "turn_seconds"),
        (position("R7", HANDS), "🌈+4🔷", "challenge_seconds"),
    ],
    ids=["turn", "challenge"],
)


def moves_offered(telegram, person):
    """Fills with the move buttons that reach them from now on, however briefly."""
    offered = []

    def watch(change):
        if change.message.chat is person.chat:
            offered.extend(move_buttons(change.message))

    telegram.on_change.append(watch)
    return offered


@RUIS_CLOCKS
async def test_a_clock_starts_when_the_hand_arrives(
    idle_bot, telegram, group, friends, game, anas_move, clock
):
    ana, rui, eva, _ = friends
    await sit_down(idle_bot, group, game, friends, **{clock: SHORT})
    telegram.fail_next(errors.too_many_requests(1), chat=rui.chat)
    offered = moves_offered(telegram, rui)

    await ana.tap(await turn_of(ana), anas_move)

    # Eva's turn comes well before the cap, so it was the delivery that started Rui's clock.
    await eva.chat.until(lambda: move_buttons(hand_message(eva)), within=30)
    assert telegram.flood_waits == 1
    assert offered


@RUIS_CLOCKS
async def test_a_hand_that_cannot_get_through_holds_up_the_table_only_until_the_cap(
    idle_bot, telegram, group, friends, game, anas_move, clock, monkeypatch
):
    monkeypatch.setattr(clocks, "DELIVERY_GRACE_SECONDS", SHORT)
    ana, rui, eva, _ = friends
    await sit_down(idle_bot, group, game, friends, **{clock: SHORT})
    telegram.fail_next(errors.too_many_requests(3600), chat=rui.chat)
    offered = moves_offered(telegram, rui)

    await ana.tap(await turn_of(ana), anas_move)

    await turn_of(eva)
    assert not offered


@RUIS_CLOCKS
async def test_the_cap_is_a_minute_after_the_move(idle_bot, group, friends, game, anas_move, clock):
    ana = friends[0]
    await sit_down(idle_bot, group, game, friends, **{clock: 100})
    await ana.tap(await turn_of(ana), anas_move)
    table = await stored_table(idle_bot)
    assert list(table.deadlines.values()) == [pytest.approx(table.saved_at + 60 + 100, abs=0.01)]


async def test_tables_that_play_as_fast_as_they_can_draw_no_429(idle_bot, telegram):
    telegram.limits, telegram.round_trip = TELEGRAM_LIMITS, 0.05
    rates = ("group_per_minute", "private_per_minute", "global_per_second")
    await idle_bot.start(**dict(zip(rates, (20, 60, 30), strict=True)))
    moves = 0

    def choose(buttons):
        nonlocal moves
        moves += 1
        return buttons[0]

    async def play_at_a_table(number):
        people = [telegram.person(f"{name} {number}", started=True) for name in ("Ana", "Rui")]
        await deal(telegram.group(f"Table {number}", people), *people)
        await asyncio.gather(*(play_out(person, choose) for person in people))

    tables = [asyncio.create_task(play_at_a_table(number)) for number in range(10)]
    try:
        await telegram.until(lambda: moves >= 80, within=90)
    finally:
        for table in tables:
            table.cancel()
    assert telegram.flood_waits == 0


async def test_a_slow_greeting_seats_an_opener_and_gives_a_tap_the_link(
    bot, telegram, group, friends, monkeypatch
):
    monkeypatch.setattr("tgbot.chat.requests.GREETING_SECONDS_FOR_A_TAP", 0.01)
    ana, rui, *_ = friends
    for person in (ana, rui):
        telegram.fail_next(errors.too_many_requests(1), chat=person.chat)
    lobby = await open_lobby(group, ana)
    assert "Ana" in lobby.text
    assert "start=" in (await rui.tap(lobby, "Join")).url
