"""/history and /replay: past matches and tournaments, and a match as a file."""

from collections.abc import Mapping, Sequence
from itertools import chain, groupby

from telegram import Message

from core.replay import BadReplay, write_replay
from storage.history import Mark, Page, PastMatch, PastTournament
from storage.matches import FinishedMatch
from storage.tournaments import Place
from tgbot.chat import buttons
from tgbot.chat.buttons import Press
from tgbot.chat.requests import Request, Tap, Text, button_data
from tgbot.chat.screen import Button, Document, Row, Screen, escaped, filled, paragraphs
from tgbot.chat.wording import day_name, duration, place_mark, together
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.locales.names import told_apart
from tgbot.tables.declined import Declined
from tgbot.tables.naming import computer_name

SIDES_SHOWN = 4
PODIUM = 3

# By the id of a match or a tournament, and then by person.
Names = Mapping[str, Mapping[int, str]]


class HistoryPage(Press, code="past"):
    older: bool
    # The item beyond which the page begins.
    at: float
    id: str


class ReplayFile(Press, code="file"):
    match: str


def history_screen(say: Say, page: Page, names: Names, reader: int | None) -> Screen:
    """`reader` is the person whose history it is; a group's has none."""
    match_ids = [item.match.id for item in page.items if isinstance(item, PastMatch)]
    numbers = {one: number for number, one in enumerate(match_ids, 1)}

    def lines(item: PastMatch | PastTournament) -> list[str]:
        if isinstance(item, PastMatch):
            return _match(say, item, numbers[item.match.id], names[item.match.id])
        return _tournament(say, item, names[item.tournament.id], reader)

    blocks: list[list[str]] = []
    for day, items in groupby(page.items, lambda item: day_name(say, _ended_at(item))):
        first, *rest = map(lines, items)
        blocks.extend([[f"<b>{day}</b>", *first], *rest])
    text = paragraphs(
        say("history-own" if reader else "history-group"),
        *blocks,
        None if blocks else say("history-empty"),
        say("history-files") if numbers else None,
    )
    files = tuple(Button(f"📄 {n}", ReplayFile(one).data) for one, n in numbers.items())
    return Screen(text, filled(files, _turns(say, page)))


def _podium(past: PastTournament) -> list[Place]:
    """Empty if nobody won a match, since the order is then only the draw's."""
    has_winners = any(one.wins for one in past.places)
    return [one for one in past.places if has_winners and one.place <= PODIUM]


def _match(say: Say, past: PastMatch, number: int, names: Mapping[int, str]) -> list[str]:
    about = [say("history-kind", kind=past.match.kind or "")]
    if past.outcome:
        about.append(say("history-outcome", outcome=past.outcome.value))
    heading, final = f"{number}. {' · '.join(about)}", past.final
    if final is None:
        return [heading, escaped(", ".join(names.values()))]

    def called(seat: int, person: int | None) -> str:
        if person is not None:
            return names[person]
        return say.plain("name-unknown") if seat in final.played_by_people else computer_name(seat)

    seats = told_apart(called(seat, person) for seat, person in enumerate(past.match.people))

    def side(team: int) -> str:
        members = [name for name, its in zip(seats, final.teams, strict=True) if its == team]
        line = f"{final.scores[team]} · {escaped(together(say, members))}"
        return f"<b>{line}</b>" if team == final.winner else line

    teams = sorted(set(final.teams), key=lambda team: (team != final.winner, -final.scores[team]))
    more = len(teams) - SIDES_SHOWN
    rest = say("history-more", count=more) if more > 0 else ""
    return [heading, *map(side, teams[:SIDES_SHOWN]), rest]


def _tournament(
    say: Say, past: PastTournament, names: Mapping[int, str], reader: int | None
) -> list[str]:
    def step(place: int, members: Sequence[Place]) -> str:
        called = together(say, [names[one.person_id] for one in members])
        return f"{place_mark(place)} {escaped(called)}"

    steps = groupby(_podium(past), lambda one: one.place)
    own = (one for one in past.places if one.person_id == reader)
    return [
        say("history-tournament", pairs=past.tournament.pairs, rounds=past.tournament.rounds),
        *(step(place, list(members)) for place, members in steps),
        *(say("history-place", place=one.place, wins=one.wins) for one in own),
    ]


def _ended_at(item: PastMatch | PastTournament) -> float:
    return (item.match if isinstance(item, PastMatch) else item.tournament).ended_at


def _turns(say: Say, page: Page) -> Row:
    ways = (("button-newer", False, page.newer), ("button-older", True, page.older))
    return tuple(
        Button(say.plain(key), HistoryPage(older, *mark).data) for key, older, mark in ways if mark
    )


async def show(text: Text, progress: Progress) -> None:
    page = await progress.history(text.address.chat_id)
    text.reply(await _screen(text, page, progress), "history")


async def turn_history(tap: Tap[HistoryPage], progress: Progress) -> None:
    if not tap.is_on_its_message:
        return
    beyond = Mark(tap.button.at, tap.button.id)
    page = await progress.history(tap.address.chat_id, beyond, older=tap.button.older)
    tap.rewrite(await _screen(tap, page, progress))


async def send_replay(text: Text, progress: Progress) -> None:
    """The match replied to, or else the asker's last one here, or else the group's."""
    match_id = _table_shown_in(text.message.reply_to_message)
    match = await (
        progress.match(match_id, text.chat.id) if match_id else progress.latest_match(text)
    )
    await _send_file(text, match, progress)


async def send_listed(tap: Tap[ReplayFile], progress: Progress) -> None:
    await _send_file(tap, await progress.match(tap.button.match, tap.chat.id), progress)


async def _screen(request: Request, page: Page, progress: Progress) -> Screen:
    say, names = request.say, {}
    for item in page.items:
        if isinstance(item, PastMatch):
            names[item.match.id] = await progress.players_of(item.match, say)
        else:
            placed = [one.person_id for one in _podium(item)]
            names[item.tournament.id] = await progress.names_of(placed, say)
    return history_screen(say, page, names, reader=None if request.group else request.person.id)


async def _send_file(request: Request, match: FinishedMatch, progress: Progress) -> None:
    say = request.say
    names = await progress.players_of(match, say)
    try:
        content = write_replay(match.record, [names[one] if one else None for one in match.people])
    except BadReplay:
        # A rule has been corrected since, so the file would fail its check.
        raise Declined("replay-outdated") from None
    file = Document(f"maumau-{match.id}.json", content, apology=say("replay-barred"))
    caption = paragraphs(
        escaped(", ".join(names.values())),
        say("replay", file=file.name, time=duration(say, request.at - match.ended_at)),
    )
    request.reply(Screen(caption, document=file), ("replay", match.id))


def _table_shown_in(message: Message | None) -> str | None:
    """The table that a message's buttons name. A finished match has the id of its table."""
    kinds: list[type[Press]] = [buttons.Rematch, *buttons.AtTable.__subclasses__()]
    for data in chain(*button_data(message)):
        for kind in kinds:
            match kind.read(data):
                case buttons.Rematch(table_id) | buttons.AtTable(table_id):
                    return table_id
    return None
