"""The bot as a host installs it, with no development tools.

Where those are installed, httpx and Alembic import some of them, and keep several megabytes.
"""

import subprocess
import venv

from bootstrap import ROOT, VENV

FOLDER = VENV / "host"
MAUMAU_RUN = (FOLDER / "bin" / "maumau", "run")


def install():
    venv.create(FOLDER, clear=True, with_pip=True)
    pip = [FOLDER / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--requirement", ROOT / "requirements.txt", ROOT], check=True)
