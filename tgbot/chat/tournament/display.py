"""Keeps each tournament's messages current: the group's one, and each player's news."""

from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy.ext.asyncio import AsyncConnection

from core.tournament.tournament import Conclusion, Setting, Tournament
from storage.in_play import open_tournaments
from tgbot.chat.delivery.delivery import Delivery, Notice
from tgbot.chat.delivery.keeper import Keeper, KeptMessage, moved_screen, recalled
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address, Outgoing
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.group import group_screen, picture_screen
from tgbot.chat.tournament.screens.private import news_screen, partner_gone_screen
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament, TournamentChanged
from tgbot.locales import Say
from tgbot.tables.audience import TableChanged, Tables
from tgbot.tables.people import Person

# Later than any round's news.
_LAST_NEWS = 1000


class GroupMessage(KeptMessage):
    """The live message. It is sent anew below each picture, and edited in between."""

    def __init__(self, display: "TournamentDisplay", address: Address) -> None:
        super().__init__(display, address)
        self.controls = Controls()
        # How many pictures the group has had, and how many of them are above this message.
        self.pictured = self.pictures_above = 0
        self.awaits_picture = False
        self._display = display

    def render(self) -> Screen | None:
        if self.awaits_picture:
            return None
        self.to_bottom |= self.pictured > self.pictures_above
        return group_screen(self._display.scene(), self.controls)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        self.pictures_above = self.pictured
        if old:
            self._display.discard(old)


class News(KeptMessage):
    """A player's private news: a new message each round, which notifies, and edits in between."""

    def __init__(self, display: "TournamentDisplay", person: Person) -> None:
        super().__init__(display, Address(person.id))
        # The `_number` of the latest news that they have been sent.
        self.told = 0
        self.asks_to_quit = self.is_asked_for = False
        self._display = display
        self._person = person
        self._rendered = 0

    def render(self) -> Screen | None:
        person, scene = self._person, self._display.scene(self._person.say)
        if not (person.is_reachable and _has_news(scene.tournament, person.id)):
            return None
        self._rendered = _number(scene, person.id)
        self.to_bottom |= self._rendered > self.told
        if self.sent is None and not self.to_bottom:
            return None
        return news_screen(scene, person.id, asks_to_quit=self.asks_to_quit)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        # An earlier round's news stays in the chat as a record, without its button.
        is_a_record = self._rendered > self.told and not _asks_to_quit(old_screen)
        if old and old_screen and is_a_record:
            self._display.discard(old, Screen(old_screen.text))
        elif old:
            self._display.discard(old)
        self.told = max(self.told, self._rendered)
        if self.sent:
            delivery = self._display.delivery
            delivery.appeared(self.address, self.sent.id, is_asked_for=self.is_asked_for)

    def delivered(self) -> None:
        self.is_asked_for = False


class Messages(BaseModel):
    # The group's message. Stored rows have it under this name.
    board: MessageRef | None = None
    # How many pictures are behind us: one after each round, and then the podium.
    pictured: int = 0
    pictures_above: int = 0
    # Each player's news, with its number.
    news: list[tuple[MessageRef, int]] = []
    # Replaced messages that still have their buttons.
    leftovers: list[MessageRef] = []


