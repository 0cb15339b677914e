"""The real page and texts, behind a socket that says what it is told to."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress
from html import escape
from urllib.parse import urlencode

from aiohttp import web

from tests.page.phone import CORNER
from tests.page.scenes import HOME, ON_TURN
from tests.support.postgres import free_port
from tgbot.app.site import SOCKET_PATH, Site
from tgbot.features.talk import EMOJI
from tgbot.locales import Say

# In the page, since Playwright's own waiting would take most of a scene's time.
_TAKE_THE_TOAST = """async () => {
  const toast = () => document.querySelector("#toasts p");
  while (!toast()) await new Promise((then) => setTimeout(then, 2));
  toast().remove();
}"""


class Puppet:
    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket = None
        self.answers_pings = True
        self.refuses_sockets = False
        # A screen for each page that signs in, however often it reloads.
        self.greets_all_with = None
        self.double_tap_seconds = 0
        self._heard = asyncio.Queue()

    async def open(self, phone, *frames, language="en", **launch):
        user = json.dumps({"language_code": language, "allows_write_to_pm": True})
        await phone.open(self.url, urlencode({"user": user}), **launch)
        return await self.greet(*frames, language=language)

    async def greet(self, *frames, language="en"):
        """Waits for a page to sign in. Returns its first frame."""
        # A page that is being reloaded first says that it has gone to the back.
        while (first := await self.hears()).get("type") == "front":
            pass
        assert "init_data" in first
        await self.say(self.welcome(language), *frames)
        return first

    def welcome(self, language):
        frame = {"type": "welcome", "language": language, "ticket": "ticket", "bot_link": ""}
        return frame | {
            "reactions": list(EMOJI.values()),
            "phrases": [Say(language).plain(f"phrase-{one}") for one in EMOJI],
            "double_tap_seconds": self.double_tap_seconds,
        }

    async def say(self, *frames):
        for frame in frames:
            await self.socket.send_json(frame)

    async def hears(self):
        return await asyncio.wait_for(self._heard.get(), 20)

    async def play(self, phone, scene):
        """From an empty screen."""
        if await phone.page.evaluate("!!document.querySelector('.cover')"):
            await self.say(ON_TURN)  # A turn closes whatever lies over the screen.
        await self.say(HOME, *scene.frames, {"type": "toast", "text": "Ready", "is_refusal": False})
        await phone.page.evaluate(_TAKE_THE_TOAST)
        for selector in scene.taps:
            await phone.page.locator(selector).click(position=CORNER)

    async def serve(self, request):
        if self.refuses_sockets:
            raise web.HTTPForbidden
        self.socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        async for message in socket:
            if self.greets_all_with and "init_data" in message.json():
                with suppress(ConnectionError):
                    await socket.send_json(self.greets_all_with)
            elif message.json() != {"type": "ping"}:
                self._heard.put_nowait(message.json())
            elif self.answers_pings:
                await socket.send_json({"type": "pong"})
        return socket

    async def frame(self, request):
        """Frames the page as Telegram Web does, and notes what it posts."""
        html = f"""<iframe src="{escape(request.query["src"])}" width=390 height=700></iframe>
        <script>onmessage = ({{data}}) => posted.push(Object.values(JSON.parse(data)))</script>"""
        return web.Response(text=html, content_type="text/html")


@asynccontextmanager
async def puppet_bot():
    puppet, app = Puppet(), web.Application()
    app.router.add_get(SOCKET_PATH, puppet.serve)
    app.router.add_get("/frame", puppet.frame)
    Site(puppet.url, is_local=True).add_to(app.router)
    runner = web.AppRunner(app, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", puppet.port).start()
    yield puppet
    await runner.cleanup()
