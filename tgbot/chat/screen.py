"""What one message shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from itertools import islice
from typing import NamedTuple

from tgbot.locales import without_markup
from tgbot.locales.names import length

CAPTION_LIMIT = 1024
# Telegram cuts a longer label short when it shares its row.
HALF_ROW_LENGTH = 16


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    # The address of a Mini App, which only a private chat's button may open.
    app: str | None = None


Row = tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    # Two pictures with the same key look the same.
    key: str
    draw: Callable[[], bytes] = field(compare=False)
    # Whether it is one of a small set, and so worth uploading only once.
    recurs: bool = False


class Document(NamedTuple):
    name: str
    content: bytes
    # What a chat that bars files is told instead.
    apology: str


@dataclass(frozen=True, slots=True)
class Screen:
    # HTML. With a picture or a document it is the caption. It must make sense without a picture.
    text: str
    keyboard: tuple[Row, ...] = ()
    picture: Picture | None = None
    document: Document | None = None
    silent: bool = False


def escaped(text: str) -> str:
    return escape(text, quote=False)


def paragraphs(*blocks: str | Sequence[str] | None) -> str:
    """Each block is a line or several. Empty lines and blocks are left out."""
    texts = (
        block if isinstance(block, str) else "\n".join(filter(None, block or ()))
        for block in blocks
    )
    return "\n\n".join(filter(None, texts))


def heading(title: str) -> str:
    return title and f"<i>{escaped(title)}</i>"


def headed(title: str, screen: Screen) -> Screen:
    """The screen under its table's name, if there is one and the caption has room for it."""
    text = f"{heading(title)}\n{screen.text}"
    fits = screen.picture is None or shown_length(text) <= CAPTION_LIMIT
    return replace(screen, text=text) if title and fits else screen


def quoted(lines: Sequence[str], *, folded: bool = False) -> str:
    """Set apart from the rest. A folded quote shows its first lines, and opens with a tap."""
    text = "\n".join(lines)
    return text and f"<blockquote{' expandable' if folded else ''}>{text}</blockquote>"


def choice(label: str, data: str, *, chosen: bool) -> Button:
    """One of several, with a tick on the chosen one."""
    return Button(f"✓ {label}", data, style="primary") if chosen else Button(label, data)


def filled(*rows: Row) -> tuple[Row, ...]:
    """A keyboard of the rows that have a button, since Telegram takes no empty one."""
    return tuple(filter(None, rows))


def rows_of(width: int, buttons: Iterable[Button]) -> tuple[Row, ...]:
    remaining = iter(buttons)
    return tuple(iter(lambda: tuple(islice(remaining, width)), ()))


def rows_of_names(buttons: Sequence[Button]) -> tuple[Row, ...]:
    """Two to a row, unless that would cut a name short."""
    are_short = all(length(button.label) <= HALF_ROW_LENGTH for button in buttons)
    return rows_of(2 if are_short else 1, buttons)


def shown_length(html: str) -> int:
    return length(without_markup(html))
