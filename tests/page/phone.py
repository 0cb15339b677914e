"""A browser that opens the page as Telegram's apps do, and reaches nothing but this machine."""

import json
import shutil
from contextlib import asynccontextmanager
from urllib.parse import quote, urlencode

from playwright.async_api import async_playwright

# The first has no windows to draw, and so is the quickest.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
CHROMIUM = next(filter(None, map(shutil.which, _PROGRAMS)), None)
SMALL, PHONE, DESKTOP, SIDEWAYS = (320, 520), (390, 760), (1280, 800), (760, 340)
NARROW = (360, 640)
# The part of a card that its neighbours leave in sight.
CORNER = {"x": 14, "y": 20}


def _theme(*colours):
    names = ("bg", "secondary_bg", "text", "button", "button_text")
    return {f"{name}_color": colour for name, colour in zip(names, colours, strict=True)}


THEMES = {
    "light": _theme("#ffffff", "#efeff4", "#000000", "#2481cc", "#ffffff"),
    "dark": _theme("#1d2733", "#10161e", "#ffffff", "#3d84c6", "#ffffff"),
}

# What a phone's Telegram puts in a page before it loads.
_NATIVE_APP = """
window.posted = [];
window.TelegramWebviewProxy = {postEvent: (name, json) => posted.push([name, JSON.parse(json)])};
"""
# How each kind of client sends the page an event.
_REPLIES = {
    "android": "Telegram.WebView.receiveEvent(eventType, eventData)",
    "tdesktop": "TelegramGameProxy.receiveEvent(eventType, eventData)",
    "weba": "frames[0].postMessage(JSON.stringify({eventType, eventData}), '*')",
}

_SWITCHES = (
    # No name resolves, so a request that a test forgot to answer goes nowhere.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    # With no graphics card, Chromium would imitate one.
    "--disable-gpu",
    # Fewer processes to start, and to pass each frame and request between.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Each window would load two pages of its own for an address bar that nobody sees.
    # This list takes the place of Playwright's, so the rest are those of its that matter here.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,OptimizationHints,PaintHolding,"
    "SpareRendererForSitePerProcess",
)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_SWITCHES)
        yield browser
        await browser.close()


def address(url, init_data, *, scheme="light", platform="android", version="8.0", query=""):
    launch = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": version,
        "tgWebAppPlatform": platform,
        "tgWebAppThemeParams": json.dumps(THEMES[scheme]),
    }
    return f"{url}/app/{query}#{urlencode(launch, quote_via=quote)}"


class Phone:
    """`problems` has each script error, breach of the policy, and request to anywhere else."""

    def __init__(self, page):
        self.page = page
        self.problems = []
        self.platform = "android"
        page.on("pageerror", self.problems.append)
        page.on("console", self._read_console)
        page.on("request", self._read_request)

    @classmethod
    async def new(cls, browser, size=PHONE, *, motion="reduce", **options):
        page = await browser.new_page(viewport=viewport(size), reduced_motion=motion, **options)
        await page.add_init_script(_NATIVE_APP)
        return cls(page)

    async def open(self, url, init_data, **launch):
        """On the web it is in a frame, which the puppet's server provides."""
        self.platform, page = launch.get("platform", "android"), address(url, init_data, **launch)
        if self.platform == "weba":
            await self.page.add_init_script("delete window.TelegramWebviewProxy")
            page = f"{url}/frame?src={quote(page, safe='')}"
        await self.page.goto(page, wait_until="commit")

    @property
    def app(self):
        return self.page.frame_locator("iframe") if self.platform == "weba" else self.page

    def button(self, name):
        return self.app.get_by_role("button", name=name, exact=True)

    def text(self, words):
        """On the screen, and not only in what a screen reader is told."""
        return self.app.get_by_role("main").get_by_text(words)

    @property
    def cards(self):
        return self.page.locator(".held")

    async def posted(self, name):
        """What the page has told Telegram under that name, once it has."""
        found = (
            "name => { const all = posted.filter(([one]) => one == name); return all[0] && all }"
        )
        handle = await self.page.wait_for_function(found, arg=f"web_app_{name}")
        return [data for _, data in await handle.json_value()]

    async def hear(self, name, **data):
        """From Telegram, once the page has asked it for anything."""
        await self.posted("request_theme")
        await self.page.evaluate(
            f"([eventType, eventData]) => {_REPLIES[self.platform]}", [name, data]
        )

    async def fail(self, pattern, times=None):
        """As a proxy does while the bot is away."""
        await self.page.route(pattern, lambda route: route.fulfill(status=502), times=times)

    async def hurry(self, *pauses):
        """The page's pauses of those many milliseconds take none."""
        await self.page.add_init_script(
            f"""const wait = setTimeout;
            setTimeout = (then, ms) => wait(then, {list(pauses)}.includes(ms) ? 0 : ms)"""
        )

    def _read_console(self, line):
        # Some tests cut the line, or fail a file, on purpose.
        is_meant = any(words in line.text for words in ("net::ERR_", "WebSocket", "status of 502"))
        if line.type == "error" and not is_meant:
            self.problems.append(line.text)

    def _read_request(self, request):
        if not request.url.startswith("http://127.0.0.1:"):
            self.problems.append(request.url)


def viewport(size):
    return dict(zip(("width", "height"), size, strict=True))
