"""A hand's buttons: one for each move, so that every move is one tap."""

from collections.abc import Callable
from math import ceil

from core.actions import ACCEPT, CHALLENGE, DRAW, PASS, Act, Action, Play, is_turn_move
from core.cards import COLOURS, FACES, Card
from tgbot.chat.buttons import Press
from tgbot.chat.cards import face
from tgbot.chat.screen import Button, Row, can_share_a_row, filled, rows_of
from tgbot.chat.table.screens.scene import Scene
from tgbot.locales.names import ULTIMA, unlike

ACTS = (ACCEPT, CHALLENGE, DRAW, PASS)
CARDS_PER_ROW = 6


def move_rows(scene: Scene, press_for: Callable[[Action], Press]) -> tuple[Row, ...]:
    def button(action: Action) -> Button:
        return move_button(scene, action, press_for(action))

    view = scene.view
    plays = sorted(
        (action for action in view.actions if isinstance(action, Play)),
        key=lambda play: FACES.index(play.card),
    )
    plain, wilds = [], []
    swaps: dict[Card, list[Button]] = {}
    for play in plays:
        if play.card.is_wild:
            wilds.append(button(play))
        elif play.swap_with is not None and len(view.counts) > 2:
            swaps.setdefault(play.card, []).append(button(play))
        else:
            plain.append(button(play))
    return (
        *(row for of_one_card in swaps.values() for row in rows_of(2, of_one_card)),
        *rows_of(len(COLOURS), wilds),
        *_packed(plain, [button(act) for act in ACTS if act in view.actions]),
    )


def _packed(cards: list[Button], acts: list[Button]) -> tuple[Row, ...]:
    """As few rows as will be legible, evenly filled, with the acts last."""
    all_in_one = (*cards, *acts)
    if len(all_in_one) <= CARDS_PER_ROW and can_share_a_row(all_in_one):
        return filled(all_in_one)
    rows = ceil(len(cards) / CARDS_PER_ROW)
    return filled(*rows_of(ceil(len(cards) / max(rows, 1)), cards), tuple(acts))


def move_button(scene: Scene, action: Action, press: Press) -> Button:
    return Button(move_label(scene, action), press.data, style=_style(scene, action))


def move_label(scene: Scene, action: Action) -> str:
    if isinstance(action, Act) and action in ACTS:
        return _act_label(scene, action)
    if not isinstance(action, Play):
        return ULTIMA
    label = face(action.card, action.colour)
    if action.swap_with is not None and len(scene.view.counts) > 2:
        return f"{label} ↔ {_name(scene, action.swap_with)}"
    return label


def _name(scene: Scene, seat: int) -> str:
    labels = (scene.say.plain(f"button-{act.value}") for act in ACTS)
    return unlike(scene.names[seat], [*labels, ULTIMA])


def _act_label(scene: Scene, act: Act) -> str:
    if act is DRAW and scene.view.debt:
        return scene.say.plain("button-draw-debt", debt=scene.view.debt)
    return scene.say.plain(f"button-{act.value}")


def _style(scene: Scene, action: Action) -> str | None:
    if isinstance(action, Play):
        return None  # A face would vanish on a button of its own colour.
    if action not in ACTS:
        return "danger" if scene.view.exposed else None
    is_the_only_move = sum(map(is_turn_move, scene.view.actions)) == 1
    return "primary" if is_the_only_move else None
