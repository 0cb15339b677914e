"""Questions about a table. Each is kept current, and loses its buttons once it is settled."""

from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from core.players import Presence
from core.refusals import Refused
from core.seats import has_no_stake
from core.votes import kick_tally, voters, yet_to_agree
from tgbot.chat.address import Address
from tgbot.chat.delivery.keeper import KeptMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.live import quick_scenes
from tgbot.chat.live.scenes import table_language
from tgbot.chat.live.table_message import DELETED
from tgbot.chat.screens import buttons, questions
from tgbot.chat.screens.screen import Screen, headed
from tgbot.chat.screens.tournament.match import leave_question
from tgbot.locales import Say
from tgbot.tables.naming import Roster, full_table_name, names_at, table_name
from tgbot.tables.view import Ending, TableView

if TYPE_CHECKING:
    from tgbot.chat.live.display import Display


class About(StrEnum):
    END = "end"
    KICK = "kick"
    LEAVE = "leave"
    # Asked in another chat than the table's own.
    LEAVE_ELSEWHERE = "elsewhere"
    WHOM_TO_KICK = "whom"
    WHOM_ELSE_TO_KICK = "again"
    # Put to an anonymous admin.
    WHO_ENDS = "ender"
    WHO_KICKS = "kicker"


class Asked(NamedTuple):
    about: About
    language: str
    # Who would go, or who is asked to choose; 0 for nobody in particular.
    person: int = 0


class Question(KeptMessage):
    def __init__(self, display: "Display", address: Address, asked: Asked) -> None:
        super().__init__(display, address)
        self.asked = asked
        self._display = display
        self._screen: Screen | None = None

    @property
    def is_open(self) -> bool:
        return self._screen is None or bool(self._screen.keyboard)

    def follow(self, table: TableView) -> None:
        if self.is_open:
            self.show(question_screen(self.asked, table, self._display.people))

    def show(self, screen: Screen) -> None:
        if screen != self._screen or self.to_bottom:
            self._screen = screen
            self._display.post(self, Need.REPLY)

    def render(self) -> Screen | None:
        return self._screen

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        if old:
            self._display.discard(old, DELETED)
        if self.sent:
            self._display.message_appeared(self.address, self.sent.id)

    def delivered(self) -> None:
        self._display.save_soon()


def question_screen(asked: Asked, table: TableView, people: Roster) -> Screen:
    """While it is open, it names its table."""
    screen = _question_screen(asked, table, people)
    # One group is not told another's title.
    is_named = screen.keyboard and (asked.about is not About.LEAVE_ELSEWHERE or table.is_slow)
    name = full_table_name if asked.about is About.LEAVE else table_name
    return headed(name(table, people, Say(asked.language)), screen) if is_named else screen


def _question_screen(asked: Asked, table: TableView, people: Roster) -> Screen:
    say, person = Say(asked.language), asked.person
    names = {one: it.name(say) for one, it in people.items()}
    if asked.about is not About.LEAVE_ELSEWHERE:  # An alias stays at its table.
        names |= names_at(table, people, say)
    names.setdefault(person, say.plain("name-unknown"))
    if asked.about in (About.END, About.WHO_ENDS) and table.ending is Ending.ENDED:
        return Screen(say("end-agreed"))
    if asked.about in (About.KICK, About.WHO_KICKS) and _was_put_out(table, person):
        return Screen(say("kicked", name=names[person]))
    if asked.about in (About.LEAVE, About.LEAVE_ELSEWHERE) and person not in table.stage.seated:
        key = "kicked" if _was_put_out(table, person) else "has-left"
        return Screen(say(key, name=names[person]))
    if table.ending:
        return Screen(say("question-closed"))
    with suppress(Refused):
        if screen := _still_open(asked, table, say, names):
            return screen
    return Screen(say("vote-lapsed"))


