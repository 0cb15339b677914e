"""Two processes on one database, as in a rolling deploy."""

import signal

import aiohttp
import pytest

from tests.support.players import ask, turn_of
from tests.support.postgres import free_port
from tests.support.tables import stored_table, table_at
from tests.support.watching import MID_ROUND, eventually, play
from tgbot.server.web import SECRET_HEADER

pytestmark = pytest.mark.unmigrated


async def standing_by(process):
    await process.launch()
    await eventually(lambda: "Standing by" in process.log)
    return process


async def test_a_standby_is_healthy_accepts_updates_and_takes_over_from_the_dead(
    idle_bot, new_process, postgres_url, telegram, group, friends
):
    def with_webhook(port):
        url = f"http://127.0.0.1:{port}/hook"
        return new_process(
            database_url=postgres_url, port=port, webhook_url=url, webhook_secret="s"
        )

    ana, rui, eva, _ = friends
    idle_bot.database_url, port = postgres_url, free_port()
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    first = with_webhook(free_port())
    await first.start()
    await standing_by(with_webhook(port))
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
        assert (await http.get("/healthz")).status == 200
        update = await http.post("/hook", json={"update_id": 99}, headers={SECRET_HEADER: "s"})
        assert update.status == 200
    await play(ana, "🔴1")
    assert telegram.calls["setWebhook"] == 1

    await first.kill()
    await play(rui, "🔴3")
    await turn_of(eva)


async def test_a_frozen_leader_is_replaced_and_stands_by_when_it_wakes(
    idle_bot, new_process, postgres_url, telegram, group, friends
):
    ana, rui, eva, _ = friends
    idle_bot.database_url = postgres_url
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    first = new_process(database_url=postgres_url)
    await first.start()
    second = await standing_by(new_process(database_url=postgres_url))
    first.signal(signal.SIGSTOP)
    await eventually(lambda: "Playing as" in second.log)
    await play(ana, "🔴1")

    first.signal(signal.SIGCONT)
    await eventually(lambda: "Standing by" in first.log)
    assert await second.stop() == 0
    await play(rui, "🔴3")
    await turn_of(eva)
    assert len((await stored_table(idle_bot)).match.record.moves) == 2


async def test_a_second_process_on_one_sqlite_file_refuses_to_start(bot, new_process, friends):
    second = new_process()
    await second.launch()
    assert await second.ended() != 0
    assert "DATABASE_URL" in second.log
    assert "another process" in second.log
    await ask(friends[0], "/help")
