"""What has become of a table, and what it wants of one person, in words for any screen."""

from core.outcome import Verdict
from core.players import Presence
from tgbot.app import frames
from tgbot.features.option_words import notice_lines
from tgbot.locales import Say
from tgbot.tables import naming
from tgbot.tables.naming import Roster
from tgbot.tables.view import Ending, TableView

_REMOVALS = {Presence.REMOVED: "you-were-removed", Presence.EXCUSED: "you-were-excused"}


def news(table: TableView, people: Roster, person: int, say: Say) -> str | None:
    """What they must hear of it, even while they look at another."""
    if key := removal(table, person):
        return say.plain(key)
    if table.ending is Ending.QUEUED:
        return None  # Their wait takes its place.
    if table.ending:
        if table.outcome and table.outcome.winner is not None:
            return headline(table, people, person, say)
        return explanation(table, person, say)
    if _is_kept_for(table, person):
        return say.plain("app-to-kept")
    if table.notice and person in table.seated:
        return "\n".join(notice_lines(say, table))
    if table.is_away(person):
        return say.plain("app-paused" if table.is_paused else "app-away")
    return say.plain("app-vote-open") if _is_asked(table, person) else None


def is_waiting_for(table: TableView, person: int) -> bool:
    """A private match is not, since nothing is lost by leaving it be."""
    if table.ending:
        return person in table.attending
    is_wanted = table.person_on_turn == person or table.is_away(person) or _is_asked(table, person)
    return (is_wanted or _is_kept_for(table, person)) and not table.traits.is_alone


def removal(table: TableView, person: int) -> str | None:
    """The key that tells them that they were put out, if they were."""
    if person in table.barred:
        return "app-removed"
    player = table.player(person)
    if player is None:
        return None
    return "you-were-removed-away" if player.put_out_while_away else _REMOVALS.get(player.presence)


def headline(table: TableView, people: Roster, person: int, say: Say) -> str:
    """Of a closed match."""
    outcome, player = table.outcome, table.match.player(person)
    if outcome is None or outcome.winner is None:
        return say.plain("app-closed")
    if player and outcome.teams[player.seat] == outcome.winner:
        has_won = table.verdict_for(person) is Verdict.WON
        return say.plain("app-you-won" if has_won else "app-your-seat-won")
    names = naming.seat_names(table, naming.names_at(table, people, say))
    one, *other = (name for seat, name in enumerate(names) if outcome.teams[seat] == outcome.winner)
    team = say.plain("pair", one=one, other=other[0]) if other else one
    return say.plain("app-they-won", team=team, count=1 + len(other))


def explanation(table: TableView, person: int, say: Say) -> str:
    """What the cards do not say: why it closed, and why it is no win or plain loss for them."""
    outcome, verdict = table.outcome, table.verdict_for(person)
    keys: list[str] = []
    if outcome and outcome.forfeited:
        keys.append("app-forfeit-both" if outcome.winner is None else "app-forfeit")
    elif table.ending is not Ending.FINISHED:
        keys.append(_why_closed(table))
    is_uncounted = verdict is Verdict.NOTHING and outcome and outcome.has_result
    if is_uncounted or (verdict and verdict.is_abandoned):
        keys.append(f"app-verdict-{verdict}")
    return " ".join(map(say.plain, keys))


def votes(table: TableView, people: Roster, person: int, say: Say) -> list[frames.Vote]:
    """Those that wait for the reader come first."""
    if not (open_votes := table.votes):
        return []
    names = naming.names_at(table, people, say)

    def question(target: int | None) -> str:
        if target is None:
            return say.plain("app-vote-end")
        who = "you" if target == person else "other"
        return say.plain("app-vote-remove", who=who, name=names[target])

    return [
        {
            "target": None if vote.target is None else names[vote.target],
            "text": question(vote.target),
            "cast": len(vote.cast),
            "needed": vote.needed,
            "can": "withdraw"
            if person in vote.cast
            else "agree"
            if person in vote.undecided
            else None,
        }
        for vote in sorted(open_votes, key=lambda vote: person not in vote.undecided)
    ]


def _is_kept_for(table: TableView, person: int) -> bool:
    return table.is_lobby and person in table.lobby.awaited


def _is_asked(table: TableView, person: int) -> bool:
    return any(person in vote.undecided or person == vote.target for vote in table.votes)


def _why_closed(table: TableView) -> str:
    if table.fixture:
        is_stopped = table.ending is Ending.ENDED
        return "tournament-match-stopped" if is_stopped else "tournament-match-empty"
    return f"closed-{table.ending}"
