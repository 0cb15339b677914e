import json
import socket

import aiohttp
import pytest

from tgbot.playground.page import server
from tgbot.playground.page.server import serving_page
from tgbot.server.errors import StartupError


class Visitor:
    def __init__(self, session, origin, scene):
        self.session = session
        self.origin = origin
        self.ana, self.rui = (person["id"] for person in scene["people"][:2])

    async def post(self, path="/say", headers=None, **fields):
        action = {"person": self.ana, "chat": self.ana, "text": "Hi"} | fields
        headers = {"Origin": self.origin} if headers is None else headers
        async with self.session.post(path, json=action, headers=headers) as response:
            return response.status

    async def get(self, path, **headers):
        async with self.session.get(path, headers=headers) as response:
            return response


@pytest.fixture
async def visitor(telegram):
    async with serving_page(telegram, 0) as url, aiohttp.ClientSession(url) as session:
        async with session.get("/events") as events:
            await events.content.readuntil(b"data: ")
            scene = json.loads(await events.content.readline())
        yield Visitor(session, url.rstrip("/"), scene)


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


async def test_only_the_page_itself_can_act(telegram, visitor):
    for origin in ["http://other.invalid", "http://127.0.0.1:1", "null"]:
        assert await visitor.post(headers={"Origin": origin}) == 403
        assert (await visitor.get("/events", Origin=origin)).status == 403
    assert await visitor.post(headers={}) == 403
    assert "Hi" not in telegram.transcript()

    assert await visitor.post() == 200
    assert "Hi" in telegram.transcript()


@pytest.mark.parametrize("host", ["rebound.invalid", "127.0.0.1.rebound.invalid:80"])
async def test_a_name_rebound_to_loopback_is_refused(visitor, host):
    assert (await visitor.get("/events", Host=host)).status == 403
    assert await visitor.post(headers={"Host": host, "Origin": f"http://{host}"}) == 403


async def test_the_page_runs_only_its_own_scripts_and_cannot_be_framed(visitor):
    policy = (await visitor.get("/")).headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy)


async def test_bad_actions_are_refused(telegram, visitor):
    assert await visitor.post(text="x" * 100_000) == 413
    assert await visitor.post(text="x" * 4097) == 400
    assert await visitor.post(text=" ") == 400
    assert await visitor.post(person=1) == 400
    assert await visitor.post(chat=visitor.rui) == 400
    assert await visitor.post("/language", language="xx") == 400
    assert await visitor.post("/follow", url="https://t.me/other_bot?start=x") == 400
    assert await visitor.post("/follow", url="https://t.me/maumau_bot?startapp=x") == 400
    assert await visitor.post("/open-app", app="https://other.invalid/") == 404
    assert await visitor.post("/tap", message=99, data="x") == 404
    assert (await visitor.get("/files/unknown")).status == 404
    assert "Ana" not in telegram.transcript()


async def test_a_port_that_was_asked_for_and_cannot_be_had_is_an_error(telegram, taken_port):
    for port in (taken_port, 70_000):
        with pytest.raises(StartupError, match=str(port)):
            async with serving_page(telegram, port):
                pass


async def test_a_taken_default_port_gives_way_to_a_free_one(telegram, taken_port, monkeypatch):
    monkeypatch.setattr(server, "DEFAULT_PORT", taken_port)
    async with serving_page(telegram) as url, aiohttp.request("GET", url) as response:
        assert response.url.host == "127.0.0.1"
        assert response.url.port != taken_port
        assert "<title>Mau-Mau</title>" in await response.text()
