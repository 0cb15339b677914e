"""What a press of Última is told."""

from core import ultima
from core.events import Called, Caught, Escaped, Event
from tgbot.chat.screens.scene import Scene


def ultima_toast(scene: Scene, events: tuple[Event, ...]) -> str:
    """`events` are what the press brought about, and the scene is the presser's after it."""
    say, view, names = scene.say, scene.view, scene.names
    match events:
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
