"""All text for people, in Fluent files: a folder for each language, a file for each feature."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape, unescape
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")}))

_Arguments = tuple[tuple[str, str | int], ...]


class Say:
    """Speaks one language. Only the catalogue may hold markup: arguments are always text."""

    def __init__(self, language: str | None) -> None:
        self.language = nearest_language(language)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        """HTML, for a message or a caption."""
        escaped = (
            (name, escape(value, quote=False) if isinstance(value, str) else value)
            for name, value in arguments.items()
        )
        return _format(self.language, key, tuple(escaped))

    def plain(self, key: str, /, **arguments: str | int) -> str:
        """Plain text, for a button, a toast, a picture or another message's argument."""
        return _format(self.language, key, tuple(arguments.items()))


def without_markup(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


@lru_cache(maxsize=256)
def nearest_language(code: str | None) -> str:
    """Ours for one of Telegram's codes: pt-BR is pt-br, es-419 is es, and the unknown English."""
    code = (code or "").lower().replace("_", "-")
    return next(
        (ours for ours in (code, code.split("-")[0]) if ours in LANGUAGES), DEFAULT_LANGUAGE
    )


def files_of(language: str) -> list[Path]:
    return sorted(FOLDER.glob(f"{language}/*.ftl"))


def read_profile(language: str, keys: Iterable[str]) -> dict[str, str]:
    """The bot's description and menus, without the time and memory that a whole language takes."""
    # These texts have no plurals, and Babel would keep each language's rules in memory.
    bundle = _read(FOLDER.glob(f"{language}/profile.ftl"), plurals=DEFAULT_LANGUAGE)
    return {key: _text(bundle, language, key, ()) for key in keys}


@lru_cache(maxsize=4096)
def _format(language: str, key: str, arguments: _Arguments) -> str:
    return _text(_bundle(language), language, key, arguments)


def _text(bundle: FluentBundle, language: str, key: str, arguments: _Arguments) -> str:
    if not bundle.has_message(key):
        bundle = _bundle(DEFAULT_LANGUAGE)
    values = {
        name: fluent_number(value, useGrouping=False) if isinstance(value, int) else value
        for name, value in arguments
    }
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise ValueError(f"locales/{language}, {key}: {errors[0]}")
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    # To the plural rules a bare "pt" is Brazilian, where zero is singular.
    return _read(files_of(language), plurals="pt-PT" if language == "pt" else language)


def _read(files: Iterable[Path], plurals: str) -> FluentBundle:
    bundle = FluentBundle([plurals], use_isolating=False)
    # Spans say where each piece was in its file, which only an editor needs.
    parser = FluentParser(with_spans=False)
    for file in files:
        bundle.add_resource(parser.parse(file.read_text("utf-8-sig")))
    return bundle
