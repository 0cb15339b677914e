"""What the buttons of quick matches carry."""

from tgbot.chat.screens.buttons import Press


class QuickMatch(Press, code="quick"): ...


class StopWaiting(Press, code="unquick"): ...


class ReportPlayers(Press, code="flag"):
    match: str
