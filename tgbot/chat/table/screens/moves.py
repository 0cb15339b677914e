"""The last few moves, and what a press of Última has done, in words."""

from collections.abc import Iterator
from functools import partial

from core import events, ultima
from core.cards import Cards
from core.events import Called, Caught, Escaped, Event
from tgbot.chat.cards import face, faces
from tgbot.chat.table.screens.scene import Scene


def last_moves(scene: Scene, count: int, just_drawn: Cards = ()) -> list[str]:
    """Oldest first. `just_drawn` is what the reader took when they last drew.

    That draw stays on show however many moves follow it, so that new cards are always explained.
    """
    lines: list[str] = []
    for place, event in _newest_first(scene):
        if just_drawn and isinstance(event, events.Drew) and event.seat == scene.view.seat:
            lines[count - 1 :] = []
            lines.append(f"{_sentence(scene, place)}{scene.say('colon')}{faces(just_drawn)}")
            just_drawn = ()
        elif len(lines) < count:
            lines += filter(None, [_sentence(scene, place)])
        elif not just_drawn:
            break
    return lines[::-1]


def closing_moves(scene: Scene) -> list[str]:
    """The card that won the round, and what it made the next player draw."""
    if scene.view.result and scene.view.result.is_blocked:
        return []
    lines: list[str] = []
    for place, event in _backwards(scene):
        if isinstance(event, events.Played | events.Drew):
            lines[:0] = filter(None, [_sentence(scene, place)])
        if isinstance(event, events.Played):
            break
    return lines


def ultima_toast(scene: Scene, caused: tuple[Event, ...]) -> str:
    """`caused` is what the press brought about, and the scene is the presser's after it."""
    say, view, names = scene.say, scene.view, scene.names
    match caused:
        case [Called(), *_]:
            return say.plain("ultima-called")
        case [Caught(seat), *_]:
            return say.plain("ultima-caught", name=names[seat])
    if view.result is not None:
        return say.plain("refused-round-over")
    if any(not scene.is_partner(seat) for seat in view.exposed):
        return say.plain("ultima-too-soon")
    if view.exposed:
        return say.plain("ultima-partner", name=names[view.exposed[0]])
    return _too_late(scene)


def _newest_first(scene: Scene) -> Iterator[tuple[int, Event]]:
    """The events back to the last round's result, each with its place in the history."""
    for place, event in _backwards(scene):
        yield place, event
        if isinstance(event, events.RoundWon):
            return


def _backwards(scene: Scene) -> Iterator[tuple[int, Event]]:
    return ((place, scene.history[place]) for place in reversed(range(len(scene.history))))


def _sentence(scene: Scene, place: int) -> str | None:  # noqa: C901
    say, names, event = scene.say, scene.names, scene.history[place]
    who = partial(scene.who, place=place)
    match event:
        case events.Played(seat, card, colour):
            return say("move-played", **who(seat), card=face(card, colour))
        case events.Drew(seat, count, why):
            return say(
                f"move-drew-{why.value}" if count else "move-drew-nothing", **who(seat), count=count
            )
        case events.Passed(seat):
            return say("move-passed", **who(seat))
        case events.Skipped(seat):
            return say("move-skipped", **who(seat))
        case events.Challenged(seat):
            return say("move-challenged", **who(seat))
        case events.Swapped(seat, other) if other == scene.view.seat:
            return say("move-swapped-with-you", name=names[seat])
        case events.Swapped(seat, other):
            return say("move-swapped", **who(seat), other=names[other])
        case events.Rotated():
            return say("move-rotated")
        case events.Called(seat):
            return say("move-called", **who(seat))
        case events.Caught(_, by):
            return say("move-caught", **who(by))
        case events.Dealt(number):
            return say("move-dealt", round=number)
        case events.RoundWon(number, None):
            return say("move-blocked-tie", round=number)
        case events.RoundWon(number, int(seat)) if event.is_blocked:
            team = scene.team_name(scene.view.teams[seat])
            return say("move-blocked", round=number, points=event.points, team=team)
        case events.RoundWon(number, int(seat)):
            return say("move-went-out", **who(seat), round=number, points=event.points)
    return None


def _too_late(scene: Scene) -> str:
    say, view, names = scene.say, scene.view, scene.names
    match ultima.last_outcome(scene.history):
        case Caught(seat, by) if seat == view.seat:
            return say.plain("ultima-you-were-caught", name=names[by])
        case Caught(seat, by) if by == view.seat:
            return say.plain("ultima-caught-already", name=names[seat])
        case Caught(seat, by):
            return say.plain("ultima-beaten", name=names[by], other=names[seat])
        case Called(seat, early) if view.counts[seat] == 1 or (early and view.called_early):
            if seat == view.seat:
                return say.plain("ultima-called-already")
            return say.plain("ultima-called-first", name=names[seat])
        case Escaped(seat) if seat == view.seat:
            return say.plain("ultima-safe")
        case Escaped(seat):
            return say.plain("ultima-window-closed", name=names[seat])
    return say.plain("ultima-missed")
