"""The lines that the hand and the group's table share."""

from core.cards import WILD_FOUR
from core.rules import ONE_ROUND
from tgbot.chat import buttons
from tgbot.chat.cards import face
from tgbot.chat.screen import Button, escaped, quoted
from tgbot.chat.table.screens.scene import TEAM_MARKS, OpenVote, Scene
from tgbot.features.wording import duration
from tgbot.locales.names import COMPUTER, ULTIMA


def goal(scene: Scene) -> str:
    target = scene.view.rules.target
    return scene.say.plain("goal-one-round" if target == ONE_ROUND else "goal", target=target)


def seat_lines(scene: Scene) -> list[str]:
    """In seat order, which never changes; the arrows show which way the turn goes."""
    return [_seat_line(scene, seat) for seat in range(len(scene.names))]


def seat_ring(scene: Scene) -> str:
    """The seats of two pairs, short enough for one line of a hand."""
    view = scene.view
    seats = (
        _marked(scene, seat, f"{_name(scene, seat)}\u00a0{count}")
        for seat, count in enumerate(view.counts)
    )
    ring = (" → " if view.direction > 0 else " ← ").join(seats)
    # A no-break space keeps a computer's mark on the same line as its name.
    return ring.replace(f"{COMPUTER} ", f"{COMPUTER}\u00a0")


def top_line(scene: Scene) -> str:
    return f"<b>{scene.say('on-the-table', card=face(scene.view.top, scene.view.colour))}</b>"


def turn_line(scene: Scene) -> str:
    """Whose turn it is and what they face, for everyone else."""
    view, name = scene.view, scene.names[scene.view.turn]
    if scene.closes_in:
        return scene.say(
            "tournament-match-paused" if scene.is_in_a_tournament else "paused",
            time=duration(scene.say, scene.closes_in),
        )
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
    lines += (_vote_line(scene, vote) for vote in scene.votes)
    if scene.is_group_lost:
        lines.append(scene.say("group-lost"))
    return lines


def over_the_hash(scene: Scene, moves: list[str]) -> str:
    """A folded quote shows three lines, so even after one move the hash is out of the way."""
    return quoted([*moves, scene.say("deal-sealed", hash=scene.commitment)], folded=True)


def ultima_button(table_id: str, *, race: bool) -> Button:
    return Button(ULTIMA, buttons.Ultima(table_id).data, style="danger" if race else None)


def _vote_line(scene: Scene, vote: OpenVote) -> str:
    if vote.against is None:
        return scene.say("want-to-end", count=vote.cast)
    who = "you" if vote.is_against_reader else "other"
    return scene.say(
        "want-to-remove", who=who, name=vote.against, votes=vote.cast, needed=vote.needed
    )


def _seat_line(scene: Scene, seat: int) -> str:
    view, say = scene.view, scene.say
    parts = [_name(scene, seat), say("cards", count=view.counts[seat])]
    if scene.is_individual:
        parts.append(say("points-short", points=view.scores[seat]))
    line = _marked(scene, seat, " · ".join(parts))
    return line if seat == view.turn else f"{'↓' if view.direction > 0 else '↑'} {line}"


def _name(scene: Scene, seat: int) -> str:
    view = scene.view
    name = scene.say("you") if seat == view.seat else escaped(scene.names[seat])
    if view.seat is None and not scene.is_individual:
        return f"{TEAM_MARKS[view.teams[seat]]} {name}"
    return f"{name} 🤝" if scene.is_partner(seat) else name


def _marked(scene: Scene, seat: int, text: str) -> str:
    text += " ❗" if seat in scene.view.exposed else ""
    return f"▶ <b>{text}</b>" if seat == scene.view.turn else text
