"""`maumau demo`: the real bot, the stand-in and the page, in one process."""

import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot.playground.page import serving_page
from tgbot.playground.standin import StandIn
from tgbot.service import serve, stop_on_signals
from tgbot.settings import load_settings

MESSAGES_PER_CHAT = 150


async def serve_demo(port: int | None, open_browser: bool) -> None:
    stop = stop_on_signals()
    with TemporaryDirectory(prefix="maumau-demo-") as folder:
        async with StandIn(history=MESSAGES_PER_CHAT) as telegram:
            # Whatever could reach a real deployment is overridden; clocks and rates are not.
            settings = load_settings(
                bot_token=telegram.token,
                bot_api_url=telegram.url,
                database_url=f"sqlite:///{Path(folder, 'demo.db')}",
                port=None,
                webhook_url=None,
                webhook_secret=None,
            )
            async with serving_page(telegram, port) as url:
                print(f"Play Mau-Mau at {url} (Ctrl+C stops it)", flush=True)
                if open_browser:
                    # Opening some browsers blocks until they are closed.
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await serve(settings, stop)
