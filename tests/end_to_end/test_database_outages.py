"""While the database is locked or down, nothing changes; afterwards play resumes by itself."""

from contextlib import asynccontextmanager

import pytest

from core.players import Presence
from tests.support.outages import Line, locked
from tests.support.players import ask, move_buttons, open_lobby, said, turn_of
from tests.support.tables import (
    last_card,
    record_of,
    resume,
    sit_down,
    stored_table,
    table_at,
    table_of,
)
from tests.support.watching import (
    MID_ROUND,
    all_retired,
    eventually,
    once_stored,
    play,
    table_showing,
)
from tgbot.playground.standin import errors


@pytest.fixture
async def line(idle_bot, postgres_url):
    """Puts the bot on PostgreSQL, by a line that can fail."""
    async with Line(postgres_url) as opened:
        idle_bot.database_url = opened.url
        yield opened
        await idle_bot.stop()


@pytest.fixture(params=["sqlite locked", "postgres stopped"])
def outage(request, idle_bot):
    if request.param == "sqlite locked":
        return lambda: locked(idle_bot.database_url)
    server = request.getfixturevalue("postgres")
    idle_bot.database_url = server.new_database()

    @asynccontextmanager
    async def stopped():
        server.stop()
        try:
            yield
        finally:
            server.start()

    return stopped


async def goes_through(person, label):
    """Tap as people do after an outage: again, for as long as they are told to."""

    async def tapped():
        return (await play(person, label)).text != said("try-again")

    await eventually(tapped)


async def test_a_tap_is_told_to_try_again_and_later_works(idle_bot, outage, group, friends):
    ana, rui, *_ = friends
    await sit_down(idle_bot, group, MID_ROUND, friends)
    async with outage():
        assert (await play(ana, "🔴1")).text == said("try-again")
    assert (await stored_table(idle_bot)).match.game == MID_ROUND

    await goes_through(ana, "🔴2")
    await turn_of(rui)
    await table_showing(group, "🔴2")


async def test_a_turn_that_ran_out_meanwhile_is_given_back_and_the_clock_runs_again(
    idle_bot, outage, telegram, group, friends, caplog
):
    ana = friends[0]
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    # Her clock starts with her hand, which is held back until the outage has begun.
    held = telegram.fail_next(errors.BAD_GATEWAY, chat=ana.chat, times=1000)
    await idle_bot.start(turn_seconds=0.5, think_seconds=60)
    async with outage():
        held.left = 0
        await eventually(lambda: "is paused" in caplog.text)

    table = await once_stored(idle_bot, lambda one: one.match.record.moves)
    # One commit gave the turn back, and only a later one took it.
    assert table.version >= 2 + sum(player.silent_turns for player in table.match.players)


async def test_blocks_kicks_and_migrations_wait_for_the_database(
    idle_bot, outage, telegram, friends
):
    ana, rui, eva, tiago = friends
    old, doomed = telegram.group("Old", friends, kind="group"), telegram.group("Doomed", friends)
    await sit_down(idle_bot, old, MID_ROUND, [ana, rui, eva, None])
    await open_lobby(doomed, tiago)
    async with outage():
        rui.block()
        new = old.upgrade()
        doomed.kick_bot()
        assert (await play(ana, "🔴1")).text == said("try-again")

    await table_showing(new, "🔴7")
    await tiago.chat.wait_for(said("closed-chat-lost"))
    await once_stored(
        idle_bot, lambda one: not one.ending and one.match.player(rui.id).presence is Presence.AWAY
    )


async def test_a_lobby_that_could_not_be_stored_leaves_no_trace(bot, group, friends):
    ana = friends[0]
    await ask(ana, "/help")
    async with locked(bot.database_url):
        await ask(ana, "/play", said("try-again"), to=group)
    await open_lobby(group, ana)
    assert (await stored_table(bot)).seated == (ana.id,)


async def test_a_database_that_hangs_is_an_outage_too(idle_bot, line, group, friends, monkeypatch):
    await sit_down(idle_bot, group, MID_ROUND, friends)
    with line.frozen(), monkeypatch.context() as patch:
        patch.setattr("storage.database.TRANSACTION_SECONDS", 0.2)
        assert (await play(friends[0], "🔴1")).text == said("try-again")
    await goes_through(friends[0], "🔴1")
    await turn_of(friends[1])


async def test_a_move_whose_commit_went_unconfirmed_counts_once(idle_bot, line, group, friends):
    ana, rui, *_ = friends
    await sit_down(idle_bot, group, MID_ROUND, friends)
    line.lose_reply_to_commit_of(b"0: R1")
    assert (await play(ana, "🔴1")).text == said("try-again")
    await turn_of(rui)
    await goes_through(rui, "🔴3")
    assert len((await stored_table(idle_bot)).match.record.moves) == 2


async def test_a_result_whose_commit_went_unconfirmed_pays_once(idle_bot, line, group, friends):
    ana = friends[0]
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    line.lose_reply_to_commit_of(b'"ending":"finished"')
    hand = await turn_of(ana)
    assert (await ana.tap(hand, move_buttons(hand)[0])).text == said("try-again")
    assert "XP" in (await group.wait_for(button="Rematch")).text
    await all_retired(idle_bot)
    assert await record_of(idle_bot, ana) == (1, 1)


async def test_a_lobby_whose_commit_went_unconfirmed_does_not_come_back(
    idle_bot, line, group, friends
):
    await idle_bot.start()
    line.lose_reply_to_commit_of(b'"lobby":')
    await ask(friends[0], "/play", said("try-again"), to=group)
    await all_retired(idle_bot)
