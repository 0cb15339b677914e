"""What the buttons of a group's season, and of /history, carry."""

from tgbot.chat.screens.buttons import Press

# As a month: whichever it is when the button is tapped.
THIS_MONTH = 0
# As an asker: no person has this id, so no row is theirs.
NOBODY = 0


class SeasonPage(Press, code="season"):
    month: int
    of_pairs: bool
    page: int
    person: int


class HistoryPage(Press, code="past"):
    older: bool
    # The item beyond which the page begins.
    at: float
    id: str


class ReplayFile(Press, code="file"):
    match: str
