"""Makes the Mini App's parts, and has them listen."""

from collections.abc import Callable

from tgbot.app.audience import Audience
from tgbot.app.chats import Chats
from tgbot.app.handlers import Handlers
from tgbot.app.live import Allowance, Gauges, Live
from tgbot.app.screens import Screens
from tgbot.app.seating import Seating
from tgbot.tables.attention import Attention
from tgbot.tables.capacity import Capacity
from tgbot.tables.clocks import Timing
from tgbot.tables.invitations import Invitations
from tgbot.tables.opening import Opening
from tgbot.tables.people import People
from tgbot.tables.quick import QuickQueue
from tgbot.tables.registry import Registry


def assemble(
    *,
    token: str,
    bot_name: str,
    timing: Timing,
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
    audience, screens = Audience(tables, queue), Screens(tables, queue, timing, bot_name, steady)
    seating = Seating(tables, opening, invitations, queue, audience, chats, calendar)
    tables.listeners += screens.follow, audience.follow
    tables.before_sleep.append(audience.let_sleep)
    people.listeners.append(audience.person_changed)
    queue.listeners.append(audience.follow_waits)
    chats.on_leaving(audience.left_group)
    handlers = Handlers(audience, seating, capacity)
    parts = people, tables, attention, audience, screens, seating, handlers
    return Live(token, *parts, allowance, gauges, calendar)
