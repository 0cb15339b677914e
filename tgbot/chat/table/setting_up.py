"""The buttons that set a table's own options."""

from tgbot.chat.requests import Answer, Tap
from tgbot.chat.settings.choices import MENU, VALUES
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.set_up import CLOSED, Latecomers, SetUp, TableOption, pages_at
from tgbot.features.seating import Seating
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.options import AllowLatecomers
from tgbot.tables.declined import Declined


async def turn_page(
    tap: Tap[SetUp], table: TableHandle, seating: Seating, displays: Displays
) -> None:
    await seating.check_may_set_up(tap.person.id, table.state)
    if tap.button.page not in (CLOSED, MENU, *pages_at(table.state)):
        raise Declined("stale-tap")
    displays.tapped(table, tap)
    displays.turn_set_up(table, tap.chat.id, tap.button.page)


async def choose(tap: Tap[TableOption], table: TableHandle, seating: Seating) -> Answer:
    option = tap.button.option
    await seating.set_option(tap.person.id, table, option, VALUES.get((option, tap.button.value)))
    return tap.toast("saved-for-this-table")


async def allow_latecomers(tap: Tap[Latecomers], table: TableHandle) -> Answer:
    await table.submit(AllowLatecomers(tap.person.id, tap.button.allowed))
    return tap.toast("latecomers-allowed" if tap.button.allowed else "latecomers-barred")
