"""`maumau check`: whether the bot could run, and what to do if not."""

import argparse
import platform
import sys

from tgbot.cli.common import run_loop, version


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--chat",
        type=int,
        metavar="ID",
        help="also send, edit and delete each kind of message there, in a report fit to share",
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    if not run_loop(report(arguments.chat)):
        sys.exit(1)


async def report(chat_id: int | None) -> bool:
    """Print it, and say whether nothing failed. Raises StartupError for a bad setting."""
    from tgbot.server import logs
    from tgbot.server.checks.findings import Verdict, warning
    from tgbot.server.checks.setup import examine
    from tgbot.server.settings import load_settings, misspelt_settings

    for text in misspelt_settings():
        print(warning(text).shown(with_detail=False))
    settings = load_settings()
    print(f"{version()}, Python {platform.python_version()}, {platform.system()}")
    failures = 0
    async for finding in examine(settings, chat_id):
        print(logs.redacted(finding.shown(with_detail=chat_id is None), settings.secrets))
        failures += finding.verdict is Verdict.FAILED
    print(f"Failed checks: {failures}." if failures else "The bot can run.")
    return not failures
