"""/history and /replay: past matches and tournaments, and a match as a file."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby

from telegram import Message

from core.outcome import Outcome, Verdict
from core.replay import BadReplay, write_replay
from storage.history import Mark, Page, PastTournament
from storage.matches import FinishedMatch
from tgbot.chat import buttons
from tgbot.chat.buttons import OpenReview, Press, ReplayFile
from tgbot.chat.requests import Request, Tap, Text, button_data
from tgbot.chat.screen import Button, Document, Row, Screen, escaped, filled, paragraphs
from tgbot.features.progress import Progress
from tgbot.features.wording import credited_names, day_name, duration, place_mark, together
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.naming import computer_name, seat_names_in

SIDES_SHOWN = 4
PARTNERS = 2

# By the id of a match or a tournament, and then by person.
Names = Mapping[str, Mapping[int, str]]


class HistoryPage(Press, code="past"):
    older: bool
    # The item beyond which the page begins.
    at: float
    id: str


def history_screen(say: Say, page: Page, names: Names, reader: int | None) -> Screen:
    """`reader` is the person whose history it is; a group's has none."""
    match_ids = [one.id for one in page.items if isinstance(one, FinishedMatch)]
    numbers = {one: number for number, one in enumerate(match_ids, 1)}

    def lines(item: FinishedMatch | PastTournament) -> list[str]:
        if isinstance(item, FinishedMatch):
            return _match(say, item, numbers[item.id], names[item.id], reader)
        return _tournament(say, item, names[item.tournament.id], reader)

    blocks: list[list[str]] = []
    for day, items in groupby(page.items, lambda item: day_name(say, _ended_at(item))):
        first, *rest = map(lines, items)
        blocks.extend([[f"<b>{day}</b>", *first], *rest])
    finished = (one.id for one in page.items if isinstance(one, FinishedMatch) and one.is_finished)
    files = [
        (
            Button(f"{say.plain('button-review')} {numbers[one]}", OpenReview(one).data),
            Button(f"📄 {numbers[one]}", ReplayFile(one).data),
        )
        for one in finished
    ]
    text = paragraphs(
        say("history-own" if reader else "history-group"),
        *blocks,
        None if blocks else say("history-empty"),
        say("history-files") if files else None,
    )
    return Screen(text, filled(*files, _turns(say, page)))


def _match(
    say: Say, match: FinishedMatch, number: int, names: Mapping[int, str], reader: int | None
) -> list[str]:
    about, outcome = [say("history-kind", kind=match.kind or "")], match.outcome
    if outcome is None:
        return [f"{number}. {about[0]}", escaped(", ".join(names.values()))]
    if reader and reader in match.people and (own := outcome.verdicts[match.people.index(reader)]):
        about.append(say("history-outcome", outcome=own.value))
    seats = seat_names_in(match, names, say)
    return [
        f"{number}. {' · '.join(about)}",
        *(_sides(say, outcome, seats) if outcome.has_result else [say("history-no-result")]),
        *_set_aside(say, outcome, seats),
    ]


def _sides(say: Say, outcome: Outcome, seats: Sequence[str]) -> list[str]:
    names, scores = credited_names(outcome, seats), outcome.scores

    def side(team: int) -> str:
        members = [name for name, its in zip(names, outcome.teams, strict=True) if its == team]
        line = escaped(together(say, members))
        line = f"{scores[team]} · {line}" if any(scores) or not outcome.forfeited else line
        if team in outcome.forfeited:
            return f"{line} · {say('history-forfeit')}"
        return f"<b>{line}</b>" if team == outcome.winner else line

    teams = sorted(set(outcome.teams), key=lambda team: (team != outcome.winner, -scores[team]))
    more = len(teams) - SIDES_SHOWN
    return [*map(side, teams[:SIDES_SHOWN]), say("history-more", count=more) if more > 0 else ""]


def _set_aside(say: Say, outcome: Outcome, seats: Sequence[str]) -> Iterator[str]:
    """Those who have no part in the result. A pair that forfeited is named with its side."""
    for verdict in (Verdict.LEFT, Verdict.NOTHING):
        theirs = [
            name
            for name, its, team in zip(seats, outcome.verdicts, outcome.teams, strict=True)
            if its is verdict and team not in outcome.forfeited
        ]
        if theirs:
            yield say(f"history-{verdict}", names=", ".join(theirs))


def _tournament(
    say: Say, past: PastTournament, names: Mapping[int, str], reader: int | None
) -> list[str]:
    def step(place: int, people: int, computers: Sequence[int]) -> str:
        if not (people or computers):
            return f"{place_mark(place)} {say('history-computers')}"
        called = [names[one.person_id] for one in past.places if one.place == place]
        called += [say.plain("name-unknown")] * (people - len(called))
        called += map(computer_name, computers)
        called += [say.plain("history-computer")] * (PARTNERS - len(called))
        *first, last = called  # With latecomers there may be more than two.
        return f"{place_mark(place)} {escaped(together(say, [', '.join(first), last]))}"

    own = (one for one in past.places if one.person_id == reader)
    return [
        say("history-tournament", pairs=past.tournament.pairs, rounds=past.tournament.rounds),
        *([step(n, *one) for n, one in enumerate(past.podium, 1)] or [say("history-nobody-won")]),
        *(say("history-place", place=one.place, wins=one.wins) for one in own),
    ]


def _ended_at(item: FinishedMatch | PastTournament) -> float:
    return (item if isinstance(item, FinishedMatch) else item.tournament).ended_at


def _turns(say: Say, page: Page) -> Row:
    ways = (("button-newer", False, page.newer), ("button-older", True, page.older))
    return tuple(
        Button(say.plain(key), HistoryPage(older, *mark).data) for key, older, mark in ways if mark
    )


async def show(request: Request, progress: Progress) -> None:
    page = await progress.history(request.address.chat_id)
    request.reply(await _screen(request, page, progress), "history")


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
        if isinstance(item, FinishedMatch):
            names[item.id] = await progress.players_of(item, say)
        else:
            placed = [one.person_id for one in item.places if one.place <= len(item.podium)]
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
    kinds: list[type[Press]] = [buttons.Rematch, OpenReview, *buttons.AtTable.__subclasses__()]
    for data in chain(*button_data(message)):
        for kind in kinds:
            match kind.read(data):
                case buttons.Rematch(table_id) | OpenReview(table_id) | buttons.AtTable(table_id):
                    return table_id
    return None
