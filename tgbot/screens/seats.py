"""The lines that the hand and the group's table share."""

from html import escape

from core.cards import WILD_FOUR
from core.rules import ONE_ROUND
from tgbot.screens.buttons import Press
from tgbot.screens.faces import face
from tgbot.screens.scene import TEAM_MARKS, Scene
from tgbot.screens.screen import Button

# The same in every language.
ULTIMA = "Última"


def goal(scene: Scene) -> str:
    target = scene.view.rules.target
    return scene.say.plain("goal-one-round" if target == ONE_ROUND else "goal", target=target)


def seat_lines(scene: Scene) -> list[str]:
    """In seat order, which never changes; the arrows show which way the turn goes."""
    return [_seat_line(scene, seat) for seat in range(len(scene.names))]


def top_line(scene: Scene) -> str:
    return scene.say("on-the-table", card=face(scene.view.top, scene.view.colour))


def turn_line(scene: Scene) -> str:
    """Whose turn it is and what they face, for everyone else."""
    view, name = scene.view, scene.names[scene.view.turn]
    if view.four_by is not None:
        return scene.say("their-turn-four", name=name)
    if view.debt:
        answer = "+4" if view.top is WILD_FOUR else "+2"
        return scene.say("their-turn-debt", name=name, debt=view.debt, card=answer)
    return scene.say("their-turn", name=name)


def table_talk(scene: Scene) -> list[str]:
    lines = []
    if scene.waiting:
        lines.append(scene.say("latecomers", names=", ".join(scene.waiting)))
    if scene.end_votes:
        lines.append(scene.say("want-to-end", count=scene.end_votes))
    return lines


def commitment_line(scene: Scene) -> str:
    return scene.say("deal-hash", hash=scene.commitment)


def ultima_button(table_id: str, *, race: bool) -> Button:
    return Button(ULTIMA, Press.ULTIMA.data(table_id), style="danger" if race else None)


def _seat_line(scene: Scene, seat: int) -> str:
    view, say = scene.view, scene.say
    name = say("you") if seat == view.seat else escape(scene.names[seat], quote=False)
    if scene.is_partner(seat):
        name += " 🤝"
    elif view.seat is None and not scene.is_individual:
        name = f"{TEAM_MARKS[view.teams[seat]]} {name}"
    parts = [name, say("cards", count=view.counts[seat])]
    if scene.is_individual:
        parts.append(say("points-short", points=view.scores[seat]))
    line = " · ".join(parts) + (" ❗" if seat in view.exposed else "")
    if seat == view.turn:
        return f"▶ <b>{line}</b>"
    return f"{'↓' if view.direction > 0 else '↑'} {line}"
