"""One moment of a match, as `state` frames. The cards come from one seat's view, and no more."""

from bisect import bisect_left
from dataclasses import fields
from enum import Enum
from functools import cached_property
from typing import Any, cast

from core.actions import CALL, CATCH, is_turn_move, notation
from core.cards import Card, Colour, points
from core.computers.hints import Hint
from core.events import Caught, Event, RoundWon
from core.options import SWITCHES
from core.players import MatchView
from core.progress.challenges import GOALS
from core.progress.experience import title_of
from core.progress.gain import Gain
from core.progress.shop import DEFAULT_THEME
from core.view import View
from tgbot.app import frames, news
from tgbot.app.words import move_name
from tgbot.features.wording import challenge_text, hint_text
from tgbot.locales import Say
from tgbot.tables import clocks, naming
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.seating import Join
from tgbot.tables.people import Person
from tgbot.tables.view import Clock, Ending, TableView, Timer

CARDS_UNDER = 3
# How many events a page gets when it arrives at a table, and at most when it has fallen behind.
FIRST_EVENTS, MOST_EVENTS = 6, 32


class Scene:
    """What is the same for every reader is worked out once."""

    def __init__(self, running: TableHandle, now: float) -> None:
        self.running = running
        self.table = running.state
        self.now = now
        self._by_language: dict[str, dict[str, object]] = {}
        self._events: dict[int, list[frames.Event]] = {}

    def state(
        self,
        reader: Person,
        say: Say,
        since: int | None,
        other: frames.OwnTable | None,
        rematch: TableHandle | None,
        hint: tuple[int, Hint] | None = None,
    ) -> frames.State:
        """`since` is how much of the history they have been sent. `hint` comes with its turn."""
        table, match = self.table, self.table.match
        player = match.player(reader.id)
        seat = player.seat if player and (player.holds_seat or table.ending) else None
        seen, role = match.view_for(reader.id if player and player.holds_seat else None), "watching"
        if seat is not None:
            role = "away" if table.is_away(reader.id) else "playing"
        elif reader.id in table.seated:
            role = "waiting"
        may_move = role == "playing" and not table.ending
        keeps_the_door = reader.id in table.seated and table.could_take_latecomers
        own = in_the_hand(seen) | {
            "theme": theme_for(reader, table),
            "events": self._events_since(since),
            "ending": table.ending and _ending(self.running, reader.id, say, rematch),
            "seat": seat,
            "role": role,
            "moves": [notation(one) for one in seen.actions if may_move and is_turn_move(one)],
            "can_hint": table.traits.offers_hints,
            "tip": _tip(say, seen, hint[1]) if may_move and hint and hint[0] == seen.step else None,
            "allows_latecomers": table.options.allows_latecomers if keeps_the_door else None,
            "is_muted": reader.stored.is_muted,
            "can_report": table.has_strangers and player is not None,
            "can_join": role == "watching"
            and not table.ending
            and self.running.accepts(Join(reader.id)),
            "has_stake": table.has_a_stake(reader.id),
            "has_missed_turn": may_move and player is not None and player.silent_turns > 0,
            "votes": news.votes(table, self.running.people, reader.id, say),
            "other": other,
        }
        return cast(frames.State, self._shared | self._names_in(say) | own | _overruled(table))

    @cached_property
    def _shared(self) -> dict[str, Any]:
        table, match = self.table, self.table.match
        seen = match.public
        lengths = self.running.clock_lengths()
        next_move = Timer(Clock.BREAK if seen.result else Clock.TURN, seen.step)
        races = {one: Timer(Clock.ULTIMA, clocks.exposure(match, one)) for one in seen.exposed}
        return on_the_table(seen) | {
            "table": table.id,
            "kind": table.kind,
            "is_slow": table.is_slow,
            "clock": self._clock(next_move, lengths),
            "races": [
                frames.Race(seat=seat, clock=self._clock(timer, lengths))
                for seat, timer in races.items()
                if not table.ending
            ],
            "is_paused": table.is_paused,
            "over": table.ending is not None,
        }

    def _clock(self, timer: Timer, lengths: dict[Timer, float]) -> frames.Clock | None:
        if timer not in lengths or timer not in self.table.deadlines:
            return None
        # A clock that waits for its player to see the table has a later deadline, and shows as
        # full.
        left = min(max(self.table.deadlines[timer] - self.now, 0), lengths[timer])
        return {"left": round(left, 2), "length": lengths[timer]}

    def _names_in(self, say: Say) -> dict[str, object]:
        if say.language not in self._by_language:
            table, match, people = self.table, self.table.match, self.running.people
            names = naming.seat_names(table, naming.names_at(table, people, say))
            listed = [_seat(match, seat, name) for seat, name in enumerate(names)]
            title = naming.full_table_name(table, people, say)
            self._by_language[say.language] = {"title": title, "seats": listed}
        return self._by_language[say.language]

    def _events_since(self, since: int | None) -> list[frames.Event]:
        match = self.table.match
        end = len(match.history)
        start = max(0, end - FIRST_EVENTS) if since is None else max(since, end - MOST_EVENTS)
        if start not in self._events:
            self._events[start] = [_event(match, place) for place in range(start, end)]
        return self._events[start]


def on_the_table(seen: View) -> dict[str, object]:
    """What the cards say to everyone."""
    return {
        "type": "state",
        "turn": seen.step,
        "top": seen.top.code,
        "colour": seen.colour.code,
        "under": [card.code for card in seen.discards[-CARDS_UNDER:]],
        "pile": seen.pile_size,
        "direction": seen.direction,
        "debt": seen.debt,
        "four_by": seen.four_by,
        "wrong_challenge": seen.wrong_challenge_costs,
        "round": seen.round,
        "target": seen.rules.target,
        "house_rules": [rule for rule in SWITCHES if getattr(seen.rules, rule)],
        "scores": seen.scores,
        "on_turn": None if seen.result else seen.turn,
        "result": seen.result and round_result(seen.result),
    }


