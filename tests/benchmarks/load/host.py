"""The bot as a host installs it, with no development tools.

Where those are installed, httpx and Alembic import some of them, and keep several megabytes.
"""

import shutil
import subprocess
import tempfile
import venv
from pathlib import Path

from bootstrap import ROOT, VENV

CURRENT = VENV / "host"
EARLIER = VENV / "host-earlier"


def maumau_run(folder):
    return (folder / "bin" / "maumau", "run")


def install_current():
    _install(ROOT, CURRENT)


def install_earlier(revision):
    with tempfile.TemporaryDirectory() as temporary:
        archive, source = Path(temporary, "source.zip"), Path(temporary, "source")
        subprocess.run(["git", "archive", "--output", archive, revision], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, source)
        _install(source, EARLIER)


def _install(source, folder):
    """The requirements take most of the time, so they stay until they change."""
    pip = [folder / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted, installed = source / "requirements.txt", folder / "requirements.txt.installed"
    if not installed.exists() or installed.read_bytes() != wanted.read_bytes():
        venv.create(folder, clear=True, with_pip=True)
        subprocess.run([*pip, "--requirement", wanted], check=True)
        shutil.copyfile(wanted, installed)
    subprocess.run([*pip, "--no-deps", "--force-reinstall", source], check=True)
