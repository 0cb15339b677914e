"""The wait for a quick match, and what its table's screens say that no other's do."""

from dataclasses import replace

from core.matchmaking import has_abandoned
from core.players import MatchView, Player, Presence
from core.seats import has_no_stake
from tgbot.chat.buttons import Press, QuickMatch, Rematch, ReportPlayers, cancel_button
from tgbot.chat.screen import Button, Row, Screen, paragraphs
from tgbot.features.quick import Status, WaitEnd
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.tables.naming import alias, goes_by_alias
from tgbot.tables.people import Person
from tgbot.tables.view import TableView

_ENDINGS = {
    WaitEnd.DEALT: "quick-dealt",
    WaitEnd.CANCELLED: "quick-cancelled",
    WaitEnd.SEATED_ELSEWHERE: "quick-seated-elsewhere",
    WaitEnd.DROPPED: "quick-over",
    WaitEnd.LAPSED: "quick-lapsed",
    WaitEnd.FORSAKEN: "quick-forsaken",
}


class StopWaiting(Press, code="unquick"): ...


def wait_screen(say: Say, status: Status, *, is_hidden: bool) -> Screen:
    time, delay = duration(say, status.seconds), duration(say, status.delay)
    looking, delayed = say("quick-looking"), say("quick-delayed", time=delay)
    count = say("quick-waiting", count=status.waiting)
    if status.partner:
        count = say("quick-waiting-as-pair", count=status.waiting)
        looking = say("quick-looking-as-pair", name=status.partner.name(say))
        delayed = say("quick-delayed-as-pair", time=delay)
    text = paragraphs(
        [looking, count],
        say("quick-held-up") if status.is_held_up else say("quick-fills", time=time),
        delayed if status.delay else None,
        say("quick-as-alias" if is_hidden else "quick-as-name"),
    )
    return Screen(text, ((cancel_button(say, StopWaiting()),),))


def ended_screen(say: Say, outcome: WaitEnd) -> Screen:
    return Screen(say(_ENDINGS[outcome]))


def greeting(table: TableView, person: Person, player: Player) -> str:
    """What a quick match's hand says until their first move. Empty at any other table."""
    match, say = table.match, person.say
    if not table.traits.is_for_strangers or not has_no_stake(match, player):
        return ""
    computers = len(match.public.teams) - len(match.players)
    has_alias = table.has_strangers and goes_by_alias(person, table.traits)
    lines = [
        say("quick-filled", count=computers) if computers else "",
        say("quick-your-alias", name=alias(say, table.id, player.seat)) if has_alias else "",
        say("quick-no-stake"),
    ]
    return paragraphs(lines)


def would_abandon(match: MatchView, player: Player) -> bool:
    return has_abandoned(match, replace(player, presence=Presence.LEFT))


def leave_warning(say: Say, match: MatchView, player: Player, name: str) -> str:
    return paragraphs(
        say(
            "quick-ask-leave-free" if has_no_stake(match, player) else "quick-ask-leave", name=name
        ),
        say("quick-leaving-delays") if would_abandon(match, player) else None,
    )


def left_screen(say: Say, table: TableView, player: Player) -> Screen:
    """It offers Report, since someone who leaves because of another never sees the result."""
    text = say("quick-left-free" if has_no_stake(table.match, player) else "quick-left")
    return Screen(text, ((report_button(say, table.id),),) if table.has_strangers else ())


def result_row(say: Say, table: TableView, reader: Player | None) -> Row:
    """Strangers cannot summon each other, so Rematch queues again, or calls a friend."""
    again = Rematch(table.id) if reader and table.friend_of(reader.id) else QuickMatch()
    rematch = Button(say.plain("button-rematch"), again.data, style="primary")
    return rematch, report_button(say, table.id)


def report_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-report-players"), ReportPlayers(table_id).data)
