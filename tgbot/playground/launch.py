"""`maumau demo`: the real bot, the stand-in and the page, in one process."""

import logging
import os
import socket
import threading
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

from tgbot.playground.page.server import ANY_PORT, HOST, serving_page
from tgbot.playground.standin import StandIn
from tgbot.server import logs
from tgbot.server.process import serve, stop_on_signals
from tgbot.server.settings import Settings, load_settings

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
    os.environ["no_proxy"] = "*"  # A proxy could not reach the stand-in.
    with (
        TemporaryDirectory(prefix="maumau-demo-") as folder,
        # For the live table. The bot's own PORT would be open to the whole network.
        socket.create_server((HOST, ANY_PORT)) as listener,
    ):
        async with StandIn(history=MESSAGES_PER_CHAT) as telegram:
            settings = demo_settings(telegram, Path(folder, "demo.db"), listener.getsockname()[1])
            telegram.apps.main = settings.app_page
            logs.configure(settings.secrets)
            # At INFO, routine refusals (someone has yet to open the bot) would look like faults.
            logging.getLogger("tgbot").setLevel(logging.WARNING)
            async with serving_page(telegram, port) as url:
                print(f"Play Mau-Mau at {url} (Ctrl+C stops it)", flush=True)
                if open_browser:
                    # Opening some browsers blocks until they are closed.
                    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
                await serve(settings, stop, listener=listener)


def demo_settings(telegram: StandIn, database: Path, app_port: int) -> Settings:
    """Nothing that could reach a real deployment is kept. The host's clocks and rates are."""
    settings = load_settings(
        bot_token=telegram.token,
        bot_api_url=telegram.url,
        database_url=f"sqlite:///{database}",
        port=app_port,
        app_url=f"http://{HOST}:{app_port}",
        webhook_url=None,
        webhook_secret=None,
    )
    unset = UNHURRIED.keys() - settings.model_fields_set
    return settings.model_copy(update={name: UNHURRIED[name] for name in unset})
