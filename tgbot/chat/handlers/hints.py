"""Hint: a toast, so that nothing moves and it costs no call of the chat's budget."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap
from tgbot.chat.live import scenes
from tgbot.chat.screens.learn_buttons import AskHint
from tgbot.chat.screens.move_buttons import move_label
from tgbot.tables.audience import TableHandle
from tgbot.tables.hints import hint_for


@on_tap
async def give_hint(tap: Tap[AskHint], table: TableHandle) -> Answer:
    state, person = table.state, tap.person
    action, because = hint_for(state, person.id, tap.button.step)
    scene = scenes.scene(state, table.people, person.say, person.id)
    reason = person.say.plain(f"hint-{because.value}")
    return Answer(f"💡 {move_label(scene, action)} · {reason}")
