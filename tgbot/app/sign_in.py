"""Who is on a socket: the `initData` that Telegram gives the page, and its signature."""

import asyncio
import hmac
from collections.abc import Callable
from typing import Annotated, NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, Field

from tgbot.app.channel import PULSE, Channel
from tgbot.app.frames import Close
from tgbot.app.requests import SignIn

FIRST_FRAME_SECONDS = 5.0
MOST_EARLY_PULSES = 10
FRESH_SECONDS = 24 * 3600
# An app that stays open never gets newer data. A ticket proves that its data was once fresh.
TICKET_SECONDS = 7 * FRESH_SECONDS


class User(BaseModel):
    id: Annotated[int, Field(gt=0, lt=2**63)]
    first_name: str = ""
    language_code: str | None = None
    allows_write_to_pm: bool = False


class Visitor(NamedTuple):
    user: User
    ticket: str
    # The table that they ask for, or empty. Anyone can write any id into a link.
    table: str
    front: bool | None
    # As it came, for a standby to pass on to the leader.
    first_frame: str


async def sign_in(channel: Channel, token: str, calendar: Callable[[], float]) -> Visitor | None:
    """None if the page does not sign in. The channel has then been closed."""
    text = await _first_frame(channel)
    try:
        return None if text is None else visitor_in(text, token, calendar())
    except ValueError:
        await channel.close(Close.NOT_SIGNED_IN)
        return None


def visitor_in(first: str, token: str, now: float) -> Visitor:
    """Raises ValueError unless Telegram has signed it for this bot, recently enough."""
    request = SignIn.model_validate_json(first)
    pairs = parse_qsl(request.init_data, keep_blank_values=True, strict_parsing=True)
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("a field is given twice")
    given = fields.pop("hash", "")
    signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
    if not _is_same(given, _signature(b"WebAppData", token, signed)):
        raise ValueError("it is not signed for this bot")
    ticket = _signature(b"Ticket", token, given)
    lifetime = TICKET_SECONDS if _is_same(request.ticket, ticket) else FRESH_SECONDS
    if now - int(fields.get("auth_date", "")) > lifetime:
        raise ValueError("it is too old")
    table = fields.get("start_param", "") if request.table is None else request.table
    user = User.model_validate_json(fields.get("user", ""))
    return Visitor(user, ticket, table, request.front, first)


async def _first_frame(channel: Channel) -> str | None:
    try:
        async with asyncio.timeout(FIRST_FRAME_SECONDS):
            for _ in range(MOST_EARLY_PULSES):
                if (text := await channel.receive()) != PULSE:
                    return text
        await channel.close(Close.TOO_FAST)
    except TimeoutError:
        await channel.close(Close.TOO_SLOW)
    return None


def _signature(purpose: bytes, token: str, text: str) -> str:
    secret = hmac.digest(purpose, token.encode(), "sha256")
    return hmac.digest(secret, text.encode(), "sha256").hex()


def _is_same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
