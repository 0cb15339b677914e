"""The `maumau` command. Each subcommand imports only what it needs, so that all start quickly."""

import argparse
import sys

from tgbot.cli import backup, check, demo, move, rebuild, replay, restore, review, run, simulate
from tgbot.cli.common import keep_numpy_to_one_thread, version
from tgbot.cli.outlet import Outlet
from tgbot.server.errors import StartupError

INTERRUPTED = 130

_SUBCOMMANDS = {
    "run": (run, "run the bot, after migrating the database"),
    "check": (check, "try the settings, the database and the token"),
    "demo": (demo, "play in a browser, with no token"),
    "simulate": (simulate, "play computers against each other"),
    "replay": (replay, "check and print a recorded match"),
    "review": (review, "say how much of a recorded match was luck, and what cost most"),
    "backup": (backup, "copy everything from DATABASE_URL to one file, also while the bot plays"),
    "restore": (restore, "replace everything in DATABASE_URL with a backup"),
    "move": (move, "copy everything from DATABASE_URL to an empty database"),
    "rebuild": (rebuild, "mend damaged totals, by adding them up again from the ledger"),
}


def main() -> None:
    keep_numpy_to_one_thread()
    sys.stdout, sys.stderr = (one and Outlet(one) for one in (sys.stdout, sys.stderr))
    parser = argparse.ArgumentParser(prog="maumau", description="Mau-Mau for Telegram.")
    parser.add_argument("--version", action="version", version=version())
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (subcommand, summary) in _SUBCOMMANDS.items():
        subcommand.configure(subparsers.add_parser(name, help=summary))
    arguments = parser.parse_args()
    try:
        arguments.run(arguments)
    except StartupError as error:
        sys.exit(f"maumau: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
