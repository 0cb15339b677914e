"""A player's private screen: all that they need, so that nobody switches chats to play."""

from dataclasses import dataclass
from functools import partial

from core import ultima
from core.actions import CALL, Play
from core.cards import WILD_FOUR, Cards
from core.playable import ROTATING_RANK
from core.view import View
from tgbot.chat import buttons
from tgbot.chat.cards import face, faces
from tgbot.chat.screen import Button, Row, Screen, heading, paragraphs, quoted
from tgbot.chat.table.screens import seats
from tgbot.chat.table.screens.keyboard import move_rows
from tgbot.chat.table.screens.moves import last_moves
from tgbot.chat.table.screens.rounds import last_round
from tgbot.chat.table.screens.scene import Scene
from tgbot.features.wording import duration

MOVES_SHOWN = 3
# A folded quote shows three lines, and a long move takes two.
MOVES_SHOWN_FOLDED = 2
# This mark starts the line that warns against catching a partner, in every language.
PARTNER_WARNING = "✋"


@dataclass(frozen=True, slots=True)
class Holder:
    """What the hand tells of its own player, beyond the cards."""

    # How long they have left, once the move is theirs; None with no clock.
    seconds: float | None
    just_drawn: Cards
    is_away: bool
    missed_a_turn: bool
    shows_commitment: bool
    # The computer whose seat they have just taken.
    took_over_from: str | None
    # Whether it is sent as a new message, whose first line a notification shows.
    rings: bool
    # A slow turn is running out.
    is_last_call: bool
    # What they should know of this table before their first move.
    greeting: str
    house_rules: str
    # What the others have said, a line each.
    remarks: list[str]
    # The rows between the moves and Última.
    tools: tuple[Row, ...]


def hand_screen(scene: Scene, holder: Holder) -> Screen:
    view, say = scene.view, scene.say
    cards = [seats.top_line(scene), say("your-hand", cards=faces(view.hand)).rstrip()]
    must_act = view.turn == view.seat and view.result is None and not holder.is_away
    away = _away(scene) if holder.is_away else ""
    if view.result is not None:
        text = paragraphs(
            [heading(scene.title), score_line(scene)],
            last_round(scene, view.result),
            [*holder.remarks, *cards],
            away or say("next-deal"),
        )
    else:
        text = paragraphs(
            [
                _bell(scene, holder) if must_act and holder.rings else "",
                _why_away(scene) if holder.is_away and holder.missed_a_turn else "",
                say("took-over", name=holder.took_over_from) if holder.took_over_from else "",
                holder.greeting,
            ],
            [
                heading(scene.title),
                score_line(scene),
                holder.house_rules,
                *(seats.seat_lines(scene) if scene.is_individual else [seats.seat_ring(scene)]),
                _moves(scene, holder),
                *seats.table_talk(scene),
                *holder.remarks,
                *cards,
            ],
            [
                *(_prompt(scene, holder) if must_act else [away or _waiting(scene, holder)]),
                *_races(scene),
            ],
        )
    race = any(not scene.is_partner(seat) for seat in view.exposed)
    ultima_row = (seats.ultima_button(scene.table_id, race=race),)
    return Screen(text, (*_rows(scene, holder, must_act=must_act), *holder.tools, ultima_row))


def warns_of_partner(text: str) -> bool:
    return any(line.startswith(PARTNER_WARNING) for line in text.splitlines())


def _rows(scene: Scene, holder: Holder, *, must_act: bool) -> tuple[Row, ...]:
    say, table_id = scene.say, scene.table_id
    if holder.is_away:
        return ((Button(say.plain("button-back"), buttons.Back(table_id).data, style="primary"),),)
    if not must_act:
        return ()
    return move_rows(scene, partial(buttons.Move, table_id, scene.view.step))


def _moves(scene: Scene, holder: Holder) -> str:
    if not holder.shows_commitment:
        return quoted(last_moves(scene, MOVES_SHOWN, holder.just_drawn))
    return seats.over_the_hash(scene, last_moves(scene, MOVES_SHOWN_FOLDED, holder.just_drawn))


def _bell(scene: Scene, holder: Holder) -> str:
    if holder.is_last_call and holder.seconds:
        return scene.say("last-call", time=duration(scene.say, holder.seconds))
    by = scene.view.four_by
    return scene.say("nudge") if by is None else scene.say("nudge-four", name=scene.names[by])


def _why_away(scene: Scene) -> str:
    return scene.say("nudge-paused" if scene.closes_in else "nudge-away")


def score_line(scene: Scene) -> str:
    view, goal = scene.view, seats.goal(scene)
    assert view.seat is not None
    team = view.teams[view.seat]
    us = view.scores[team]
    if scene.is_individual:
        return scene.say("hand-score-alone", round=view.round, points=us, goal=goal)
    return scene.say("hand-score", round=view.round, us=us, them=view.scores[1 - team], goal=goal)


def _away(scene: Scene) -> str:
    if scene.closes_in:
        return f"{seats.turn_line(scene)}\n{scene.say('you-are-awaited')}"
    return scene.say("you-are-away")


def _waiting(scene: Scene, holder: Holder) -> str:
    turn = seats.turn_line(scene)
    return f"{scene.say('time-ran-out')}\n{turn}" if holder.missed_a_turn else turn


def _prompt(scene: Scene, holder: Holder) -> list[str]:
    view, say = scene.view, scene.say
    plays = [action for action in view.actions if isinstance(action, Play)]
    time = holder.seconds and duration(say, holder.seconds)
    lines = [say("your-turn", time=time) if time else say("your-turn-untimed")]
    if view.four_by is not None:
        wrong = view.wrong_challenge_costs
        lines.append(
            say("prompt-four", name=scene.names[view.four_by], debt=view.debt, wrong=wrong)
        )
        lines.append(say("prompt-four-stack") if plays else "")
    elif view.debt:
        lines.append(say("prompt-debt-or-answer" if plays else "prompt-debt", debt=view.debt))
    elif view.drawn is not None:
        lines.append(say("prompt-drawn", card=face(view.drawn)))
    elif not plays:
        lines.append(say("prompt-stuck"))
    return lines + [say(key) for key in _warnings(view, plays, holder)]


def _warnings(view: View, plays: list[Play], holder: Holder) -> list[str]:
    """The keys of what this turn's buttons risk."""
    can_rotate = view.rules.seven_zero and len(view.hand) > 1
    applies = {
        "prompt-seven": any(play.swap_with is not None for play in plays),
        "prompt-zero": can_rotate and any(play.card.rank == ROTATING_RANK for play in plays),
        "prompt-bluff": view.four_would_be_bluff and any(play.card is WILD_FOUR for play in plays),
        "prompt-call": bool(plays) and CALL in view.actions and view.seat not in view.exposed,
        # Silence accepts a +4, and is no missed turn.
        "prompt-missed": holder.missed_a_turn and view.four_by is None,
    }
    return [key for key, is_true in applies.items() if is_true]


def _races(scene: Scene) -> list[str]:
    view, say = scene.view, scene.say
    others = [seat for seat in view.exposed if seat != view.seat]
    rivals = [scene.names[seat] for seat in others if not scene.is_partner(seat)]
    own = [say("race-you", penalty=ultima.PENALTY)] if view.seat in view.exposed else []
    if CALL in view.actions:
        return own + [say("race-rival-after-call", name=name) for name in rivals[:1]]
    if rivals:
        return [say("race-rival", name=rivals[0])]
    warnings = (
        say("race-partner", name=scene.names[one], penalty=ultima.PENALTY) for one in others
    )
    return [f"{PARTNER_WARNING} {warning}" for warning in warnings]
