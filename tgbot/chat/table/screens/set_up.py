"""A lobby's Set up. It opens above the lobby's own buttons, which stay where they are."""

from functools import partial

from tgbot.chat.buttons import AtTable
from tgbot.chat.screen import Button, Row, rows_of
from tgbot.chat.settings.choices import MENU, back_button, choice_rows, page_buttons, page_of
from tgbot.locales import Say
from tgbot.tables.commands.options import options_at
from tgbot.tables.view import TableView

# In place of a page's name.
CLOSED = ""


class SetUp(AtTable, code="setup"):
    page: str


class TableOption(AtTable, code="option"):
    option: str
    value: str


class Latecomers(AtTable, code="late"):
    allowed: bool


def pages_at(table: TableView) -> list[str]:
    return list(dict.fromkeys(map(page_of, options_at(table))))


def set_up_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-set-up"), SetUp(table_id, MENU).data)


def set_up_rows(say: Say, table: TableView, page: str) -> tuple[Row, ...]:
    to = partial(SetUp, table.id)
    if page == CLOSED:
        return ()
    if page == MENU:
        return *rows_of(2, page_buttons(say, pages_at(table), to)), (back_button(say, to(CLOSED)),)
    rows = choice_rows(say, page, table.options, options_at(table), partial(TableOption, table.id))
    return *rows, (back_button(say, to(MENU)),)


def latecomers_button(say: Say, table: TableView) -> Button:
    is_open = table.options.allows_latecomers
    label = say.plain("button-no-latecomers" if is_open else "button-allow-latecomers")
    return Button(label, Latecomers(table.id, allowed=not is_open).data)
