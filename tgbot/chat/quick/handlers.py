"""/quick and its buttons."""

from tgbot.chat.buttons import FindRivals, QuickMatch, chat_link
from tgbot.chat.quick.display import WaitDisplays
from tgbot.chat.quick.screens import StopWaiting, ended_screen
from tgbot.chat.requests import Answer, Tap, Text
from tgbot.features.quick import QuickQueue, WaitEnd
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.people import Person


async def join(text: Text, queue: QuickQueue, waits: WaitDisplays) -> None:
    if not await text.reach():
        text.point_to_private()
        return
    await _join(text.person, queue, waits)
    if text.group:
        text.point_to_private("quick-in-private")


async def quick_match(tap: Tap[QuickMatch], queue: QuickQueue, waits: WaitDisplays) -> Answer:
    if not await tap.reach():
        return Answer(url=f"{chat_link(tap.bot_name)}?start=welcome")
    await _join(tap.person, queue, waits)
    return tap.toast("quick-in-private" if tap.group else "quick-queued")


async def find_rivals(
    tap: Tap[FindRivals], table: TableHandle, queue: QuickQueue, waits: WaitDisplays
) -> Answer:
    waits.asked_in_chat(tap.person.id)
    await queue.join_as_pair(tap.person.id, table)
    return tap.toast("quick-queued")


async def stop_waiting(tap: Tap[StopWaiting], queue: QuickQueue, tables: Tables) -> Answer:
    if await queue.cancel(tap.person.id):
        return tap.toast("quick-cancelled")
    seat = tables.seat_of(tap.person.id)
    is_dealt = seat is not None and seat.state.traits.is_for_strangers
    # A block or a crash can leave an ended wait's message with its button, so close it now.
    tap.rewrite(ended_screen(tap.say, WaitEnd.DEALT if is_dealt else WaitEnd.DROPPED))
    return tap.toast("quick-cancel-too-late" if is_dealt else "quick-over")


async def _join(person: Person, queue: QuickQueue, waits: WaitDisplays) -> None:
    waits.asked_in_chat(person.id)
    if not await queue.join(person):
        waits.send_again(person.id)
