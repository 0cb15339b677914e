"""A page of the Mini App, as the bot meets it: a socket, and the frames that come on it."""

import asyncio
import hmac
import json
import select
import socket
import time
from contextlib import AsyncExitStack
from urllib.parse import quote, urlencode

import aiohttp

from tests.support.postgres import free_port
from tests.support.watching import eventually

SCREENS = ("home", "lobby", "state")
_UPGRADE = (
    b"GET /app/live HTTP/1.1\r\nHost: bot\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
METRICS_TOKEN = "for-the-scraper"


def app_settings():
    port = free_port()
    return {"port": port, "app_url": f"http://127.0.0.1:{port}", "metrics_token": METRICS_TOKEN}


def signed(token, **fields):
    secret = hmac.digest(b"WebAppData", token.encode(), "sha256")
    text = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    signature = hmac.digest(secret, text.encode(), "sha256").hex()
    return urlencode(fields | {"hash": signature}, quote_via=quote)


def init_data(token, person, *, may_write=True, **fields):
    user = {"id": person.id, "first_name": person.name, "language_code": person.language}
    user = json.dumps(user | {"allows_write_to_pm": may_write})
    return signed(token, **{"user": user, "auth_date": int(time.time())} | fields)


class Page:
    def __init__(self, socket):
        self.socket = socket
        self.frames = []
        self.screen = {}
        # Cleared, it reads nothing and so answers no pulse, like a phone in a tunnel.
        self.is_connected = asyncio.Event()
        self.is_connected.set()
        self.answers_pings = True
        self._news = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def send(self, **request):
        await self.socket.send_json(request)

    async def until(self, found, within=20):
        async with asyncio.timeout(within):
            while not (result := found()):
                assert not self._reading.done(), f"closed with {self.socket.close_code}"
                self._news.clear()
                await self._news.wait()
        return result

    async def shows(self, **fields):
        """The screen, once it has those values."""
        try:
            await self.until(lambda: self.screen and fields.items() <= self.screen.items())
        except TimeoutError:
            raise AssertionError(f"{fields} never came: {self.frames[-2:]}") from None
        return self.screen

    async def play(self, move):
        """As soon as it is offered. Returns the screen that follows."""
        await self.until(lambda: move in self.screen.get("moves", ()))
        turn = self.screen["turn"]
        await self.send(turn=turn, move=move)
        await self.until(lambda: self.screen.get("turn") != turn or self.screen["over"])
        return self.screen

    async def play_out(self):
        """Returns the last state."""
        while True:
            await self.until(lambda: self.screen.get("moves") or self.screen.get("over"))
            if self.screen["over"]:
                return self.screen
            await self.play(self.screen["moves"][0])

    async def refused(self, **request):
        """The words in which it is."""
        earlier = len(self.all("toast"))
        await self.send(**request)
        (toast, *_) = await self.until(lambda: self.all("toast")[earlier:])
        assert toast["is_refusal"]
        return toast["text"]

    async def listed(self, **request):
        """The entries of the listing that answers it, by title."""
        earlier = len(self.all("listing"))
        await self.send(**request)
        (listing, *_) = await self.until(lambda: self.all("listing")[earlier:])
        return {one["title"]: one for part in listing["sections"] for one in part["entries"]}

    async def progress(self, **fields):
        """Home's figures, once they have those values."""
        await self.until(
            lambda: (shown := self.screen.get("progress")) and fields.items() <= shown.items()
        )
        return self.screen["progress"]

    async def settled(self):
        """All that it has sent so far has been dealt with."""
        earlier = len(self.all("pong"))
        await self.send(type="ping")
        await self.until(lambda: self.all("pong")[earlier:])

    def all(self, kind):
        return [frame for frame in self.frames if frame["type"] == kind]

    async def closed(self):
        """The code with which the bot closes it."""
        await asyncio.wait_for(asyncio.shield(self._reading), 20)
        return self._close_code

    async def close(self):
        self._reading.cancel()
        await asyncio.wait([self._reading])
        await self.socket.close()

    async def _read(self):
        try:
            while True:
                message = await self.socket.receive()
                await self.is_connected.wait()
                if message.type is aiohttp.WSMsgType.PING:
                    if self.answers_pings:
                        await self.socket.pong()
                elif message.type is aiohttp.WSMsgType.TEXT:
                    self.frames.append(frame := message.json())
                    self.screen = frame if frame["type"] in SCREENS else self.screen
                    self._news.set()
                else:
                    is_told = message.type is aiohttp.WSMsgType.CLOSE
                    self._close_code = message.data if is_told else 1006
                    return
        finally:
            self._news.set()


class App(AsyncExitStack):
    """Opens pages at a bot that was started with its `settings`, and closes them at the end."""

    def __init__(self, token):
        super().__init__()
        self.settings = app_settings()
        self.url = self.settings["app_url"]
        self.http = aiohttp.ClientSession(self.url)
        self.push_async_callback(self.http.close)
        self.token = token

    async def connect(self):
        page = Page(await self.http.ws_connect("/app/live", autoping=False))
        self.push_async_callback(page.close)
        return page

    async def sign_in(self, person, *, launch=None, **first):
        page = await self.connect()
        await page.send(init_data=init_data(self.token, person, **launch or {}), **first)
        return page

    async def open(self, person, *, front=True, **first):
        """Returns once it has its first screen."""
        page = await self.sign_in(person, front=front, **first)
        await page.shows()
        return page

    async def metrics(self):
        headers = {"Authorization": f"Bearer {METRICS_TOKEN}"}
        async with self.http.get("/metrics", headers=headers) as response:
            return await response.text()


async def deaf_socket(app, person, monkeypatch):
    """Signed in, and sent more than all the buffers on its way can hold. It reads none of it."""
    with monkeypatch.context() as patch:
        patch.setattr("tgbot.app.feed._to_json", lambda _: b"x" * 500_000)
        deaf = app.enter_context(socket.create_connection(("127.0.0.1", app.settings["port"])))
        first = json.dumps({"init_data": init_data(app.token, person)}).encode()
        deaf.sendall(_UPGRADE + b"\x81\xfe" + len(first).to_bytes(2) + bytes(4) + first)
        await eventually(
            lambda: _is(deaf, select.POLLIN) and b"xxx" in deaf.recv(999, socket.MSG_PEEK)
        )
    return deaf


def is_reset(connection):
    return _is(connection, select.POLLHUP)


def _is(connection, state):
    (poll := select.poll()).register(connection)
    return any(found & state for _, found in poll.poll(0))
