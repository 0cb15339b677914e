"""The bot's side of the stand-in: HTTP, with delay, faults and flood limits on the way."""

import asyncio
import inspect
import random
import time
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Self

from aiohttp import web

from tgbot.playground.standin import errors
from tgbot.playground.standin.chats import Chat
from tgbot.playground.standin.errors import (
    BAD_GATEWAY,
    LOST_REPLY,
    Error,
    Refused,
    too_many_requests,
)
from tgbot.playground.standin.flood import Flood, FloodLimits
from tgbot.playground.standin.hub import Call, Hub
from tgbot.playground.standin.methods import ABOUT_THE_BOT, FLOOD_LIMITED, METHODS
from tgbot.playground.standin.params import Json, Params, Upload

MAX_REQUEST_BYTES = 50 * 2**20
METHOD_NAMES = {name.lower(): name for name in METHODS}


@dataclass
class Faults:
    """Fails a share of the calls, to all methods unless some are named."""

    share: float = 0.0
    seed: int = 0
    errors: Sequence[Error] = (BAD_GATEWAY, too_many_requests(1), LOST_REPLY)
    methods: Collection[str] | None = None

    def __post_init__(self) -> None:
        self._random = random.Random(self.seed)

    def draw(self, method: str) -> Error | None:
        if self.methods is not None and method not in self.methods:
            return None
        return self._random.choice(self.errors) if self._random.random() < self.share else None


@dataclass(eq=False)
class PlannedFailure:
    error: Error
    method: str | None
    chat_id: int | None
    left: int

    def matches(self, method: str, chat_id: int | None) -> bool:
        # The bot polls all the time, so a poll would use up a failure meant for something else.
        named = method == self.method if self.method else method != "getUpdates"
        return self.left > 0 and named and self.chat_id in (None, chat_id)


class Server:
    """`limits`, `faults`, `hanging` and `round_trip` can be changed at any time."""

    def __init__(self, hub: Hub, token: str, limits: FloodLimits, round_trip: float) -> None:
        self.token = token
        self.url = ""
        self.limits = limits
        self.round_trip = round_trip
        self.faults = Faults()
        # Calls to these methods take no effect, and get no reply.
        self.hanging: set[str] = set()
        self.calls: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self.flood_waits = 0
        self.on_call: list[Callable[[Call], None]] = []
        self._hub = hub
        self._flood = Flood()
        self._planned: list[PlannedFailure] = []
        app = web.Application(client_max_size=MAX_REQUEST_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.5, handler_cancellation=True
        )

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._hub.webhook.set("")
        self._hub.updates.wake()
        await self._runner.cleanup()

    def fail_next(
        self, error: Error, method: str | None = None, *, chat: Chat | None = None, times: int = 1
    ) -> PlannedFailure:
        """Fail the next matching calls. Set the result's `left` to 0 to call the rest off."""
        if method is not None and method not in METHODS:
            raise ValueError(f"The stand-in has no method {method!r}")
        plan = PlannedFailure(error, method, chat.id if chat else None, times)
        self._planned = [*(earlier for earlier in self._planned if earlier.left), plan]
        return plan

    async def _handle(self, request: web.Request) -> web.Response:
        asked = request.match_info["method"]
        method = METHOD_NAMES.get(asked.lower(), asked)
        if method in self.hanging:
            await asyncio.Future()
        answer = self._answer(request, method)
        # A poll ends when the bot hangs up. Any other call is on its way, and takes effect.
        return await (answer if method == "getUpdates" else asyncio.shield(answer))

    async def _answer(self, request: web.Request, method: str) -> web.Response:
        params, result, error = Params(), None, None
        try:
            params = await _read(request)
            await self._travel()
            self._check_address(request.match_info["token"], method)
            error = self._fault(method, params.number("chat_id"))
            if error is None or error is errors.LOST_REPLY:
                result = await self._perform(method, params)
        except Refused as refused:
            error = refused.error
        self._record(Call(method, params, error))
        await self._travel()
        if error is errors.LOST_REPLY:
            if request.transport:
                request.transport.abort()
            return web.Response()
        return _failure(error) if error else web.json_response({"ok": True, "result": result})

    async def _travel(self) -> None:
        if self.round_trip:
            await asyncio.sleep(self.round_trip / 2)

    def _check_address(self, token: str, method: str) -> None:
        if token != self.token:
            raise Refused(errors.UNAUTHORIZED)
        if method not in METHODS:
            raise Refused(errors.NOT_FOUND)

    def _fault(self, method: str, chat_id: int | None) -> Error | None:
        for plan in self._planned:
            if plan.matches(method, chat_id):
                plan.left -= 1
                return plan.error
        return self.faults.draw(method)

    async def _perform(self, method: str, params: Params) -> object:
        if method in FLOOD_LIMITED:
            self._flood.admit(self.limits, self._hub.chat(params).id, time.monotonic())
        elif method in ABOUT_THE_BOT:
            overall = FloodLimits(overall_per_second=self.limits.overall_per_second)
            self._flood.admit(overall, 0, time.monotonic())
        result = METHODS[method](self._hub, params)
        return await result if inspect.iscoroutine(result) else result

    def _record(self, call: Call) -> None:
        self.calls[call.method] += 1
        if call.error:
            self.refusals[call.error.description] += 1
            self.flood_waits += call.error.code == 429
        for listener in self.on_call:
            listener(call)
        self._hub.waiters.check()


async def _read(request: web.Request) -> Params:
    params = Params(request.query)
    try:
        if request.content_type == "application/json":
            params.update(await request.json())
            return params
        for name, value in (await request.post()).items():
            if isinstance(value, web.FileField):
                with value.file:
                    params[name] = Upload(value.filename, value.file.read())
            else:
                params[name] = value if isinstance(value, str) else value.decode()
    except web.HTTPRequestEntityTooLarge:
        raise Refused(errors.TOO_LARGE) from None
    except (ValueError, TypeError, ConnectionError):
        raise Refused("can't parse the request") from None
    return params


def _failure(error: Error) -> web.Response:
    body: Json = {"ok": False, "error_code": error.code, "description": error.description}
    if error.parameters:
        body["parameters"] = dict(error.parameters)
    return web.json_response(body, status=error.code)
