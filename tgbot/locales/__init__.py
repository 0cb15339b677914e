"""All text for people: one Fluent file a language, read as it is."""

from functools import cache, lru_cache
from html import escape
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(file.stem for file in FOLDER.glob("*.ftl")))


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


def nearest_language(code: str | None) -> str:
    """Ours for one of Telegram's codes: pt-BR is pt-br, es-419 is es, and the unknown English."""
    code = (code or "").lower().replace("_", "-")
    return next(
        (ours for ours in (code, code.split("-")[0]) if ours in LANGUAGES), DEFAULT_LANGUAGE
    )


@lru_cache(maxsize=4096)
def _format(language: str, key: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    bundle = _bundle(language)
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
        raise ValueError(f"{language}.ftl, {key}: {errors[0]}")
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    # To the plural rules a bare "pt" is Brazilian, where zero is singular.
    bundle = FluentBundle(["pt-PT" if language == "pt" else language], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / f"{language}.ftl").read_text("utf-8-sig")))
    return bundle
