"""How a handler gets what it uses: after its request, it names each thing by its type.

A `TableHandle` is the one that its button names or, for a command, what `WhichTable` finds.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar, get_args, get_type_hints

from tgbot.chat.handlers.requests import Answer, Request, Tap
from tgbot.chat.handlers.which_table import WhichTable
from tgbot.chat.screens.buttons import Press
from tgbot.tables.audience import TableHandle, Tables

Handler = Callable[..., Awaitable[Answer | None]]
Bound = Callable[[Request], Awaitable[Answer | None]]
H = TypeVar("H", bound=Handler)

TAP_HANDLERS: dict[type[Press], Handler] = {}


def on_tap(handler: H) -> H:
    """It handles the button that its `tap` is annotated with."""
    (press,) = get_args(get_type_hints(handler)["tap"])
    TAP_HANDLERS[press] = handler
    return handler


def bind(handler: Handler, provided: Mapping[type, Any]) -> Bound:
    """Fails at once, not at the first tap, if it names something that is not provided."""
    _, *wanted = (item for item in get_type_hints(handler).items() if item[0] != "return")
    given = {name: provided[kind] for name, kind in wanted if kind is not TableHandle}
    if len(given) == len(wanted):
        return lambda request: handler(request, **given)

    async def at_its_table(request: Request) -> Answer | None:
        def handle(table: TableHandle) -> Awaitable[Answer | None]:
            return handler(request, table=table, **given)

        if isinstance(request, Tap):
            return await handle(provided[Tables].still_open(request.button.table))
        await provided[WhichTable].carry_out(request, handle)
        return None

    return at_its_table
