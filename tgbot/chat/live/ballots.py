"""A vote is put to each voter who would not see it where it was asked for."""

from collections.abc import Iterator

from core.votes import voters
from tgbot.chat.address import Address
from tgbot.chat.live.questions import About, Asked, Question, Questions, question_screen
from tgbot.chat.live.scenes import table_language
from tgbot.tables.naming import Roster
from tgbot.tables.view import TableView


class Ballots:
    """Those of one table."""

    def __init__(self, questions: Questions) -> None:
        self._questions = questions
        # A vote that is withdrawn and cast again goes back into the same message, with no sound.
        self._earlier: dict[tuple[Address, Asked, int], Question] = {}

    def follow(self, table: TableView, people: Roster) -> None:
        for address, asked in _due(table, people):
            if self._is_open(address, asked) or not question_screen(asked, table, people).keyboard:
                continue
            key = address, asked, table.round
            message = self._earlier[key].sent if key in self._earlier else None
            self._earlier[key] = self._questions.ask(address, asked, table, message)

    def _is_open(self, address: Address, asked: Asked) -> bool:
        """In whatever language."""
        return any(
            one.is_open
            and one.address.place == address.place
            and (one.asked.about, one.asked.person) == (asked.about, asked.person)
            for one in self._questions.unsettled()
        )


def _due(table: TableView, people: Roster) -> Iterator[tuple[Address, Asked]]:
    for about, target, cast in _votes(table):
        for voter in sorted(voters(table.stage) - cast - {target}):
            if not _sees_a_group(table, voter):
                yield Address(voter), Asked(about, people[voter].say.language, target)
        if table.group and not table.is_group_lost and cast & table.guests:
            yield Address(*table.group), Asked(about, table_language(table).language, target)


def _votes(table: TableView) -> Iterator[tuple[About, int, frozenset[int]]]:
    """Each that is open: on what, on whom, and who has voted."""
    if table.ending:
        return
    if table.end_votes:
        yield About.END, 0, table.end_votes
    for target in {target for _, target in table.kick_votes}:
        cast = frozenset(voter for voter, whom in table.kick_votes if whom == target)
        yield About.KICK, target, cast


def _sees_a_group(table: TableView, person: int) -> bool:
    return table.traits.is_shown_in_group and not table.is_group_lost and person not in table.guests
