"""One tournament's messages: which are stale, and the memory of where they are."""

from collections.abc import Callable

from pydantic import BaseModel

from core.tournament.tournament import End
from storage.database import Database
from storage.in_play import open_tournaments
from tgbot.chat.address import Address
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Notice, Rewrite
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.outgoing import Outgoing
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.live.memory import Memory
from tgbot.chat.live.tournament.messages import Board, News
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.tournament.buttons import Controls
from tgbot.chat.screens.tournament.pictures import picture_screen
from tgbot.chat.screens.tournament.scene import TournamentScene
from tgbot.features.tournaments.running import RunningTournament
from tgbot.locales import Say
from tgbot.tables.registry import Registry


class Messages(BaseModel):
    board: Sent | None = None
    # The last picture sent: after that round, or the podium after all of them.
    pictured: int = 0
    # Each player's, with its number.
    news: list[tuple[Sent, int]] = []


class TournamentDisplay:
    def __init__(
        self,
        tournament: RunningTournament,
        earlier: Messages,
        tables: Registry,
        outbox: Outbox,
        sender: Sender,
        database: Database,
        on_sent: Callable[[Address, int], None],
        on_closed: Callable[[], None],
    ) -> None:
        self.sender = sender
        self.announce = on_sent
        self.memory = Memory(
            database, tournament.state.id, self._messages, open_tournaments.save_messages
        )
        self._tournament = tournament
        self._tables = tables
        self._outbox = outbox
        self._on_closed = on_closed
        self._shown = tournament.state
        self._scenes: dict[str, TournamentScene] = {}
        self._owed: set[Outgoing] = set()
        self._board = Board(self, Address(*tournament.state.group))
        self._news: dict[int, News] = {}
        self._pictured = earlier.pictured
        self._recall(earlier)

    def show(self) -> None:
        before, state = self._shown, self._tournament.state
        self._shown = state
        if state.group != before.group:
            self._board.move_to(Address(*state.group))
        if state.has_started != before.has_started:
            self._board.controls = Controls()
        self._scenes.clear()
        self._post_picture()
        self._post(self._board, Need.REPLY if self._board.sent else Need.OPENING)
        for person in state.everyone if state.has_started else ():
            self._post(self._news_of(person), Need.NEWS)
        for erased in self._news.keys() - state.everyone:
            del self._news[erased]
            self.save_soon()
        self.memory.retry()

    def show_scores(self) -> None:
        self._scenes.clear()
        self._post(self._board, Need.TABLE)

    def show_controls(self, controls: Controls) -> None:
        self._board.controls = controls
        self._post(self._board, Need.REPLY)

    def send_board_again(self) -> None:
        self._board.to_bottom = True
        self._post(self._board, Need.REPLY)

    def tapped(self, message: Sent) -> None:
        """A crash just after a send leaves a copy that only a tap can reveal."""
        if self._board.is_stray(message):
            self.discard(message)

    def show_news(self, person: int, tapped: Sent | None, *, asks_to_quit: bool = False) -> None:
        """In the message that they have tapped, if that is their latest, or else in a new one."""
        news = self._news_of(person)
        news.asks_to_quit = asks_to_quit
        news.to_bottom |= tapped is None or tapped != news.sent
        self._post(news, Need.REPLY)

    def scene(self, say: Say | None = None) -> TournamentScene:
        """In the group's language, unless another is given."""
        state = self._tournament.state
        say = say or Say(state.options.language or state.language)
        if say.language not in self._scenes:
            tables = {
                place: table.state
                for table_id, place in state.table_ids.items()
                if (table := self._tables.by_id(table_id)) and table.state.version
            }
            self._scenes[say.language] = TournamentScene(
                say,
                state,
                self._tournament.people,
                scores={place: table.match.public.scores for place, table in tables.items()},
                awaited=[person for table in tables.values() for person in table.awaited],
            )
        return self._scenes[say.language]

    def discard(self, sent: Sent, last_word: Screen | None = None) -> None:
        """With no last word, it is deleted."""
        rewrite = Rewrite(self.sender, Address(sent.chat_id), sent, last_word, self.done)
        self._post(rewrite, Need.TIDYING if last_word else Need.REPLY)

    def save_soon(self) -> None:
        self.memory.save_soon()

    def done(self, outgoing: Outgoing) -> None:
        self._owed = {one for one in self._owed if one.key != outgoing.key}
        if self._shown.end and not self._owed:
            self._on_closed()

    def _post(self, outgoing: Outgoing, need: Need) -> None:
        self._owed.add(outgoing)
        self._outbox.post(outgoing, need)

    def _post_picture(self) -> None:
        """One at a time: a group that is behind gets the newest."""
        state, board = self._shown, self._board
        due = len(state.rounds_over) + (state.end is End.FINISHED)
        if due <= self._pictured or board.awaits_picture or state.end is End.CANCELLED:
            return

        def then(_: Sent | None) -> None:
            self._pictured, board.awaits_picture = due, False
            self.save_soon()
            self._post_picture()
            self._post(board, Need.REPLY)
            self.done(notice)

        board.awaits_picture = True
        notice = Notice(self.sender, board.address, picture_screen(self.scene()), then)
        self._post(notice, Need.NEW_PAGE)

    def _news_of(self, person: int) -> News:
        if person not in self._news:
            self._news[person] = News(self, self._tournament.people[person])
        return self._news[person]

    def _recall(self, earlier: Messages) -> None:
        if earlier.board and earlier.board.chat_id == self._board.address.chat_id:
            self._board.sent = earlier.board
        for sent, told in earlier.news:
            if sent.chat_id in self._shown.everyone:
                news = self._news_of(sent.chat_id)
                news.sent, news.told = sent, told

    def _messages(self) -> Messages:
        news = [(one.sent, one.told) for one in self._news.values() if one.sent]
        return Messages(board=self._board.sent, pictured=self._pictured, news=news)
