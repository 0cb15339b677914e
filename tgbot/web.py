"""The one web server: health, metrics, and the webhook."""

import hmac
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from yarl import URL

from tgbot.errors import StartupError
from tgbot.intake import Intake
from tgbot.metrics import Metrics
from tgbot.settings import Settings

MAX_UPDATE_BYTES = 256 * 1024
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp answers malformed HTTP with a 400, and would also log it with a traceback."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError)


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


class WebServer:
    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        # None on standby, and while starting or stopping.
        self.intake: Intake | None = None
        self._settings = settings
        self._metrics = metrics

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        app = web.Application(client_max_size=MAX_UPDATE_BYTES)
        app.router.add_get("/healthz", self._health)
        app.router.add_get("/metrics", self._report)
        if self._settings.webhook_url:
            app.router.add_post(URL(self._settings.webhook_url).path_safe, self._webhook)
        runner = web.AppRunner(app, logger=log, access_log=None, shutdown_timeout=0.5)
        await runner.setup()
        try:
            if port := self._settings.port:
                await _listen(runner, port)
            yield
        finally:
            await runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        return web.Response(text="playing\n" if self.intake else "standby\n")

    async def _report(self, _: web.Request) -> web.Response:
        body = generate_latest(self._metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _webhook(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, (self._settings.webhook_secret or "").encode()):
            raise web.HTTPForbidden(text="Wrong secret\n")
        if (size := request.content_length or 0) > MAX_UPDATE_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_UPDATE_BYTES, size)
        try:
            data = await request.json()
            if self.intake is None:
                # Telegram tries again, and by then reaches the process that plays.
                raise web.HTTPServiceUnavailable(text="On standby\n")
            self.intake.accept_json(data)
        except (ValueError, LookupError, RecursionError, ConnectionError, web.RequestPayloadError):
            raise web.HTTPBadRequest(text="Not an update\n") from None
        return web.Response()


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, port=port).start()
    except OSError as error:
        raise StartupError(f"PORT {port} cannot be served: {error.strerror}") from None
