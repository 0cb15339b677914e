"""Whether a phone could open the live table: its address is tried as Telegram's apps would."""

from collections.abc import AsyncIterator, Iterator

import aiohttp
from telegram import User

from tgbot.app.frames import Close
from tgbot.app.site import PAGE_PATH, SOCKET_PATH
from tgbot.chat.delivery.transport import trust
from tgbot.server.checks.findings import Finding, ok, warning

PATIENCE_SECONDS = 10.0
TELEGRAM_WEB = "https://web.telegram.org"


async def try_address(url: str) -> AsyncIterator[Finding]:
    """Nothing here is a failure, since the chats are a whole game without it."""
    async with aiohttp.ClientSession(
        url,
        connector=aiohttp.TCPConnector(ssl=trust()),
        timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
        trust_env=True,
    ) as http:
        try:
            page = await http.get(PAGE_PATH, allow_redirects=False)
            page.close()
        except aiohttp.ClientSSLError as error:
            remedy = "Telegram's apps need a certificate that browsers trust, for that very name."
            yield warning("MAUMAU_APP_URL has no valid certificate", remedy, str(error))
            return
        except (aiohttp.ClientError, TimeoutError) as error:
            remedy = "Start the bot and check again. If it is running, lead that address to PORT."
            yield warning("Nothing answers at MAUMAU_APP_URL", remedy, type(error).__name__)
            return
        policies = page.headers.getall("Content-Security-Policy", ())
        if page.status != 200 or not any(TELEGRAM_WEB in policy for policy in policies):
            remedy = (
                f"Run the bot with that setting, and pass {PAGE_PATH} on to PORT, with the "
                "answer's headers as they are."
            )
            detail = f"HTTP {page.status}"
            yield warning("MAUMAU_APP_URL does not serve the live table", remedy, detail)
            return
        yield ok("MAUMAU_APP_URL serves the live table")
        if "X-Frame-Options" in page.headers:
            remedy = f"Have the proxy add no X-Frame-Options under {PAGE_PATH}."
            yield warning("Telegram Web may be unable to show the live table", remedy)
        yield await _try_socket(http)


def main_app(me: User, page: str | None) -> Iterator[Finding]:
    if page and me.has_main_web_app:
        yield ok("The Main Mini App is set, so groups link to it. Its URL must be the page's", page)
    elif page:
        yield ok("No Main Mini App is set in @BotFather, so only private chats open the live table")
    elif me.has_main_web_app:
        remedy = "Turn it off in @BotFather, or set MAUMAU_APP_URL."
        yield warning("A Main Mini App is set, and the bot serves none", remedy)


async def _try_socket(http: aiohttp.ClientSession) -> Finding:
    try:
        async with http.ws_connect(SOCKET_PATH) as socket:
            await socket.send_json({"init_data": ""})
            await socket.receive(PATIENCE_SECONDS)
            if socket.close_code == Close.NOT_SIGNED_IN:
                return ok("Its socket answers, and turns a stranger away")
            detail = f"closed with {socket.close_code}"
    except aiohttp.WSServerHandshakeError as error:
        detail = f"HTTP {error.status}"
    except (aiohttp.ClientError, TimeoutError) as error:
        detail = type(error).__name__
    remedy = f"Have the proxy pass WebSocket upgrades on, at {SOCKET_PATH}."
    return warning("The live table's socket does not work", remedy, detail)
