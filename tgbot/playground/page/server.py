"""Serving the page on 127.0.0.1, where no other site in the same browser can read or drive it."""

import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler

from tgbot.playground.page.routes import Routes
from tgbot.playground.page.scene import Scene
from tgbot.playground.standin import StandIn
from tgbot.server.errors import StartupError

HOST = "127.0.0.1"
DEFAULT_PORT = 8108
ANY_PORT = 0
MAX_REQUEST_BYTES = 32 * 1024
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")
SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "frame-src http://127.0.0.1:*; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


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


@web.middleware
async def own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    # A site that points its own name at 127.0.0.1 (DNS rebinding) still sends that name.
    host = request.headers.get("Host", "")
    if not OWN_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="The playground answers only at 127.0.0.1.")
    # Browsers send an Origin with every POST, and with any read by another site's script.
    origin = request.headers.get("Origin")
    if (origin or request.method == "POST") and origin != f"http://{host}":
        raise web.HTTPForbidden(text="The playground answers only its own page.")
    return await handler(request)


async def add_security_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SECURITY_HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache")
