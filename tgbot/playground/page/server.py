"""Serving the page on 127.0.0.1."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from tgbot.playground.page.guard import add_security_headers, own_page_only
from tgbot.playground.page.routes import Routes
from tgbot.playground.page.scene import Scene
from tgbot.playground.standin import StandIn
from tgbot.server.errors import StartupError

HOST = "127.0.0.1"
DEFAULT_PORT = 8108
ANY_PORT = 0
MAX_REQUEST_BYTES = 32 * 1024


@asynccontextmanager
async def serving_page(telegram: StandIn, port: int | None = None) -> AsyncIterator[str]:
    """Yields the page's URL. With no port given, takes the default or else any free one."""
    app = web.Application(middlewares=[own_page_only], client_max_size=MAX_REQUEST_BYTES)
    app.on_response_prepare.append(add_security_headers)
    app.add_routes(Routes(Scene(telegram)).table())
    # An event stream never ends by itself, so there is no point in waiting long for it.
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
    await runner.setup()
    try:
        await _listen(runner, port)
        yield f"http://{HOST}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int | None) -> None:
    if port is None:
        with suppress(StartupError):
            return await _listen(runner, DEFAULT_PORT)
        port = ANY_PORT
    if not 0 <= port <= 65535:
        raise StartupError(f"--port must be between 1 and 65535, not {port}.")
    try:
        return await web.TCPSite(runner, HOST, port).start()
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        raise StartupError(f"Cannot use port {port}: {reason}. Choose another --port.") from None
