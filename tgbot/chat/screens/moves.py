"""The last few moves, in words."""

from collections.abc import Iterator
from functools import partial

from core import events
from core.cards import Cards
from core.events import Event
from tgbot.chat.screens.faces import face, faces
from tgbot.chat.screens.scene import Scene


def last_moves(scene: Scene, count: int, just_drawn: Cards = ()) -> list[str]:
    """Oldest first. `just_drawn` is what the reader took when they last drew.

    That draw stays on show however many moves follow it, so that new cards are always explained.
    """
    lines: list[str] = []
    for place, event in _newest_first(scene):
        if just_drawn and isinstance(event, events.Drew) and event.seat == scene.view.seat:
            lines[count - 1 :] = []
            lines.append(f"{_sentence(scene, place)}: {faces(just_drawn)}")
            just_drawn = ()
        elif len(lines) < count:
            lines += filter(None, [_sentence(scene, place)])
        elif not just_drawn:
            break
    return lines[::-1]


def closing_moves(scene: Scene) -> list[str]:
    """The card that won the round, and what it made the next player draw."""
    lines: list[str] = []
    for place, event in _backwards(scene):
        if isinstance(event, events.Played | events.Drew):
            lines[:0] = filter(None, [_sentence(scene, place)])
        if isinstance(event, events.Played):
            break
    return lines


def _newest_first(scene: Scene) -> Iterator[tuple[int, Event]]:
    """Back to the last round's result."""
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
        case events.RoundWon(number, seat):
            return say("move-went-out", **who(seat), round=number, points=event.points)
    return None
