"""The question that a command raises when it could be for several tables."""

from collections.abc import Sequence
from html import escape

from tgbot.chat.screens.buttons import AtTable
from tgbot.chat.screens.screen import Button, Screen, paragraphs, rows_of_names
from tgbot.locales import Say


class Pick(AtTable, code="pick"):
    # The id of the command's message.
    command: int


def which_table_screen(
    say: Say, command: int, tables: Sequence[tuple[str, str, Sequence[str]]]
) -> Screen:
    """Each table is its id, its name and its players."""
    lines = [
        f"<b>{escape(name, quote=False)}</b>: {escape(', '.join(players), quote=False) or '—'}"
        for _, name, players in tables
    ]
    buttons = [Button(name, Pick(table_id, command).data) for table_id, name, _ in tables]
    return Screen(paragraphs(say("which-table"), lines), rows_of_names(buttons))
