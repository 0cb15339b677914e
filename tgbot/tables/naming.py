"""What everyone at a table is called, whoever shows it."""

from collections.abc import Mapping
from math import ceil
from zlib import crc32

from core.kinds import Traits
from core.outcome import Outcome, Verdict
from core.players import Presence
from storage.matches import FinishedMatch
from tgbot.locales import Say
from tgbot.locales.names import AWAY, COMPUTER, COMPUTER_NAMES, clean, folded, told_apart
from tgbot.tables.people import Person
from tgbot.tables.view import Clock, Fixture, TableView, Timer

Roster = Mapping[int, Person]

ALIASES = 8
SLOW = "🐢"
_OWN_RESULTS = (Verdict.WON, Verdict.LOST, Verdict.FORFEITED)


def names_at(table: TableView, people: Roster, say: Say, *, titled: bool = False) -> dict[int, str]:
    ids = sorted(table.everyone)
    names = (_name_at(table, people[one], say, titled=titled) for one in ids)
    return dict(zip(ids, told_apart(names, reader=say.plain("you")), strict=True))


def names_in(match: FinishedMatch, people: Roster, say: Say) -> dict[int, str]:
    """The players of a finished match, as they are called now, with no badge."""
    return {
        one: alias(say, match.id, seat)
        if goes_by_alias(people[one], match.traits)
        else clean(people[one].stored.name) or say.plain("name-unknown")
        for seat, one in enumerate(match.people)
        if one is not None
    }


def seat_names_in(match: FinishedMatch, names: Mapping[int, str], say: Say) -> list[str]:
    """Every seat of a finished match. Someone who has been erased is still no computer."""

    def called(seat: int, person: int | None) -> str:
        if person is not None:
            return names[person]
        was_a_person = match.outcome and match.outcome.verdicts[seat]
        return say.plain("name-unknown") if was_a_person else computer_name(seat, match.outcome)

    return told_apart(called(seat, person) for seat, person in enumerate(match.people))


def names_apart(people: Roster, say: Say) -> dict[int, str]:
    ids = sorted(people)
    return dict(zip(ids, told_apart(people[one].name(say) for one in ids), strict=True))


def called(table: TableView, people: Roster, typed: str, say: Say) -> list[int]:
    """The seated people who are shown under that name. A hidden name finds nobody."""

    def shown(person: Person) -> str:
        return _alias_at(table, person, say) or person.stored.name

    wanted = folded(clean(typed))
    return [one for one in table.seated if wanted and folded(clean(shown(people[one]))) == wanted]


def goes_by_alias(person: Person, traits: Traits) -> bool:
    return person.is_hidden and traits.is_for_strangers


def alias(say: Say, table_id: str, seat: int) -> str:
    """An alias depends only on the table and the seat, so it cannot link someone's matches."""
    return say.plain("alias", number=(crc32(table_id.encode()) + seat) % ALIASES)


def seat_names(table: TableView, names: Mapping[int, str]) -> list[str]:
    return [_seat_name(table, names, seat) for seat in range(len(table.match.public.teams))]


def computer_name(seat: int, numbered_by: Fixture | Outcome | None = None) -> str:
    """A tournament numbers its computers. Any other goes by its seat."""
    number = numbered_by.computers[seat] if numbered_by and numbered_by.computers else seat
    return f"{COMPUTER} {COMPUTER_NAMES[number]}"


def table_name(table: TableView, people: Roster, say: Say) -> str:
    """Empty for a match against computers alone, which needs no name."""
    if table.traits.is_alone:
        return ""
    if table.traits.is_shown_in_group:
        name = say.plain("table-number", number=table.number)
    elif table.traits.has_host and (host := people.get(table.opener or 0)):
        name = say.plain("table-of", name=host.name(say))
    else:
        name = say.plain(f"table-{table.kind}") + _round_and_limit(table, say)
    return f"{SLOW} {name}" if table.is_slow else name


def full_table_name(table: TableView, people: Roster, say: Say) -> str:
    """The table's name and its group's title, for use outside that group."""
    return " · ".join(filter(None, (table_name(table, people, say), table.title)))


def name_in_private(table: TableView, people: Roster, say: Say) -> str:
    """Among a person's own tables, the match against computers has a name too."""
    return full_table_name(table, people, say) or say.plain("table-solo")


def _name_at(table: TableView, person: Person, say: Say, *, titled: bool) -> str:
    return _alias_at(table, person, say) or (person.titled_name if titled else person.name)(say)


def _alias_at(table: TableView, person: Person, say: Say) -> str | None:
    if not goes_by_alias(person, table.traits):
        return None
    seat = next(one.seat for one in table.match.players if one.id == person.id)
    return alias(say, table.id, seat)


def _seat_name(table: TableView, names: Mapping[int, str], seat: int) -> str:
    player = table.match.player_at(seat)
    if player is None:
        return computer_name(seat, table.fixture)
    # At the end, someone who was away or put out is named plainly if the result is theirs.
    verdict = table.verdict_for(player.id)
    if player.presence is Presence.PRESENT or verdict in _OWN_RESULTS:
        return names[player.id]
    return f"{AWAY if player.presence is Presence.AWAY else COMPUTER} {names[player.id]}"


def _round_and_limit(table: TableView, say: Say) -> str:
    """A tournament's round, and the time that is left of it."""
    if (fixture := table.fixture) is None:
        return ""
    text = f" {fixture.round}/{fixture.rounds}"
    if limit := table.deadlines.get(Timer(Clock.LIMIT, 0)):
        seconds = min(max(limit - table.saved_at, 1), fixture.limit_seconds)
        text += f" · ⏳ {say.plain('minutes', minutes=ceil(seconds / 60))}"
    return text
