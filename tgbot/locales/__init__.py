"""All text for people, in Fluent files: a folder for each language, a file for each feature."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache, lru_cache
from html import escape, unescape
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from tgbot.locales import cldr

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")}))

# Each code that leads to one of ours. Traditional Chinese is not among ours.
CODES = {
    **{language: language for language in LANGUAGES},
    "zh": "zh-hans",
    **dict.fromkeys(("zh-hant", "zh-tw", "zh-hk", "zh-mo"), DEFAULT_LANGUAGE),
}

# A number or a moment is written in the language's own way, so an id must be passed as text.
Argument = str | int | datetime
_Arguments = tuple[tuple[str, Argument], ...]


class Say:
    """Speaks one language. Only the catalogue may hold markup: arguments are always text."""

    def __init__(self, language: str | None) -> None:
        self.language = nearest_language(language)

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        """HTML, for a message or a caption."""
        escaped = (
            (name, escape(value, quote=False) if isinstance(value, str) else value)
            for name, value in arguments.items()
        )
        return _format(self.language, key, tuple(escaped))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        """Plain text, for a button, a toast, a picture or another message's argument."""
        return _format(self.language, key, tuple(arguments.items()))

    def number(self, value: int) -> str:
        return cldr.number(self.language, value)


def without_markup(html: str) -> str:
    return unescape(re.sub("<[^>]*>", "", html))


@lru_cache(maxsize=256)
def nearest_language(code: str | None) -> str:
    """Ours for one of Telegram's codes: pt-BR is pt-br, es-419 is es, and the unknown English."""
    parts = (code or "").lower().replace("_", "-").split("-")
    return CODES.get("-".join(parts[:2])) or CODES.get(parts[0], DEFAULT_LANGUAGE)


@cache
def own_name(language: str) -> str:
    return read_profile(language, ["language-name"])["language-name"]


def files_of(language: str, feature: str = "*") -> list[Path]:
    return sorted(FOLDER.glob(f"{language}/{feature}.ftl"))


def parse(language: str, feature: str) -> list[Resource]:
    # Spans say where each piece was in its file, which only an editor needs.
    parser = FluentParser(with_spans=False)
    return [parser.parse(file.read_text("utf-8-sig")) for file in files_of(language, feature)]


@cache
def catalogue_of(language: str) -> list[Resource]:
    """All of a language. It is read at its first use, and then kept."""
    return parse(language, "*")


def read_profile(language: str, keys: Iterable[str]) -> dict[str, str]:
    """Texts that every language is asked for, without the time and memory of a whole one."""
    # These texts have no plurals, and Babel would keep each language's rules in memory.
    bundle = _bundle_of(parse(language, "profile"), plurals=DEFAULT_LANGUAGE)
    return {key: _text(bundle, language, key, ()) for key in keys}


@lru_cache(maxsize=4096)
def _format(language: str, key: str, arguments: _Arguments) -> str:
    return _text(_bundle(language), language, key, arguments)


def _text(bundle: FluentBundle, language: str, key: str, arguments: _Arguments) -> str:
    if not bundle.has_message(key):
        bundle = _bundle(DEFAULT_LANGUAGE)
    values = {name: _for_fluent(language, value) for name, value in arguments}
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, values)
    if errors:
        raise ValueError(f"locales/{language}, {key}: {errors[0]}")
    return str(text)


def _for_fluent(language: str, value: Argument) -> object:
    if isinstance(value, int):
        return fluent_number(value, useGrouping=cldr.is_grouped(language, value))
    return cldr.minute(language, value) if isinstance(value, datetime) else value


@cache
def _bundle(language: str) -> FluentBundle:
    return _bundle_of(catalogue_of(language), plurals=cldr.tag_of(language))


def _bundle_of(resources: Iterable[Resource], plurals: str) -> FluentBundle:
    bundle = FluentBundle([plurals], use_isolating=False)
    for resource in resources:
        bundle.add_resource(resource)
    return bundle
