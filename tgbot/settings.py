"""The host's settings, from the environment or a `.env` file."""

import codecs
import io
import os
import re
from pathlib import Path
from typing import Annotated, Self

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from yarl import URL

from storage.engines import sqlite_file
from storage.errors import Unusable
from tgbot.errors import StartupError

ENV_FILE = Path(".env")
MAX_ENV_FILE_BYTES = 64 * 1024
OWN_PATHS = ("/healthz", "/metrics")

_UNPREFIXED = {"bot_token", "bot_api_url", "database_url", "webhook_url", "webhook_secret", "port"}


def _variable(field: str) -> str:
    return field.upper() if field in _UNPREFIXED else f"MAUMAU_{field.upper()}"


def _token(text: str) -> str:
    if not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", text):
        raise ValueError("a token from @BotFather is a number, a colon, then letters and digits")
    return text


def _http_url(text: str) -> str:
    try:
        url = URL(text)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("it must be a full URL, starting with https:// or http://")
    return text


def _api_url(text: str) -> str:
    if re.search(r"/bot([0-9]+:.*)?/?$", URL(_http_url(text)).path):
        raise ValueError("write the server's address without /bot")
    return text


def _webhook_url(text: str) -> str:
    path = URL(_http_url(text)).path
    if path in OWN_PATHS or "{" in path or "}" in path:
        raise ValueError(f"its path cannot be {' or '.join(OWN_PATHS)}, or hold braces")
    return text


def _database_url(text: str) -> str:
    try:
        sqlite_file(text)
    except Unusable as error:
        raise ValueError(str(error)) from None
    return text


def _webhook_secret(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", text):
        raise ValueError("it takes up to 256 letters, digits, _ and -")
    return text


Window = Annotated[float, Field(gt=0, le=86_400)]
Pause = Annotated[float, Field(ge=0, le=86_400)]
Rate = Annotated[float, Field(gt=0, le=1e9)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=_variable, hide_input_in_errors=True)

    bot_token: Annotated[str, AfterValidator(_token)] = Field(repr=False)
    bot_api_url: Annotated[str, AfterValidator(_api_url)] = "https://api.telegram.org"
    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        "sqlite:///maumau.db", repr=False
    )
    webhook_url: Annotated[str, AfterValidator(_webhook_url)] | None = None
    webhook_secret: Annotated[str, AfterValidator(_webhook_secret)] | None = Field(None, repr=False)
    port: Annotated[int, Field(ge=1, le=65535)] | None = None

    turn_seconds: Window = 45
    challenge_seconds: Window = 30
    ultima_seconds: Window = 6
    think_seconds: Pause = 1.5
    break_seconds: Pause = 6

    group_per_minute: Rate = 20
    private_per_minute: Rate = 60
    global_per_second: Rate = 30
    user_per_minute: Rate = 120

    @property
    def secrets(self) -> list[str]:
        """What no log may show."""
        return [self.bot_token, self.bot_token.replace(":", "%3A"), self.database_url]

    @model_validator(mode="after")
    def _webhook_is_complete(self) -> Self:
        if self.webhook_url is None:
            if self.webhook_secret is not None:
                raise ValueError("WEBHOOK_SECRET is set, so WEBHOOK_URL is needed too")
            return self
        for field in ("webhook_secret", "port"):
            if getattr(self, field) is None:
                raise ValueError(f"WEBHOOK_URL is set, so {_variable(field)} is needed too")
        return self


def load_settings(**overrides: object) -> Settings:
    """Overrides, by field name, beat the environment, which beats `.env`. Empty means unset."""
    values: dict[str, object] = {
        name: value.strip()
        for source in (_read_env_file(), os.environ)
        for name, value in source.items()
        if value and value.strip()
    }
    values |= {_variable(field): value for field, value in overrides.items()}
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        raise StartupError(_first_complaint(error)) from None


def _read_env_file() -> dict[str, str | None]:
    try:
        with ENV_FILE.open("rb") as file:
            raw = file.read(MAX_ENV_FILE_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):  # Some name their virtual environment .env.
        return {}
    except OSError as error:
        raise StartupError(f"cannot read {ENV_FILE}: {error.strerror}") from None
    if len(raw) > MAX_ENV_FILE_BYTES:
        raise StartupError(f"{ENV_FILE} is larger than {MAX_ENV_FILE_BYTES // 1024} KiB")
    # Notepad writes a BOM, and PowerShell's `>` writes UTF-16.
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = raw.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return _parse_env(text)


def _parse_env(text: str) -> dict[str, str | None]:
    bindings = list(parse_stream(io.StringIO(text, newline=None)))
    # Skipping a line could put a host's games in the default database without a word.
    unread = (one.original for one in bindings if one.error or (one.key and one.value is None))
    if broken := next(unread, None):
        blank_lines = broken.string.removesuffix(broken.string.lstrip()).count("\n")
        named = re.search(r"\b[A-Z][A-Z_]+(?=\s*[=:])", broken.string)
        raise StartupError(
            f"line {broken.line + blank_lines} of {ENV_FILE} is not of the form "
            f"{named[0] if named else 'NAME'}=value"
        )
    return {binding.key: binding.value for binding in bindings if binding.key}


def _first_complaint(error: ValidationError) -> str:
    first = error.errors()[0]
    complaint = first["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    if not first["loc"]:
        return complaint
    if first["type"] == "missing":
        return (
            f"{first['loc'][0]} is not set. Get one from @BotFather, and put it in {ENV_FILE} "
            "or the environment. To play without one: maumau demo"
        )
    return f"{first['loc'][0]} is not valid: {complaint}"
