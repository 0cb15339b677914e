"""`maumau demo`: the real bot, the stand-in and the page, in one process."""

import logging
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot import logs
from tgbot.playground.page import serving_page
from tgbot.playground.standin import StandIn
from tgbot.service import serve, stop_on_signals
from tgbot.settings import Settings, load_settings

MESSAGES_PER_CHAT = 150
# One person reads and plays four chats here, and there is no Telegram to flood.
UNHURRIED = {
    "turn_seconds": 300,
    "challenge_seconds": 300,
    "ultima_seconds": 10,
    "break_seconds": 10,
    "group_per_minute": 6000,
    "private_per_minute": 6000,
    "global_per_second": 1000,
    "user_per_minute": 6000,
}


async def serve_demo(port: int | None, open_browser: bool) -> None:
    stop = stop_on_signals()
    with TemporaryDirectory(prefix="maumau-demo-") as folder:
        async with StandIn(history=MESSAGES_PER_CHAT) as telegram:
            settings = demo_settings(telegram, Path(folder, "demo.db"))
            logs.configure(settings.secrets)
            # Routine refusals, such as for someone who has yet to open the bot, look like faults.
            logging.getLogger("tgbot").setLevel(logging.WARNING)
            async with serving_page(telegram, port) as url:
                print(f"Play Mau-Mau at {url} (Ctrl+C stops it)", flush=True)
                if open_browser:
                    # Opening some browsers blocks until they are closed.
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await serve(settings, stop)


def demo_settings(telegram: StandIn, database: Path) -> Settings:
    """Nothing that could reach a real deployment is kept. The host's clocks and rates are."""
    settings = load_settings(
        bot_token=telegram.token,
        bot_api_url=telegram.url,
        database_url=f"sqlite:///{database}",
        port=None,
        webhook_url=None,
        webhook_secret=None,
    )
    unset = UNHURRIED.keys() - settings.model_fields_set
    return settings.model_copy(update={name: UNHURRIED[name] for name in unset})
