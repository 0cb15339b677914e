"""A player's private screen: all that they need, so that nobody switches chats to play."""

from dataclasses import dataclass

from core import ultima
from core.actions import CALL, Play
from core.cards import WILD_FOUR, Cards
from core.playable import ROTATING_RANK
from core.turn import WRONG_CHALLENGE_PENALTY
from core.view import View
from tgbot.screens import seats
from tgbot.screens.buttons import Press
from tgbot.screens.clock import duration
from tgbot.screens.faces import face, faces
from tgbot.screens.move_buttons import move_rows
from tgbot.screens.moves import last_moves
from tgbot.screens.results import last_round
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Button, Screen, paragraphs, quoted

MOVES_SHOWN = 4


@dataclass(frozen=True, slots=True)
class Holder:
    """What the hand tells of its own player, beyond the cards."""

    # How long they have, once the move is theirs.
    seconds: float
    just_drawn: Cards = ()
    is_away: bool = False
    missed_a_turn: bool = False
    shows_commitment: bool = False


def hand_screen(scene: Scene, holder: Holder) -> Screen:
    view, say = scene.view, scene.say
    cards = [seats.top_line(scene), say("your-hand", cards=faces(view.hand)).rstrip()]
    must_act = view.turn == view.seat and view.result is None and not holder.is_away
    away = say("you-are-away") if holder.is_away else ""
    if view.result is not None:
        text = paragraphs(
            _score_line(scene), last_round(scene, view.result), cards, away or say("next-deal")
        )
    else:
        text = paragraphs(
            [_score_line(scene), *seats.seat_lines(scene)],
            seats.commitment_line(scene) if holder.shows_commitment else None,
            quoted(last_moves(scene, MOVES_SHOWN, holder.just_drawn)),
            seats.table_talk(scene),
            cards,
            [
                *(_prompt(scene, holder) if must_act else [away or _waiting(scene, holder)]),
                _race(scene),
            ],
        )
    rows = move_rows(scene) if must_act else ()
    if holder.is_away:
        rows = (
            (Button(say.plain("button-back"), Press.BACK.data(scene.table_id), style="primary"),),
        )
    race = any(not scene.is_partner(seat) for seat in view.exposed)
    return Screen(text, (*rows, (seats.ultima_button(scene.table_id, race=race),)))


def nudge_screen(scene: Scene) -> Screen:
    """Edits make no sound, so this short message does."""
    by = scene.view.four_by
    return Screen(
        scene.say("nudge") if by is None else scene.say("nudge-four", name=scene.names[by])
    )


def _score_line(scene: Scene) -> str:
    view = scene.view
    assert view.seat is not None
    team = view.teams[view.seat]
    them = max(score for other, score in enumerate(view.scores) if other != team)
    return scene.say(
        "hand-score", round=view.round, us=view.scores[team], them=them, goal=seats.goal(scene)
    )


def _waiting(scene: Scene, holder: Holder) -> str:
    turn = seats.turn_line(scene)
    return f"{scene.say('time-ran-out')}\n{turn}" if holder.missed_a_turn else turn


def _prompt(scene: Scene, holder: Holder) -> list[str]:
    view, say = scene.view, scene.say
    plays = [action for action in view.actions if isinstance(action, Play)]
    lines = [say("your-turn", time=duration(say, holder.seconds))]
    if view.four_by is not None:
        wrong = view.debt + WRONG_CHALLENGE_PENALTY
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
        "prompt-missed": holder.missed_a_turn,
    }
    return [key for key, is_true in applies.items() if is_true]


def _race(scene: Scene) -> str:
    view, say = scene.view, scene.say
    if view.seat in view.exposed:
        return say("race-you", penalty=ultima.PENALTY)
    if not view.exposed or CALL in view.actions:
        return ""
    rivals = [seat for seat in view.exposed if not scene.is_partner(seat)]
    if rivals:
        return say("race-rival", name=scene.names[rivals[0]])
    return say("race-partner", name=scene.names[view.exposed[0]], penalty=ultima.PENALTY)
