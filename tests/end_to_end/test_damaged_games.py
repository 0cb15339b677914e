"""Stored tables that cannot be read, or no longer replay."""

import asyncio
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from core.computers import Level
from core.record import parse_move
from storage.engines import sqlite_file
from tests.core.notation import play as after
from tests.core.notation import position
from tests.support.players import ask, open_lobby, play_out, play_together, said
from tests.support.tables import last_card, record_of, resume, table_at, table_of
from tests.support.watching import (
    MID_ROUND,
    all_retired,
    eventually,
    once_stored,
    play,
    table_showing,
)
from tgbot import background
from tgbot.tables import codec
from tgbot.tables.view import Clock, Timer


def execute(bot, statement, rows):
    with closing(sqlite3.connect(sqlite_file(bot.database_url))) as database, database:
        database.executemany(statement, rows)


async def test_unreadable_tables_stop_neither_the_others_nor_their_players(
    idle_bot, telegram, group, friends, caplog
):
    nuno = telegram.person("Nuno", started=True)
    other = telegram.group("Other", [nuno])
    good = json.loads(codec.dump(table_at(other, MID_ROUND, [nuno, None, None, None])))
    no_hands = good["match"] | {"game": good["match"]["game"] | {"exposed": [7], "hands": []}}
    changes = [{"format": 99}, {"place": [None, 1]}, {"deadlines": [["turn", 0, "soon"]]}]
    states = [json.dumps(good | change).encode() for change in [*changes, {"match": no_hands}]]
    states += [b"", b"[]", b'{"format":1', b"\xff\xfe"]
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends, nuno)
    insert = "INSERT INTO tables VALUES (?, 1, CAST(? AS TEXT), '{}', NULL)"
    execute(idle_bot, insert, enumerate(states))

    await idle_bot.start()
    await play(friends[0], "🔴1")
    await table_showing(group, "🔴1")
    await open_lobby(other, nuno)
    assert caplog.text.count("is unreadable") == len(states)


async def test_a_table_that_has_lost_track_of_its_messages_sends_new_ones(
    idle_bot, table, group, friends
):
    await idle_bot.stop()
    execute(idle_bot, "UPDATE tables SET messages = ?", [["damaged"]])
    await idle_bot.start()
    await play(friends[0], "🔴1")
    await table_showing(group, "🔴1", after=table)


async def test_a_match_whose_moves_no_longer_replay_plays_on_and_counts(idle_bot, group, friends):
    ana, seats = friends[0], [friends[0], None, None, None]
    match = last_card(seats)
    moves = (*match.record.moves[:5], parse_move("0: challenge"), *match.record.moves[5:])
    game = position("R7", ["R1", "R2 G1 G2", "R3 Y1 Y2", "R4 B2 B3"], turn=1, target=0)
    match = replace(match, record=replace(match.record, moves=moves), game=game, level=Level.EXPERT)
    await resume(idle_bot, table_of(group, match), seats)
    await play_out(ana)
    assert (await record_of(idle_bot, ana))[0] == 1
    await ask(ana, "/replay", said("replay-outdated"))


async def test_timers_that_no_longer_fit_the_position_are_replaced(idle_bot, group, friends):
    game = after(position("R7", ["R1 B1", "R2 G1", "Y1 Y2", "B2 B3"]), "0: R1")
    table = replace(table_at(group, game, friends), deadlines={Timer(Clock.ULTIMA, 99): 0.0})
    await resume(idle_bot, table, friends, ultima_seconds=0.05)
    await once_stored(idle_bot, lambda one: not one.match.game.exposed)


@pytest.mark.parametrize("restarting", [False, True])
async def test_a_damaged_career_lets_the_table_close_and_is_paid_once_it_is_mended(
    idle_bot, group, friends, caplog, monkeypatch, restarting
):
    monkeypatch.setattr(background, "LONGEST_PAUSE_SECONDS", 0.01)
    ana = friends[0]
    await resume(idle_bot, table_of(group, last_card(friends)), friends)
    damage = "INSERT INTO careers VALUES (?, 0, 0, '{}')"
    await asyncio.to_thread(execute, idle_bot, damage, [[ana.id]])
    await play_together(*friends)
    await group.wait_for(said("gains-to-follow"), button="Rematch")
    await all_retired(idle_bot)
    assert await record_of(idle_bot, friends[2]) == (0, 0)
    assert await eventually(lambda: caplog.text.count("will be tried again")) == 1

    if restarting:
        await idle_bot.stop()
    await asyncio.to_thread(execute, idle_bot, "DELETE FROM careers", [[]])
    if restarting:
        await idle_bot.start()

    async def is_paid():
        return await record_of(idle_bot, ana) == (1, 1)

    await eventually(is_paid)
    await idle_bot.restart()
    assert await record_of(idle_bot, friends[2]) == (1, 1)
