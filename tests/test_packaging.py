"""Installed outside the checkout, the package has all that it needs to play."""

import asyncio
import os
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from core.rules import ONE_ROUND
from tests.support.bot import environment
from tests.support.players import ask, deal, play_out, set_options
from tgbot.playground.standin import StandIn

pytestmark = pytest.mark.unmigrated

ROOT = Path(__file__).parent.parent
PACKAGES = ("core", "storage", "tgbot")
LARGEST_WHEEL = 5_000_000


def pip(*arguments):
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--quiet"]
    subprocess.run([sys.executable, "-m", "pip", *map(str, arguments), *offline], check=True)


def install(source, folder):
    pip("install", source, "--no-compile", "--target", folder)
    # They come first on the path, so nothing of the checkout can stand in for a missing file.
    assert all((folder / package / "__init__.py").exists() for package in PACKAGES)
    assert (folder / "tgbot/playground/static/index.html").exists()
    pages_files = [file for file in (ROOT / "tgbot/app/static").rglob("*") if file.is_file()]
    assert all((folder / file.relative_to(ROOT)).exists() for file in pages_files)
    return folder


def from_git(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("This copy is not a git checkout")
    installed = install(f"git+{ROOT.as_uri()}", folder / "site")
    listing = ["git", "ls-tree", "-r", "--name-only", "HEAD", *PACKAGES]
    names = ["bin/maumau", *subprocess.check_output(listing, cwd=ROOT, text=True).splitlines()]
    assert [name for name in names if not (installed / name).exists()] == []
    return installed


def from_a_wheel(folder):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    assert Path(wheel).stat().st_size < LARGEST_WHEEL
    return install(wheel, folder / "site")


@pytest.mark.parametrize("installing", [from_a_wheel, from_git])
async def test_the_installed_command_plays_a_match(installing, sqlite_url, tmp_path):
    installed = installing(tmp_path)
    async with StandIn(patience=60) as telegram:
        variables = {"PATH": os.environ["PATH"], "PYTHONPATH": str(installed)}
        process = await asyncio.create_subprocess_exec(
            installed / "bin/maumau",
            "run",
            cwd=tmp_path,
            env=variables | environment(telegram, sqlite_url),
            stderr=subprocess.PIPE,
        )
        try:
            ana = telegram.person("Ana", started=True)
            group = telegram.group("Card night", [ana])
            await set_options(ana, group, target=ONE_ROUND)
            assert (await deal(group, ana)).photo
            await play_out(ana)
            assert (await ask(ana, "/stats", "XP")).photo
        finally:
            process.terminate()
            _, log = await process.communicate()
    assert process.returncode == 0
    assert b"Traceback" not in log
