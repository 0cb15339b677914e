import pytest

from tgbot.playground.standin import StandIn


@pytest.fixture
async def telegram():
    async with StandIn() as telegram:
        yield telegram
