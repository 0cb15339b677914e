import aiohttp
import pytest

from tests.playground.client import Client


@pytest.fixture
async def bot(telegram):
    async with aiohttp.ClientSession() as session:
        yield Client(telegram, session)


@pytest.fixture
def ana(telegram):
    return telegram.person("Ana", started=True)


@pytest.fixture
def rui(telegram):
    return telegram.person("Rui", "pt-br")


@pytest.fixture
def group(telegram, ana, rui):
    return telegram.group("Friends", [ana, rui])