def in_the_hand(seen: View) -> dict[str, object]:
    return {
        "hand": [card.code for card in seen.hand],
        "drawn": seen.drawn and seen.drawn.code,
        "four_is_bluff": seen.four_would_be_bluff,
        "ultima": _press(seen),
    }


def theme_for(reader: Person, table: TableView) -> str:
    """The theme that the reader has bought, or else the table's."""
    return table.theme if reader.looks.theme == DEFAULT_THEME else reader.looks.theme


def round_result(result: RoundWon) -> frames.RoundResult:
    counted = [
        frames.Counted(
            seat=seat,
            cards=[card.code for card in hand],
            values=[card.points for card in hand],
            points=points(hand),
        )
        for seat, hand in result.counted
    ]
    return {
        "seat": result.seat,
        "counted": counted,
        "points": result.points,
        "held": list(result.held),
    }


def seated_names(table: TableHandle, say: Say, *, but: int | None = None) -> list[str]:
    names = naming.names_at(table.state, table.people, say)
    return [names[one] for one in table.state.seated if one != but]


def _ending(
    running: TableHandle, reader: int, say: Say, rematch: TableHandle | None
) -> frames.Ending:
    table = running.state
    verdict, gain = table.verdict_for(reader), table.gains.get(reader)
    has_played = table.ending is Ending.FINISHED and table.has_dealt_in(reader)
    is_under_way = rematch is not None and not rematch.state.is_lobby
    can_rematch = has_played and table.traits.offers_rematch and not is_under_way
    is_open_to_them = rematch and (rematch.state.group or reader in rematch.state.attending)
    return {
        "winner": table.outcome.winner if table.outcome else None,
        "verdict": verdict,
        "headline": news.headline(table, running.people, reader, say),
        "text": news.explanation(table, reader, say) or None,
        "gains": _gains(gain, say) if gain and verdict and verdict.is_played else None,
        "next": None,
        "can_rematch": can_rematch,
        "can_review": table.can_be_reviewed and table.has_dealt_in(reader),
        "rematch_by": seated_names(rematch, say) if rematch and not is_under_way else [],
        "rematch": rematch.state.id if rematch and is_open_to_them and not can_rematch else None,
    }


def _overruled(table: TableView) -> dict[str, object]:
    """A closing has the last word over the cards, and a forfeit over the last round's result."""
    if not (outcome := table.outcome):
        return {}
    void = ("on_turn", "ultima", "result") if outcome.forfeited else ("on_turn", "ultima")
    return {"scores": outcome.scores, **dict.fromkeys(void)}


def _tip(say: Say, seen: View, hint: Hint) -> frames.Tip:
    # They may have pressed Última since they asked.
    hint = hint._replace(is_call_due=hint.is_call_due and CALL in seen.actions)
    return {
        "title": say.plain("app-your-turn"),
        "text": hint_text(say, hint, move_name(say, seen, hint.action)),
        "move": notation(hint.action),
    }


def _press(seen: View) -> str | None:
    if CATCH in seen.actions:
        return "catch-partner" if seen.would_catch_partner else "catch"
    return "call" if CALL in seen.actions else None


def _seat(match: MatchView, seat: int, name: str) -> frames.Seat:
    is_persons = match.player_at(seat) is not None
    return {
        "name": name,
        "team": match.public.teams[seat],
        "cards": match.public.counts[seat],
        "played_by": (
            "person" if match.person_playing(seat) else "stand-in" if is_persons else "computer"
        ),
    }


def _event(match: MatchView, place: int) -> frames.Event:
    found = bisect_left(match.automatic, (place,))
    auto = (seat for its, seat in match.automatic[found : found + 1] if its == place)
    return event_frame(match.history[place], place, next(auto, None))


def event_frame(event: Event, place: int, auto: int | None = None) -> frames.Event:
    """`auto` is the seat for which a computer or the clock made the move that brought it."""
    told = {"place": place, "kind": _kind(event)} | {
        field.name: _plain(getattr(event, field.name))
        for field in fields(event)
        if not (isinstance(event, RoundWon) and field.name == "counted")
    }
    actor = event.by if isinstance(event, Caught) else told.get("seat")
    return cast(frames.Event, told | {"auto": auto is not None and actor == auto})


def _kind(event: Event) -> str:
    return type(event).__name__.replace("Won", "-won").lower()


def _plain(value: object) -> object:
    if isinstance(value, Card | Colour):
        return value.code
    return value.value if isinstance(value, Enum) else value


def _gains(gain: Gain, say: Say) -> frames.Gains:
    lines = [f"🎯 {challenge_text(say, one)}" for one in gain.challenges]
    lines += (f"🏅 {say.plain(f'achievement-{one}')}" for one in gain.achievements)
    if gain.level_after > gain.level_before:
        title = say.plain(f"level-{title_of(gain.level_after)}")
        lines.insert(0, say.plain("gain-level", level=gain.level_after, title=title))
    if gain.unrated:
        lines.append(say.plain(f"gain-unrated-{gain.unrated}"))
    if step := gain.next_step:
        challenge, goal = challenge_text(say, step.challenge), GOALS[step.challenge]
        lines.append(f"⏳ {challenge} · {step.progress}/{goal}")
    return {
        "xp": gain.xp,
        "coins": gain.coins,
        "rating_change": gain.rating_change,
        "level": gain.level_after,
        "news": lines,
    }
