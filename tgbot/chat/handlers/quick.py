"""/quick, and the buttons that begin and end the wait for strangers."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.live.waits import WaitDisplays
from tgbot.chat.screens import quick_buttons
from tgbot.chat.screens.buttons import chat_link
from tgbot.chat.screens.privacy import private_only_screen
from tgbot.chat.screens.waits import ended_screen, pointer_screen
from tgbot.features.quick import QuickQueue, WaitEnd
from tgbot.tables.audience import Tables
from tgbot.tables.people import Person


async def quick(text: Text, queue: QuickQueue, waits: WaitDisplays) -> None:
    if not await text.reach():
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    await _join(text.person, queue, waits)
    if text.group:
        text.reply(pointer_screen(text.say, text.bot_name))


@on_tap
async def quick_match(
    tap: Tap[quick_buttons.QuickMatch], queue: QuickQueue, waits: WaitDisplays
) -> Answer:
    if not await tap.reach():
        return Answer(url=f"{chat_link(tap.bot_name)}?start=welcome")
    await _join(tap.person, queue, waits)
    return tap.toast("quick-in-private" if tap.group else "quick-queued")


@on_tap
async def stop_waiting(
    tap: Tap[quick_buttons.StopWaiting], queue: QuickQueue, tables: Tables
) -> Answer:
    if await queue.cancel(tap.person.id):
        return tap.toast("quick-cancelled")
    seat = tables.seat_of(tap.person.id)
    is_dealt = seat is not None and seat.state.traits.is_for_strangers
    # A block or a crash can leave a wait's message without its last word.
    tap.rewrite(ended_screen(tap.say, WaitEnd.DEALT if is_dealt else WaitEnd.DROPPED))
    return tap.toast("quick-cancel-too-late" if is_dealt else "quick-over")


async def _join(person: Person, queue: QuickQueue, waits: WaitDisplays) -> None:
    if not await queue.join(person):
        waits.send_again(person.id)
