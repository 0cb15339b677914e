"""`maumau demo`: the playground."""

import argparse

from tgbot.cli.common import run_loop


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help="serve the page on this port of 127.0.0.1")
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    from tgbot.playground.launch import serve_demo

    run_loop(serve_demo(arguments.port, open_browser=not arguments.no_browser))


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 1 to 65535")
    return int(text)