def _still_open(asked: Asked, table: TableView, say: Say, names: dict[int, str]) -> Screen | None:
    about, _, person = asked
    match about:
        case About.END if table.end_votes:
            missing = sorted(names[one] for one in yet_to_agree(table.stage, table.end_votes))
            return questions.agree_to_end(say, table.id, table.round, missing)
        case About.KICK if (
            person in table.seated
            and (tally := kick_tally(table.stage, table.kick_votes, person)).cast
        ):
            return questions.vote_to_kick(say, table.id, person, names[person], *tally)
        case About.LEAVE | About.LEAVE_ELSEWHERE if table.traits.is_for_strangers:
            return quick_scenes.leave_question(say, table, person, names[person])
        case About.LEAVE | About.LEAVE_ELSEWHERE if table.fixture:
            is_a_loss = not has_no_stake(table.match, table.match.holder(person))
            press = buttons.Leave(table.id, person)
            return leave_question(say, press, names[person], is_a_loss=is_a_loss)
        case About.LEAVE | About.LEAVE_ELSEWHERE:
            is_elsewhere = about is About.LEAVE_ELSEWHERE
            ask = questions.leave if table.has_dealt_in(person) else questions.stand_up
            if table.has_dealt_in(person) and has_no_stake(table.match, table.match.holder(person)):
                text = say("ask-leave-free", name=names[person])
                return questions.confirm_leaving(say, text, buttons.Leave(table.id, person))
            return ask(say, table.id, person, names[person], is_elsewhere=is_elsewhere)
        case About.WHOM_TO_KICK | About.WHOM_ELSE_TO_KICK:
            others = {one: names[one] for one in table.seated if one != person}
            missed = about is About.WHOM_ELSE_TO_KICK
            how = "ask-kick-whom-host" if person == table.host else "ask-kick-whom-vote"
            how = "ask-kick-whom" if table.group else how
            return questions.whom_to_kick(say, table.id, person, others, how, after_no_match=missed)
        case About.WHO_ENDS:
            return questions.who_asks_to_end(say, table.id, table.round)
        case About.WHO_KICKS if person in table.seated:
            return questions.who_asks_to_kick(say, table.id, person, names[person])
    return None


def _was_put_out(table: TableView, person: int) -> bool:
    player = None if table.is_lobby else table.match.player(person)
    if player is None:
        return person in table.barred
    return player.put_out_while_away or player.presence in (Presence.REMOVED, Presence.EXCUSED)


class Questions:
    """Those of one table."""

    def __init__(self, display: "Display") -> None:
        self._display = display
        self._all: list[Question] = []
        # A vote that is withdrawn and cast again goes back into the same message, with no sound.
        self._voted_in: dict[tuple[Address, Asked, int], Question] = {}

    def unsettled(self) -> list[Question]:
        """Those that are open, or have yet to show that they are not."""
        self._all = [one for one in self._all if one.is_open or one.shown != one.render()]
        return self._all

    def follow(self, table: TableView) -> None:
        for question in self.unsettled():
            question.follow(table)
        people = self._display.people
        for address, asked in _ballots(table, people):
            if not self._is_open(address, asked) and question_screen(asked, table, people).keyboard:
                key = address, asked, table.round
                message = self._voted_in[key].sent if key in self._voted_in else None
                self._voted_in[key] = self.ask(address, asked, table, message)

    def ask(
        self, address: Address, asked: Asked, table: TableView, message: Sent | None
    ) -> Question:
        """In that message, or else in a new one. A chat has each question once."""
        same = (
            one
            for one in self.unsettled()
            if (one.address.place, one.asked) == (address.place, asked)
        )
        question = self.shown_in(message) if message else next((q for q in same if q.is_open), None)
        if question is None:
            self._all.append(question := Question(self._display, address, asked))
            question.sent = message
        question.asked, question.to_bottom = asked, message is None
        question.show(question_screen(asked, table, self._display.people))
        return question

    def shown_in(self, message: Sent) -> Question | None:
        return next((one for one in self.unsettled() if one.sent == message), None)

    def _is_open(self, address: Address, asked: Asked) -> bool:
        """In whatever language."""
        return any(
            one.is_open
            and one.address.place == address.place
            and (one.asked.about, one.asked.person) == (asked.about, asked.person)
            for one in self.unsettled()
        )


def _ballots(table: TableView, people: Roster) -> Iterator[tuple[Address, Asked]]:
    """A vote is put to each voter who would not see it where it was asked for."""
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
