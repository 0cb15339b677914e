"""A player's private screen: all that they need, so that nobody switches chats to play."""

from dataclasses import dataclass

from core import ultima
from core.actions import ACCEPT, CALL, CHALLENGE, DRAW, PASS, Act, Action, Play, notation
from core.cards import COLOURS, FACES, WILD_FOUR, Cards
from core.turn import WRONG_CHALLENGE_PENALTY
from tgbot.screens import seats
from tgbot.screens.buttons import Press
from tgbot.screens.clock import duration
from tgbot.screens.faces import face, faces
from tgbot.screens.moves import last_moves
from tgbot.screens.results import round_summary
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Button, Row, Screen, paragraphs, rows_of

MOVES_SHOWN = 4
CARDS_PER_ROW = 4
SWAPS_PER_ROW = 2


@dataclass(frozen=True, slots=True)
class Holder:
    """What the hand tells of its own player, beyond the cards."""

    # How long they have, once the move is theirs.
    seconds: float
    just_drawn: Cards = ()
    is_away: bool = False
    missed_a_turn: bool = False
    # With no group's table, the hand shows the deal's hash.
    plays_alone: bool = False


def hand_screen(scene: Scene, holder: Holder) -> Screen:
    view, say = scene.view, scene.say
    own_cards = say("your-hand", cards=faces(view.hand))
    must_act = view.turn == view.seat and view.result is None and not holder.is_away
    away = say("you-are-away") if holder.is_away else ""
    if view.result is not None:
        cards = own_cards if view.hand else ""
        text = paragraphs(
            _score_line(scene), round_summary(scene, view.result), cards, away or say("next-deal")
        )
    else:
        text = paragraphs(
            [_score_line(scene), *seats.seat_lines(scene)],
            seats.commitment_line(scene) if holder.plays_alone else None,
            [f"<i>{line}</i>" for line in last_moves(scene, MOVES_SHOWN, holder.just_drawn)],
            seats.table_talk(scene),
            [seats.top_line(scene), own_cards],
            [
                *(_prompt(scene, holder) if must_act else [away or seats.turn_line(scene)]),
                _race(scene),
            ],
        )
    rows = _move_rows(scene) if must_act else ()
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


def _prompt(scene: Scene, holder: Holder) -> list[str]:
    view, say = scene.view, scene.say
    playable = {action.card for action in view.actions if isinstance(action, Play)}
    lines = [say("your-turn", time=duration(say, holder.seconds))]
    if view.four_by is not None:
        wrong = view.debt + WRONG_CHALLENGE_PENALTY
        lines.append(
            say("prompt-four", name=scene.names[view.four_by], debt=view.debt, wrong=wrong)
        )
        lines.append(say("prompt-four-stack") if playable else "")
    elif view.debt:
        lines.append(say("prompt-debt-or-answer" if playable else "prompt-debt", debt=view.debt))
    elif view.drawn is not None:
        lines.append(say("prompt-drawn", card=face(view.drawn)))
    elif not playable:
        lines.append(say("prompt-stuck"))
    if view.four_would_be_bluff and WILD_FOUR in playable:
        lines.append(say("prompt-bluff"))
    if playable and CALL in view.actions and view.seat not in view.exposed:
        lines.append(say("prompt-call"))
    if holder.missed_a_turn:
        lines.append(say("prompt-missed"))
    return lines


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


def _move_rows(scene: Scene) -> tuple[Row, ...]:
    view = scene.view
    plays = sorted(
        (action for action in view.actions if isinstance(action, Play)),
        key=lambda play: FACES.index(play.card),
    )
    plain, swaps, wilds = [], [], []
    for play in plays:
        label = face(play.card, play.colour)
        if play.card.is_wild:
            wilds.append(_move_button(scene, label, play))
        elif play.swap_with is not None and len(view.counts) > 2:
            label = f"{label} ↔ {scene.names[play.swap_with]}"
            swaps.append(_move_button(scene, label, play))
        else:
            plain.append(_move_button(scene, label, play))
    acts = (act for act in (ACCEPT, CHALLENGE, DRAW, PASS) if act in view.actions)
    return (
        *rows_of(CARDS_PER_ROW, plain),
        *rows_of(SWAPS_PER_ROW, swaps),
        *rows_of(len(COLOURS), wilds),
        tuple(_move_button(scene, _act_label(scene, act), act) for act in acts),
    )


def _act_label(scene: Scene, act: Act) -> str:
    if act is DRAW and scene.view.debt:
        return scene.say.plain("button-draw-debt", debt=scene.view.debt)
    return scene.say.plain(f"button-{act.value}")


def _move_button(scene: Scene, label: str, action: Action) -> Button:
    return Button(label, Press.MOVE.data(scene.table_id, scene.view.step, notation(action)))
