"""The way to Telegram: through a proxy, and by trusted roots."""

import pytest
from telegram import Bot
from telegram.error import NetworkError

from tests.support.postgres import free_port
from tgbot.chat.delivery import transport
from tgbot.chat.delivery.faults import Fault, diagnose
from tgbot.chat.delivery.transport import AiohttpRequest
from tgbot.playground.standin import StandIn


@pytest.fixture
async def telegram():
    async with StandIn() as standin:
        yield standin


async def name_at(url, token):
    request = AiohttpRequest()
    async with request:
        bot = Bot(token, f"{url}/bot", request=request, get_updates_request=request)
        return (await bot.get_me()).username


async def test_calls_go_through_the_proxy(telegram, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    # The stand-in takes a request for any host, as a proxy does.
    monkeypatch.setenv("http_proxy", telegram.url)
    assert await name_at(f"http://127.0.0.1:{free_port()}", telegram.token) == "maumau_bot"


async def test_a_host_in_no_proxy_is_called_directly(telegram, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{free_port()}")
    assert await name_at(telegram.url, telegram.token) == "maumau_bot"


async def test_a_call_that_the_proxy_refuses_has_surely_not_arrived(telegram, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("https_proxy", telegram.url.replace("//", "//ana:secret@"))
    with pytest.raises(NetworkError) as refusal:
        await name_at(f"https://127.0.0.1:{free_port()}", telegram.token)
    assert diagnose(refusal.value) is Fault.FLAKY
    assert "secret" not in str(refusal.value)


def test_there_are_roots_to_trust_on_a_system_that_has_none(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
    assert transport.trust.__wrapped__().get_ca_certs()
