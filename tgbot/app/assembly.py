"""Makes the Mini App's parts, and has them listen."""

from collections.abc import Callable

from tgbot.app.audience import Audience
from tgbot.app.chats import Chats
from tgbot.app.handlers import Handlers
from tgbot.app.live import Allowance, Gauges, Live
from tgbot.app.screens import Screens
from tgbot.app.seating import Seating
from tgbot.features.invitations import Invitations
from tgbot.features.quick import QueueChanged, QuickQueue, WaitChanged
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged, TableIdle
from tgbot.tables.capacity import Capacity
from tgbot.tables.opening import Opening
from tgbot.tables.people import People, PersonChanged
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Events


def assemble(
    *,
    token: str,
    bot_name: str,
    events: Events,
    people: People,
    tables: Registry,
    attention: Attention,
    capacity: Capacity,
    opening: Opening,
    invitations: Invitations,
    queue: QuickQueue,
    chats: Chats,
    allowance: Allowance,
    gauges: Gauges,
    calendar: Callable[[], float],
    steady: Callable[[], float],
) -> Live:
    audience, screens = Audience(tables, queue), Screens(tables, queue, bot_name, steady)
    seating = Seating(tables, opening, invitations, queue, audience, chats, calendar)
    events.on(TableChanged, screens.follow, audience.follow)
    events.on(TableIdle, audience.let_sleep)
    events.on(PersonChanged, screens.follow_person, audience.follow_person)
    events.on(WaitChanged, audience.follow_wait)
    events.on(QueueChanged, audience.follow_queue)
    chats.on_leaving(audience.left_group)
    handlers = Handlers(audience, seating, capacity)
    parts = people, tables, attention, audience, screens, seating, handlers
    return Live(token, *parts, allowance, gauges, calendar)