class TournamentDisplay(Keeper):
    def __init__(
        self, tournament: RunningTournament, record: str, displays: "TournamentDisplays"
    ) -> None:
        super().__init__(displays.delivery, record)
        self.tournament = tournament
        self._displays = displays
        self._shown = tournament.state
        self._scenes: dict[str, TournamentScene] = {}
        self._shared = GroupMessage(self, Address(*tournament.state.group))
        self._news: dict[int, News] = {}
        self._recall(recalled(Messages, record, f"Tournament {tournament.state.id}"))

    def show(self) -> None:
        before, state = self._shown, self.tournament.state
        self._shown = state
        if state.group != before.group:
            self._shared.move_to(Address(*state.group))
        if state.has_started != before.has_started:
            self._shared.controls = Controls()
        self._scenes.clear()
        self._post_picture()
        self.post(self._shared, Need.REPLY if self._shared.sent else Need.OPENING)
        for person in state.everyone if state.has_started or state.end else ():
            self.post(self._news_of(person), Need.NEWS)
        paired = {one for two in before.sign_up.chosen for one in two}
        for person in paired.intersection(state.sign_up.alone):
            screen = partner_gone_screen(self.scene(self.tournament.people[person].say))
            self.delivery.send(Address(person), screen, need=Need.NEWS)
        for erased in self._news.keys() - state.everyone:
            del self._news[erased]
            self.save_soon()

    def show_scores(self) -> None:
        self._scenes.clear()
        self.post(self._shared, Need.TABLE)

    def show_controls(self, controls: Controls) -> None:
        self._shared.controls = controls
        self.post(self._shared, Need.REPLY)

    def back_to_menu(self, chosen: Setting) -> None:
        if self._shared.controls.panel.setting is chosen:
            self.show_controls(Controls(Panel.OPEN))

    def send_again(self) -> None:
        self._shared.to_bottom = True
        self.post(self._shared, Need.REPLY)

    def tapped(self, message: MessageRef) -> None:
        """A crash just after a send leaves a copy that only a tap can reveal."""
        if self._shared.is_stray(message):
            self.discard(message)

    def show_news(
        self, person: int, tapped: MessageRef | None, *, asks_to_quit: bool = False
    ) -> None:
        """Edit the tapped message if it is their latest news, or else send a new one."""
        news = self._news_of(person)
        news.asks_to_quit, news.is_asked_for = asks_to_quit, True
        news.to_bottom |= tapped is None or tapped != news.sent
        self.post(news, Need.REPLY)

    def scene(self, say: Say | None = None) -> TournamentScene:
        """In the group's language, unless another is given."""
        state = self.tournament.state
        say = say or Say(state.options.language or state.language)
        if say.language not in self._scenes:
            tables = {
                place: table.state
                for table_id, place in state.table_ids.items()
                if (table := self._displays.tables.by_id(table_id)) and table.state.version
            }
            self._scenes[say.language] = TournamentScene(
                say,
                state,
                self.tournament.people,
                scores={place: table.match.public.scores for place, table in tables.items()},
                awaited=[person for table in tables.values() for person in table.awaited],
            )
        return self._scenes[say.language]

    def discard(self, sent: MessageRef, final: Screen | None = None) -> None:
        """Edit an old message to its final screen or, if there is none, delete it."""
        address, reader = Address(sent.chat_id), self.tournament.people.get(sent.chat_id)
        if final:
            self.retire(address, sent, final, Need.TIDYING)
        else:
            say = reader.say if reader else self.scene().say
            self.delete(address, sent, moved_screen(say), Need.REPLY)
        self.save_soon()

    def done(self, outgoing: Outgoing) -> None:
        super().done(outgoing)
        if isinstance(outgoing.key, MessageRef):
            self.save_soon()
        if self._shown.end and not self._owed:
            self._displays.let_go(self.tournament)

    def _post_picture(self) -> None:
        """Pictures go one at a time, so a group that is behind skips to the newest."""
        state, shared = self._shown, self._shared
        due = len(state.rounds_over) + (state.end is Conclusion.FINISHED)
        if due <= shared.pictured or shared.awaits_picture or state.end is Conclusion.CANCELLED:
            return

        def then(_: MessageRef | None) -> None:
            shared.pictured, shared.awaits_picture = due, False
            self.save_soon()
            self._post_picture()
            self.post(shared, Need.REPLY)
            self.done(notice)

        shared.awaits_picture = True
        notice = Notice(self.delivery.sender, shared.address, picture_screen(self.scene()), then)
        self.post(notice, Need.NEW_PAGE)

    def _news_of(self, person: int) -> News:
        if person not in self._news:
            self._news[person] = News(self, self.tournament.people[person])
        return self._news[person]

    def _recall(self, earlier: Messages) -> None:
        shared = self._shared
        shared.pictured, shared.pictures_above = earlier.pictured, earlier.pictures_above
        if earlier.board and earlier.board.chat_id == shared.address.chat_id:
            shared.sent = earlier.board
        for sent, told in earlier.news:
            if sent.chat_id in self._shown.everyone:
                news = self._news_of(sent.chat_id)
                news.sent, news.told = sent, told
        for sent in earlier.leftovers:
            self.discard(sent)

    def record(self) -> str:
        news = [(one.sent, one.told) for one in self._news.values() if one.sent]
        leftovers = sorted(one for one in self._owed if isinstance(one, MessageRef))
        return Messages(
            board=self._shared.sent,
            pictured=self._shared.pictured,
            pictures_above=self._shared.pictures_above,
            news=news,
            leftovers=leftovers,
        ).model_dump_json()

    async def _store(self, connection: AsyncConnection, record: str) -> None:
        await open_tournaments.save_messages(connection, self._shown.id, record)


