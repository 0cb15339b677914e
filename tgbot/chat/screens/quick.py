"""The buttons that end a match with strangers."""

from tgbot.chat.screens.quick_buttons import QuickMatch, ReportPlayers
from tgbot.chat.screens.screen import Button, Row
from tgbot.locales import Say


def result_row(say: Say, table_id: str) -> Row:
    """Strangers cannot summon each other, so Rematch queues again."""
    rematch = Button(say.plain("button-rematch"), QuickMatch().data, style="primary")
    return rematch, report_button(say, table_id)


def report_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-report-players"), ReportPlayers(table_id).data)
