"""`maumau run`: the bot."""

import argparse
import gc
import sys

from tgbot.cli.loop import run_loop

# A move makes thousands that die at once, so Python's 700 would mean a collection for each.
YOUNG_OBJECTS = 5000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=run)


def run(_: argparse.Namespace) -> None:
    from tgbot.server import logs, process
    from tgbot.server.settings import load_settings, misspelt_settings

    # First, since one may be why a setting is missing.
    for warning in misspelt_settings():
        print(f"maumau: warning: {warning}", file=sys.stderr)
    settings = load_settings()
    logs.configure(settings.secrets)

    # Or each full collection would go through all that has been imported, again.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)

    async def until_signalled() -> None:
        await process.serve(settings, process.stop_on_signals())

    run_loop(until_signalled())
