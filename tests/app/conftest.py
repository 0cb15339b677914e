import pytest

from tests.end_to_end.conftest import (  # noqa: F401
    bot_database,
    friends,
    group,
    idle_bot,
    new_process,
    olga,
    telegram,
)
from tests.support.app import App
from tests.support.tables import sit_down


@pytest.fixture
async def app(telegram):  # noqa: F811
    async with App(telegram.token) as app:
        yield app


@pytest.fixture
async def bot(idle_bot, app):  # noqa: F811
    await idle_bot.start(**app.settings)
    return idle_bot


@pytest.fixture
def seated(idle_bot, app, group, friends):  # noqa: F811
    """Starts the bot with the friends at that position, each with a hand in their chat."""

    async def start(game, seats=friends, **settings):
        await sit_down(idle_bot, group, game, seats, **app.settings | settings)
        return idle_bot

    return start
