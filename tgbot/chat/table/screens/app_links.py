"""The buttons that lead from a hand, a group's table or a review to the Mini App."""

from dataclasses import dataclass, replace

from tgbot.chat.buttons import chat_link
from tgbot.chat.screen import Button, Row, Screen
from tgbot.locales import Say
from tgbot.locales.names import ULTIMA


@dataclass(frozen=True, slots=True)
class AppLinks:
    bot_name: str
    # The Mini App's address; None when it is off.
    page: str | None = None
    # Whether it is the bot's Main Mini App. A group's button cannot open any other.
    is_main_app: bool = False

    def to_table(self, say: Say, table_id: str) -> Row:
        button = Button(say.plain("button-open-table"), app=f"{self.page}?table={table_id}")
        return (button,) if self.page else ()

    def on_table(self, screen: Screen, say: Say, table_id: str) -> Screen:
        if not self.is_main_app:
            return screen
        link = f"{chat_link(self.bot_name)}?startapp={table_id}"
        return _above_ultima(screen, Button(say.plain("button-open-table"), url=link))

    def to_replay(self, say: Say, match_id: str) -> Row:
        button = Button(say.plain("app-replay"), app=f"{self.page}?review={match_id}")
        return (button,) if self.page else ()


def _above_ultima(screen: Screen, button: Button) -> Screen:
    """Última stays the last row."""
    match screen.keyboard:
        case (*rows, last) if any(one.label == ULTIMA for one in last):
            return replace(screen, keyboard=(*rows, (button,), last))
    return screen
