"""The buttons that lead from a chat to the live table."""

from dataclasses import dataclass, replace

from tgbot.chat.screens.buttons import chat_link
from tgbot.chat.screens.screen import Button, Screen
from tgbot.chat.screens.seats import ULTIMA
from tgbot.locales import Say


@dataclass(frozen=True, slots=True)
class AppLinks:
    # The page's address; None with no live table.
    page: str | None = None
    # The bot's name, if its Main Mini App is set. A group's button cannot open any other.
    main_app_of: str | None = None

    def on_hand(self, screen: Screen, say: Say, table_id: str) -> Screen:
        if self.page is None:
            return screen
        address = f"{self.page}?table={table_id}"
        return _above_ultima(screen, Button(say.plain("button-open-table"), app=address))

    def on_table(self, screen: Screen, say: Say, table_id: str) -> Screen:
        if self.main_app_of is None:
            return screen
        link = f"{chat_link(self.main_app_of)}?startapp={table_id}"
        return _above_ultima(screen, Button(say.plain("button-open-table"), url=link))


def _above_ultima(screen: Screen, button: Button) -> Screen:
    """Rows count from the bottom, so here it stays put, and no move ever takes its place."""
    match screen.keyboard:
        case (*rows, last) if any(one.label == ULTIMA for one in last):
            return replace(screen, keyboard=(*rows, (button,), last))
    return screen
