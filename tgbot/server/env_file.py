"""The `.env` file, however it was saved. No line of it is ever skipped."""

import io
import re
from pathlib import Path

import webencodings
from dotenv.parser import Original, parse_stream

from tgbot.server.errors import StartupError

ENV_FILE = Path(".env")
MAX_ENV_FILE_BYTES = 64 * 1024


def read_env_file() -> dict[str, str]:
    """An empty value counts as unset."""
    values = {}
    for binding in parse_stream(io.StringIO(_text(), newline=None)):
        # Skipping a line could put a host's games in the default database without a word.
        if binding.error or (binding.key and binding.value is None):
            raise StartupError(_complaint(binding.original))
        if binding.key:
            values[binding.key] = (binding.value or "").strip()
    return {name: value for name, value in values.items() if value}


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
    return text


def _complaint(statement: Original) -> str:
    """Names the line and the setting, but quotes no more, since the rest could be a secret."""
    # The parser counts a statement from the blank lines before it.
    lines = enumerate(statement.string.split("\n"), statement.line)
    number, line = next((number, line) for number, line in lines if line.strip())
    named = re.search(r"\b[A-Z][A-Z_]+(?=\s*[=:])", line)
    return f"line {number} of {ENV_FILE} is not of the form {named[0] if named else 'NAME'}=value"
