"""The `maumau` command. Each subcommand imports only what it needs, so that all start quickly."""

import argparse
import sys

from tgbot.cli import check, demo, move, replay, run, simulate
from tgbot.cli.common import version
from tgbot.server.errors import StartupError

INTERRUPTED = 130

_SUBCOMMANDS = {
    "run": (run, "run the bot, after migrating the database"),
    "check": (check, "try the settings, the database and the token"),
    "demo": (demo, "play in a browser, with no token"),
    "simulate": (simulate, "play computers against each other"),
    "replay": (replay, "check and print a recorded match"),
    "move": (move, "copy everything from DATABASE_URL to an empty database"),
}


def main() -> None:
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
