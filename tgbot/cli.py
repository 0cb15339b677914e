"""The `maumau` command. Each subcommand imports only what it needs, so that all start quickly."""

import argparse
import sys
from pathlib import Path

from tgbot.commands import replay, simulate
from tgbot.errors import StartupError

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop

INTERRUPTED = 130


def main() -> None:
    arguments = _parser().parse_args()
    try:
        arguments.command(arguments)
    except StartupError as error:
        sys.exit(f"maumau: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="maumau", description="Mau-Mau for Telegram.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    run = commands.add_parser("run", help="run the bot, after migrating the database")
    run.set_defaults(command=_run)

    demo = commands.add_parser("demo", help="play in a browser, with no token")
    demo.add_argument("--port", type=_port, help="serve the page on this port of 127.0.0.1")
    demo.add_argument("--no-browser", action="store_true", help="do not open the page")
    demo.set_defaults(command=_demo)

    simulation = commands.add_parser("simulate", help="play computers against each other")
    simulate.add_arguments(simulation)
    simulation.set_defaults(command=simulate.run)

    record = commands.add_parser("replay", help="check and print a recorded match")
    record.add_argument("file", type=Path, metavar="FILE", help="a file sent by /replay")
    record.set_defaults(command=lambda arguments: replay.run(arguments.file))
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)


def _run(_: argparse.Namespace) -> None:
    from tgbot import logs, service
    from tgbot.settings import load_settings

    settings = load_settings()
    logs.configure(settings.secrets)

    async def until_signalled() -> None:
        await service.serve(settings, service.stop_on_signals())

    run_loop(until_signalled())


def _demo(arguments: argparse.Namespace) -> None:
    from tgbot.playground.demo import serve_demo

    run_loop(serve_demo(arguments.port, open_browser=not arguments.no_browser))
