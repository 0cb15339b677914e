"""A button for each move that the player on turn can make, so that every move is one tap."""

from core.actions import ACCEPT, CHALLENGE, DRAW, PASS, Act, Action, Play, notation
from core.cards import COLOURS, FACES, Card
from tgbot.screens.buttons import Press
from tgbot.screens.faces import face
from tgbot.screens.names import unlike
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Button, Row, rows_of, rows_of_names
from tgbot.screens.seats import ULTIMA

ACTS = (ACCEPT, CHALLENGE, DRAW, PASS)
CARDS_PER_ROW = 4


def move_rows(scene: Scene) -> tuple[Row, ...]:
    view = scene.view
    plays = sorted(
        (action for action in view.actions if isinstance(action, Play)),
        key=lambda play: FACES.index(play.card),
    )
    plain, wilds = [], []
    swaps: dict[Card, list[Button]] = {}
    for play in plays:
        label = face(play.card, play.colour)
        if play.card.is_wild:
            wilds.append(_button(scene, label, play))
        elif play.swap_with is not None and len(view.counts) > 2:
            label = f"{label} ↔ {_name(scene, play.swap_with)}"
            swaps.setdefault(play.card, []).append(_button(scene, label, play))
        else:
            plain.append(_button(scene, label, play))
    return (
        *rows_of(CARDS_PER_ROW, plain),
        *(row for of_one_card in swaps.values() for row in rows_of_names(of_one_card)),
        *rows_of(len(COLOURS), wilds),
        tuple(_button(scene, _act_label(scene, act), act) for act in ACTS if act in view.actions),
    )


def _name(scene: Scene, seat: int) -> str:
    labels = (scene.say.plain(f"button-{act.value}") for act in ACTS)
    return unlike(scene.names[seat], [*labels, ULTIMA])


def _act_label(scene: Scene, act: Act) -> str:
    if act is DRAW and scene.view.debt:
        return scene.say.plain("button-draw-debt", debt=scene.view.debt)
    return scene.say.plain(f"button-{act.value}")


def _button(scene: Scene, label: str, action: Action) -> Button:
    return Button(label, Press.MOVE.data(scene.table_id, scene.view.step, notation(action)))
