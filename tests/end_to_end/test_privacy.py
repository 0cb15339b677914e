"""/privacy, /export, how long matches are kept, and metrics that name nobody."""

import json

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from core.progress.periods import DAY
from storage.database import Database
from tests.support.players import ask, open_lobby, said
from tests.support.postgres import free_port
from tests.support.tables import finish_match, record_of, resume, running_out, table_at
from tests.support.watching import MID_ROUND, eventually
from tgbot.tables.view import Clock


async def test_privacy_says_what_the_host_has_set(bot, friends):
    text = (await ask(friends[0], "/privacy")).text
    assert all(words in text for words in ("/export", "/forget", "for good", "no contact"))
    await bot.restart(keep_matches_days=30, contact="<host@example.org>")
    text = (await ask(friends[0], "/privacy")).text
    assert "after 30 days" in text
    assert "<host@example.org>" in text


class TestOnBothDatabases:
    @pytest.fixture
    def bot_database(self, database_url):
        return database_url

    async def test_an_export_is_private_and_ones_own(self, idle_bot, group, friends):
        ana, *others = friends
        await finish_match(idle_bot, group, friends)
        await open_lobby(group, *friends)
        assert not (await ask(ana, "/export", said("private-only"), to=group)).document
        file = (await ask(ana, "/export", said("export"))).document
        data = json.loads(file)
        assert (data["people"][0]["id"], data["people"][0]["name"]) == (ana.id, "Ana")
        assert [row["outcome"] for row in data["results"]] == ["won"]
        assert [len(data[name]) for name in ("matches", "careers", "tables")] == [1, 1, 1]
        assert not [one for one in others if str(one.id).encode() in file]
        assert not [one for one in others if one.name.encode() in file]


async def test_an_old_match_goes_when_another_table_closes(idle_bot, group, friends):
    ana = friends[0]
    await finish_match(idle_bot, group, friends, keep_matches_days=30)
    later = idle_bot.now() + 31 * DAY
    idle_bot.now = lambda: later
    assert (await ask(ana, "/replay")).document
    await open_lobby(group, ana)
    await ask(ana, "/end", said("end-agreed"), to=group)

    async def is_gone():
        return (await ask(ana, "/replay")).text == said("no-replay")

    await eventually(is_gone)
    assert await record_of(idle_bot, ana) == (1, 1)


async def test_metrics_count_people_matches_and_missed_turns_with_no_query(
    idle_bot, telegram, group, friends, monkeypatch
):
    async def scraped():
        with monkeypatch.context() as patch:
            patch.delattr(Database, "read")
            async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
                text = await response.text()
        assert not [one for one in friends if str(one.id) in text or one.name in text]
        families = text_string_to_metric_families(text)
        samples = (sample for family in families for sample in family.samples)
        return {" ".join([one.name, *one.labels.values()]): one.value for one in samples}

    port, ana, newcomer = free_port(), friends[0], telegram.person("Zé")
    table = running_out(table_at(group, MID_ROUND, friends), Clock.TURN)
    await resume(idle_bot, table, friends, port=port)
    await ana.chat.wait_for("Time ran out")
    await ask(newcomer, "/start")
    now = await scraped()
    assert (now["maumau_people"], now["maumau_people_seated"]) == (5, 4)
    assert now["maumau_missed_turns_total"] == 1

    for one in friends:
        one.say("/end", to=group)
    await group.wait_for(said("closed-ended"))
    await newcomer.tap(await ask(newcomer, "/forget"), said("button-forget"))
    now = await scraped()
    assert (now["maumau_people"], now["maumau_people_seated"]) == (4, 0)
    assert now["maumau_matches_total group ended"] == 1
    assert now["maumau_matches_total group finished"] == 0