@dataclass(eq=False)
class TournamentDisplays:
    """The chats as an audience of every tournament."""

    _tournaments: Tournaments
    tables: Tables
    delivery: Delivery

    def __post_init__(self) -> None:
        self._displays: dict[str, TournamentDisplay] = {}
        self._recalled: dict[str, str] = {}

    async def recall(self) -> None:
        """Before the tournaments resume: find the messages of an earlier run."""
        async with self.delivery.database.read() as connection:
            self._recalled = await open_tournaments.load_messages(connection)

    def of(self, tournament: RunningTournament) -> TournamentDisplay:
        own = tournament.state.id
        if own not in self._displays:
            tournament.hold(self)
            self._displays[own] = TournamentDisplay(tournament, self._recalled.pop(own, "{}"), self)
        return self._displays[own]

    def show_news(self, person: int) -> bool:
        """Send the news of each tournament that they still play in. False if there is none."""
        entered = self._tournaments.started_with(person)
        for tournament in entered:
            self.of(tournament).show_news(person, None)
        return bool(entered)

    def follow(self, change: TournamentChanged) -> None:
        self.of(change.tournament).show()

    def follow_table(self, change: TableChanged) -> None:
        before, after = change.before, change.after
        if not (after.fixture and (display := self._displays.get(after.fixture.tournament))):
            return
        is_new = not before.version
        if after.awaited != before.awaited or (is_new and after.awaited):
            display.show()
        elif is_new or after.match.public.scores != before.match.public.scores:
            display.show_scores()

    def let_go(self, tournament: RunningTournament) -> None:
        if self._displays.pop(tournament.state.id, None):
            tournament.release(self)


def _has_news(tournament: Tournament, person: int) -> bool:
    """A sign-up has none until it ends. An organiser who does not play follows it in the group."""
    if tournament.has_started:
        return tournament.pair_of(person) is not None
    return tournament.end is not None and person in tournament.everyone


def _asks_to_quit(news: Screen | None) -> bool:
    return news is not None and sum(map(len, news.keyboard)) > 1


def _number(scene: TournamentScene, person: int) -> int:
    """A number that rises whenever the news deserves a notification.

    It starts at 0, which sends nothing, since a player's first hand tells them enough.
    """
    tournament, pair = scene.tournament, scene.tournament.pair_of(person)
    if person not in tournament.playing:
        return _LAST_NEWS + any(line.pair == pair for line in tournament.podium)
    if tournament.end or pair is None:
        return _LAST_NEWS
    over = len(tournament.rounds_over)
    has_first_bye = not over and tournament.rounds[0].bye == pair
    events = over + len(tournament.departures_for(pair)) + len(tournament.pairs[pair].latecomers)
    return 2 * events + (has_first_bye or person in scene.awaited)
