"""Keeps other sites, open in the same browser, from reading or driving the page."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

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
