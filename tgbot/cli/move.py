"""`maumau move URL`: everything in DATABASE_URL, copied to an empty database."""

import argparse
import asyncio
from collections.abc import Callable
from contextlib import ExitStack

from tgbot.server.errors import StartupError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "url", metavar="URL", help="sqlite:///file.db or postgres://user:password@host/name"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from storage.move import BadSource, BadTarget, move
    from tgbot.server.settings import load_settings

    def show(step: str, total: int) -> Callable[[int], object]:
        bar.close()
        return bar.enter_context(tqdm(desc=step, total=total, unit=" rows", mininterval=1)).update

    # Telegram plays no part, so its settings need not be there.
    settings = load_settings(bot_token="0:unused", webhook_url=None, webhook_secret=None)
    try:
        with ExitStack() as bar:
            moved = asyncio.run(move(settings.database_url, arguments.url.strip(), show))
    except BadSource as error:
        raise StartupError(f"Nothing was moved. DATABASE_URL cannot be used: {error}") from None
    except BadTarget as error:
        raise StartupError(f"Nothing was moved. The target cannot be used: {error}") from None
    if moved.left_behind:
        print(f"Not the bot's, and left behind: {', '.join(moved.left_behind)}")
    print(f"Copied and verified {moved.rows:,} rows in {moved.tables} tables.")
    print("Set DATABASE_URL to the new database, and start the bot.")
