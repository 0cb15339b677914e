"""The group's table. It is drawn from an onlooker's view, so it cannot show a hand."""

from tgbot.screens import seats
from tgbot.screens.art import table_picture
from tgbot.screens.buttons import Press, chat_link
from tgbot.screens.moves import last_moves
from tgbot.screens.scene import TEAM_MARKS, Scene
from tgbot.screens.screen import (
    CAPTION_LIMIT,
    Button,
    Row,
    Screen,
    paragraphs,
    quoted,
    shown_length,
)

MOVES_SHOWN = 3


def table_screen(scene: Scene, bot: str, *, has_room: bool) -> Screen:
    # With ten long names something has to give: first the older moves, then the talk.
    extras = last_moves(scene, MOVES_SHOWN) + seats.table_talk(scene)
    captions = (_caption(scene, extras[dropped:]) for dropped in range(len(extras) + 1))
    caption = next(text for text in captions if shown_length(text) <= CAPTION_LIMIT)
    keyboard = table_keyboard(scene, bot, has_room=has_room)
    return Screen(caption, keyboard, table_picture(scene.view, scene.theme), silent=True)


def table_keyboard(scene: Scene, bot: str, *, has_room: bool) -> tuple[Row, ...]:
    row = (
        Button(scene.say.plain("button-my-cards"), url=chat_link(bot)),
        seats.ultima_button(scene.table_id, race=bool(scene.view.exposed)),
    )
    join = Button(scene.say.plain("button-join"), Press.JOIN.data(scene.table_id))
    return ((join,), row) if has_room else (row,)


def _caption(scene: Scene, extras: list[str]) -> str:
    view, say = scene.view, scene.say
    heading = [f"<b>{say('round', round=view.round)}</b>", seats.goal(scene)]
    if not scene.is_individual:
        heading.insert(1, f"{TEAM_MARKS[0]} {view.scores[0]} – {view.scores[1]} {TEAM_MARKS[1]}")
    colour = say(f"colour-{view.colour.name.lower()}")
    race = say("race-table", name=scene.names[view.exposed[0]]) if view.exposed else ""
    return paragraphs(
        [" · ".join(heading), *seats.seat_lines(scene)],
        quoted(extras),
        [f"{seats.top_line(scene)} · {colour}", seats.turn_line(scene), race],
        seats.commitment_line(scene),
    )
