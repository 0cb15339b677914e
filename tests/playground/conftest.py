import pytest

from tests.page.conftest import browser  # noqa: F401
from tgbot.playground.standin import StandIn


@pytest.fixture
async def telegram():
    async with StandIn() as telegram:
        yield telegram
