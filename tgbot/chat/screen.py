"""What one message shows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from html import escape
from typing import NamedTuple

from tgbot.chat.label_widths import most_in_a_row
from tgbot.locales import without_markup
from tgbot.locales.names import length

CAPTION_LIMIT = 1024


class Button(NamedTuple):
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None
    # The address of a Mini App, which only a private chat's button may open.
    app: str | None = None
    # The longest that a tap can make its label. Rows leave room for that, so that none moves.
    longest: str | None = None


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

    def __post_init__(self) -> None:
        # Labels differ by language and by name, so a row that is too crowded breaks here.
        rows = tuple(row for wished in self.keyboard for row in _uncut(wished))
        object.__setattr__(self, "keyboard", rows)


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
    ticked = f"✓ {label}"
    return Button(ticked, data, style="primary") if chosen else Button(label, data, longest=ticked)


def filled(*rows: Row) -> tuple[Row, ...]:
    """A keyboard of the rows that have a button, since Telegram takes no empty one."""
    return tuple(filter(None, rows))


def rows_of(most: int, buttons: Iterable[Button]) -> tuple[Row, ...]:
    """That many to a row, or fewer where a label would be cut."""
    rows: list[Row] = []
    for button in buttons:
        if rows and len(rows[-1]) < most and can_share_a_row((*rows[-1], button)):
            rows[-1] += (button,)
        else:
            rows.append((button,))
    return tuple(rows)


def can_share_a_row(buttons: Row) -> bool:
    return all(most_in_a_row(one.longest or one.label) >= len(buttons) for one in buttons)


def _uncut(row: Row) -> tuple[Row, ...]:
    return (row,) if can_share_a_row(row) else rows_of(len(row), row)


def shown_length(html: str) -> int:
    return length(without_markup(html))
