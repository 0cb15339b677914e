"""A cast of people, and the screens that they would see at a table in a chosen position."""

from dataclasses import replace

from core.kinds import Kind
from core.options import Options
from core.progress.shop import Looks
from storage.people import StoredPerson
from tests.core.matches import after, match_at
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.chooser import Riders
from tgbot.features.talk import remarks_for
from tgbot.locales import Say
from tgbot.playground.standin.formatting import parse
from tgbot.server.settings import Settings
from tgbot.tables.clocks import turn_seconds
from tgbot.tables.people import Person
from tgbot.tables.table import Table, outcome_of
from tgbot.tables.view import Group

BOT = "maumau_bot"
GROUP = Group(-1001)
NAMES = ("Ana", "Rui", "Eva", "Tiago", "Inês", "Duarte", "Marta", "João", "Sofia", "Nuno")
# As wide as Telegram's ids can be, so that buttons carry their longest data.
FIRST_ID = 2**52 - 20


class Stage:
    def __init__(self, language="en", names=NAMES, looks=None):
        self.say = Say(language)
        self.people = {
            one: Person(StoredPerson(one, name, language, None, True), looks or Looks())
            for one, name in enumerate(names, FIRST_ID)
        }
        self.ids = list(self.people)

    def name(self, seat):
        return self.people[self.ids[seat]].name(self.say)

    def table(self, game, *moves, people=None, **fields):
        """After the moves. The first `people` seats have people; by default all do."""
        seated = self.ids[: people or len(game.hands)][: len(game.hands)]
        seats = [*seated, *[None] * (len(game.hands) - len(seated))]
        match = after(match_at(game, seats), *moves)
        table = replace(self.lobby(match, Options(game.rules)), **fields)
        return replace(table, outcome=outcome_of(table)) if table.ending else table

    def lobby(self, lobby, options=None):
        return Table(Kind.GROUP, lobby, options or Options(), self.say.language, "classic", GROUP)

    def hand(self, table, seat=0, *, offers_phrases=False, **traits):
        seconds = None if table.is_lobby else turn_seconds(table, Settings.model_construct())
        riders = Riders(seconds, remarks_for(table, self.people[self.ids[seat]]), offers_phrases)
        return chooser.private_screen(table, self.people, self.ids[seat], riders, **traits)

    def shared(self, table):
        return chooser.shared_screen(table, self.people, self.say, BOT)


def solo(table):
    return replace(table, kind=Kind.SOLO, group=None)


def with_players(table, *seats, **changes):
    match = table.match
    for seat in seats:
        match = match.with_player(replace(match.player_at(seat), **changes))
    return replace(table, stage=match)


def labels(screen):
    return [button.label for row in screen.keyboard for button in row]


def shown(screen):
    """Its text as people read it."""
    return parse(screen.text, "HTML").text
