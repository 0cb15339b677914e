"""The group's table. It is drawn from an onlooker's view, so it cannot show a hand."""

from tgbot.chat import buttons
from tgbot.chat.cards import round_picture, table_picture
from tgbot.chat.screen import CAPTION_LIMIT, Button, Row, Screen, paragraphs, shown_length
from tgbot.chat.table.screens import seats
from tgbot.chat.table.screens.moves import last_moves
from tgbot.chat.table.screens.scene import TEAM_MARKS, Scene
from tgbot.chat.table.screens.set_up import latecomers_button
from tgbot.tables.view import TableView

MOVES_SHOWN = 3


def table_screen(scene: Scene, keyboard: tuple[Row, ...]) -> Screen:
    # With ten long names something has to give: first the older moves, then the talk.
    moves, talk = last_moves(scene, MOVES_SHOWN), seats.table_talk(scene)
    captions = (
        _caption(scene, moves[dropped:], talk[max(0, dropped - len(moves)) :])
        for dropped in range(len(moves) + len(talk) + 1)
    )
    caption = next(text for text in captions if shown_length(text) <= CAPTION_LIMIT)
    return Screen(caption, keyboard, table_picture(scene.view, scene.theme), silent=True)


def picture_screen(scene: Scene) -> Screen:
    """With no group to show a bought theme, the table's picture stands above the hand."""
    view = scene.view
    picture = (
        round_picture(view.result, scene.theme) if view.result else table_picture(view, scene.theme)
    )
    return Screen(scene.say(f"item-{scene.theme}"), picture=picture, silent=True)


def table_keyboard(scene: Scene, table: TableView, bot: str) -> tuple[Row, ...]:
    row = (
        Button(scene.say.plain("button-my-cards"), url=buttons.chat_link(bot)),
        seats.ultima_button(scene.table_id, race=bool(scene.view.exposed)),
    )
    if not table.could_take_latecomers:
        return (row,)
    join = Button(scene.say.plain("button-join"), buttons.Join(scene.table_id).data)
    door = latecomers_button(scene.say, table)
    return ((join, door) if table.options.allows_latecomers else (door,)), row


def _caption(scene: Scene, moves: list[str], talk: list[str]) -> str:
    view, say = scene.view, scene.say
    heading = [f"<b>{say('round', round=view.round)}</b>", seats.goal(scene)]
    if not scene.is_individual:
        heading.insert(1, f"{TEAM_MARKS[0]} {view.scores[0]} – {view.scores[1]} {TEAM_MARKS[1]}")
    colour = say(f"colour-{view.colour.name.lower()}")
    race = say("race-table", name=scene.names[view.exposed[0]]) if view.exposed else ""
    return paragraphs(
        [" · ".join(heading), *seats.seat_lines(scene)],
        seats.over_the_hash(scene, moves),
        talk,
        [f"{seats.top_line(scene)} · {colour}", seats.turn_line(scene), race],
    )
