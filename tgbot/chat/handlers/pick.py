"""The answer to "Which table?"."""

from tgbot.chat.delivery.sender import Sent
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Tap
from tgbot.chat.handlers.which_table import WhichTable
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.which_table import Pick
from tgbot.tables.audience import TableHandle
from tgbot.tables.declined import Declined
from tgbot.tables.naming import full_table_name


@on_tap
async def pick(tap: Tap[Pick], table: TableHandle, which: WhichTable) -> None:
    command = Sent(tap.chat.id, tap.button.command)
    undecided = which.undecided.get(command)
    if undecided is None or not tap.is_on_its_message:
        raise Declined("stale-tap")
    if undecided.asker or not await tap.is_admin():
        tap.require_owner(undecided.asker or 0)
    # Taken first: taps for two tables do not wait for each other.
    if which.undecided.pop(command, None):
        name = full_table_name(table.state, table.people, tap.say) or tap.say.plain("table-solo")
        tap.rewrite(Screen(tap.say("table-picked", name=name)))
        await undecided.carry_out(table)
