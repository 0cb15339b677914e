"""The `.env` file, however it was saved. No line of it is ever skipped."""

import io
import logging
import re
from logging.handlers import BufferingHandler
from pathlib import Path

import webencodings
from dotenv import dotenv_values

from tgbot.server.errors import StartupError

ENV_FILE = Path(".env")
MAX_ENV_FILE_BYTES = 64 * 1024


def read_env_file() -> dict[str, str]:
    return _parse(_text())


def _text() -> str:
    try:
        with ENV_FILE.open("rb") as file:
            raw = file.read(MAX_ENV_FILE_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):  # Some name their virtual environment .env.
        return ""
    except OSError as error:
        raise StartupError(f"cannot read {ENV_FILE}: {error.strerror}") from None
    if len(raw) > MAX_ENV_FILE_BYTES:
        raise StartupError(f"{ENV_FILE} is larger than {MAX_ENV_FILE_BYTES // 1024} KiB")
    # Notepad writes a BOM, and PowerShell's `>` writes UTF-16.
    text, _ = webencodings.decode(raw, "utf-8")
    return io.StringIO(text, newline=None).read()


def _parse(text: str) -> dict[str, str]:
    # dotenv tells only its log which lines it skipped.
    log, warnings = logging.getLogger("dotenv"), BufferingHandler(MAX_ENV_FILE_BYTES + 1)
    log.addHandler(warnings)
    values = dotenv_values(stream=io.StringIO(text), interpolate=False)
    log.removeHandler(warnings)

    unread = [int(warning.getMessage().split()[-1]) for warning in warnings.buffer]
    if bare := next((name for name, value in values.items() if value is None), None):
        alone = re.finditer(rf"(?m)^[^\S\n]*(export\s+)?'?{re.escape(bare)}'?\s*(#|$)", text)
        unread += (text.count("\n", 0, found.start()) + 1 for found in alone)
    # Skipping a line could put a host's games in the default database without a word.
    if unread:
        raise StartupError(_line_complaint(text, min(unread)))
    return {name: value.strip() for name, value in values.items() if value and value.strip()}


def _line_complaint(text: str, start: int) -> str:
    # dotenv counts a statement from the blank lines before it.
    lines = list(enumerate(text.split("\n"), 1))[start - 1 :]
    number, line = next((number, line) for number, line in lines if line.strip())
    named = re.search(r"\b[A-Z][A-Z_]+(?=\s*[=:])", line)
    return f"line {number} of {ENV_FILE} is not of the form {named[0] if named else 'NAME'}=value"
