"""Set the project up in .venv if need be, then run something in it. It needs only Python.

python3 bootstrap.py demo     play in a browser; so too any other `maumau` command
python3 bootstrap.py run      run the bot
python3 bootstrap.py test     run the tests; further arguments go to pytest
python3 bootstrap.py setup    only install, with the development tools
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECIPE = ("pyproject.toml", "requirements.txt", "requirements-dev.txt")


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Mau-Mau needs Python 3.11 or later.")
    command, *arguments = sys.argv[1:] or ["--help"]
    if command in ("-h", "--help"):
        print(__doc__)
        return
    install("requirements-dev.txt" if command in ("test", "setup") else "requirements.txt")
    if command == "test":
        os.chdir(ROOT)
        # The tests start many Python processes, which would each compile the project again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        hand_over("pytest", "--numprocesses=auto", "--dist=worksteal", *arguments)
    elif command != "setup":
        hand_over("tgbot", command, *arguments)


def install(requirements: str) -> None:
    """Does nothing when these pins are already installed here."""
    recipe = b"".join((ROOT / name).read_bytes() for name in RECIPE) + bytes(ROOT)
    wanted, stamp = hashlib.sha256(recipe).hexdigest(), VENV / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing into {VENV}. This takes a minute, once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for step in (
        [sys.executable, "-m", "venv", str(VENV)],
        [*pip, "--requirement", str(ROOT / requirements), "--editable", str(ROOT)],
    ):
        if subprocess.call(step):
            sys.exit("The set-up failed; the reason is above.")
    stamp.write_text(wanted)


def hand_over(module: str, *arguments: str) -> None:
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name != "nt":
        # The same process, so that a host's signals reach the bot.
        os.execv(PYTHON, command)
    try:
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
