import logging

import pytest

from tests.support.bot import Bot
from tgbot.playground.standin import StandIn

# Telegram's ways of saying that we sent something malformed.
OUR_FAULT = ("parse entities", "too long", "TOO_LONG", "is empty", "_INVALID", "Not Found")


@pytest.fixture
async def telegram():
    async with StandIn(patience=20) as standin:
        yield standin
    assert not [said for said in standin.refusals if any(words in said for words in OUR_FAULT)]


@pytest.fixture
def bot_database(sqlite_url):
    """Override it with `database_url` to run a module on both databases."""
    return sqlite_url


@pytest.fixture
async def idle_bot(telegram, bot_database, caplog, monkeypatch, tmp_path):
    """Not started yet. A traceback in its log fails the test."""
    monkeypatch.chdir(tmp_path)
    caplog.set_level(logging.INFO, "tgbot")
    bot = Bot(telegram, bot_database)
    yield bot
    await bot.stop()
    records = [*caplog.get_records("setup"), *caplog.get_records("call"), *caplog.records]
    assert not [record for record in records if record.exc_info]


@pytest.fixture
async def bot(idle_bot):
    await idle_bot.start()
    return idle_bot


@pytest.fixture
def friends(telegram):
    return [telegram.person(name, started=True) for name in ("Ana", "Rui", "Eva", "Tiago")]


@pytest.fixture
def group(telegram, friends):
    """Ana is its admin."""
    return telegram.group("Card night", friends)
