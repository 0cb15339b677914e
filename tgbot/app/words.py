"""What the app uses of the catalogues: the bot's own sentences, and patterns for the page."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from fluent.syntax import ast
from pydantic import TypeAdapter

from core.actions import CALL, CATCH, DRAW, Action, Play, notation
from core.cards import WILD_FOUR
from core.view import View
from tgbot.locales import (
    DEFAULT_LANGUAGE,
    LANGUAGES,
    Argument,
    Say,
    catalogue_of,
    cldr,
    files_of,
    parse,
    without_markup,
)
from tgbot.locales.names import ULTIMA

# Text, or {"variable": name}, or {"select": name, "variants": {key: Pattern}, "default": key}.
Part = str | dict[str, object]
Pattern = str | list[Part]

# The page's own messages, and those that it shares with the chats.
_FAMILIES = ("app-", "move-", "prompt-", "colour-", "rule-")
_SHARED = (
    *("you", "cards", "round", "goal", "goal-one-round", "next-deal", "invite-message"),
    *("for-you", "for-them", "round-tie", "button-agree"),
    *("button-draw", "button-draw-debt", "button-pass", "button-accept", "button-challenge"),
    *("button-back", "button-rematch", "button-join", "button-start", "button-stand"),
    *("button-leave", "button-cancel", "button-pairs", "button-individual", "button-play-now"),
    *("button-review", "button-review-reveal", "button-review-next", "button-review-again"),
    *("button-review-summary", "review-chances", "button-report-players", "button-hint"),
    *("button-to-ranking", "button-to-shop", "button-to-history", "button-rules", "button-learn"),
    *("picture-level", "button-set-up", "button-find-rivals", "invite-hint-rivals"),
    *("button-allow-latecomers", "button-no-latecomers", "button-close", "button-kick"),
    *("table-solo", "table-quick", "button-invite-friends", "button-share", "button-unvote"),
    *("top-card", "whole-hours", "button-settings-rules", "leave-costs", "leave-free"),
)
_COMMAND = re.compile(r"(?<!\w)/\w")
# Each with the space that follows it. Hindi has a full stop of its own, and Chinese no spaces.
_SENTENCE = re.compile(r".+?(?:[.!?।]\s+|[。！？]\s*|$)", re.DOTALL)


class AppSay(Say):
    """The app has nowhere to type, so it leaves out each sentence that names a command."""

    def __call__(self, key: str, /, **arguments: Argument) -> str:
        """The page takes only plain text, so the catalogue's markup is left out too."""
        return without_markup(super().__call__(key, **arguments))

    def plain(self, key: str, /, **arguments: Argument) -> str:
        # A slash in someone's name is no command.
        masked = {
            name: value.replace("/", "\0") if isinstance(value, str) else value
            for name, value in arguments.items()
        }
        text = super().plain(key, **masked)
        if _COMMAND.search(text):
            kept = (one for one in _SENTENCE.findall(text) if not _COMMAND.search(one))
            text = "".join(kept).rstrip() or super().plain("refused-not-allowed")
        return text.replace("\0", "/")


def move_name(say: Say, seen: View, action: Action) -> str:
    """In words, as the page names cards to a screen reader."""
    if action in (CALL, CATCH):
        return ULTIMA
    if not isinstance(action, Play):
        key = "button-draw-debt" if action is DRAW and seen.debt else f"button-{notation(action)}"
        return say.plain(key, debt=seen.debt)
    colour = say.plain(f"colour-{action.colour_after.name.lower()}")
    if not action.card.is_wild:
        return say.plain("app-card", rank=action.card.code[1:], colour=colour)
    return f"{say.plain('app-wild-four' if action.card is WILD_FOUR else 'app-wild')} ({colour})"


def page_words(language: str) -> bytes:
    """As JSON, which the page can fill in without a Fluent parser."""
    patterns = _patterns(catalogue_of(DEFAULT_LANGUAGE) + catalogue_of(language))
    wanted = (key for key in patterns if key in _SHARED or key.startswith(_FAMILIES))
    words = {key: _pattern(patterns[key], patterns) for key in sorted(wanted)}
    return TypeAdapter(Any).dump_json(words | {"locale": cldr.tag_of(language)})


def stop_words() -> dict[str, dict[str, Pattern]]:
    """In every language, for the page to hold itself: they are needed when no file can be had."""
    found = {one: _patterns(parse(one, "stops")) for one in LANGUAGES}
    return {one: {key: _pattern(own[key], own) for key in own} for one, own in found.items()}


def sources() -> Iterator[bytes]:
    """What `page_words` is made from. Hashing this spares a start the parsing of each language."""
    yield Path(__file__).read_bytes()
    for language in LANGUAGES:
        yield language.encode()
        yield from map(Path.read_bytes, files_of(language))


def _patterns(resources: Iterable[ast.Resource]) -> dict[str, ast.Pattern]:
    entries = (entry for resource in resources for entry in resource.body)
    return {one.id.name: one.value for one in entries if isinstance(one, ast.Message) and one.value}


def _pattern(pattern: ast.Pattern, others: dict[str, ast.Pattern]) -> Pattern:
    parts = _parts(pattern, others)
    texts = [part for part in parts if isinstance(part, str)]
    return "".join(texts) if texts == parts else parts


def _parts(node: ast.SyntaxNode, others: dict[str, ast.Pattern]) -> list[Part]:
    match node:
        case ast.Pattern():
            return [part for element in node.elements for part in _parts(element, others)]
        case ast.Placeable():
            return _parts(node.expression, others)
        case ast.TextElement() | ast.NumberLiteral():
            return [node.value]
        case ast.StringLiteral():
            return [node.parse()["value"]]
        case ast.MessageReference():
            return _parts(others[node.id.name], others)
        case ast.VariableReference():
            return [{"variable": node.id.name}]
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            variants = {_key(one): _pattern(one.value, others) for one in node.variants}
            default = next(_key(one) for one in node.variants if one.default)
            return [{"select": selector.id.name, "variants": variants, "default": default}]
    raise ValueError(f"The page cannot use a {type(node).__name__}")


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
