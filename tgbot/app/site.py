"""The page's files and texts: compressed once, and fetched again only when they have changed."""

import gzip
import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from tgbot import pictures
from tgbot.app.words import page_words
from tgbot.locales import nearest_language

PAGE_PATH = "/app/"
SOCKET_PATH = "/app/live"

_STATIC = Path(__file__).parent / "static"
_FONT = Path(pictures.__file__).parent / "font" / "LeagueSpartan-Bold.otf"
# Python's own list of types, since the host's may call a script plain text.
_TYPES = mimetypes.MimeTypes()
# On Telegram Web this blocks a style element that Telegram's script adds, and one line is logged.
_POLICY = (
    "default-src 'none'; script-src 'self' https://telegram.org; style-src 'self'; "
    "img-src 'self' data:; font-src 'self'; connect-src 'self' {socket}; base-uri 'none'; "
    "form-action 'none'; frame-ancestors {hosts}"
)
_TELEGRAM = " ".join(f"https://{host}.telegram.org" for host in ("web", "weba", "webk", "webz"))
_PLAYGROUND = "http://127.0.0.1:* http://localhost:*"


class _File(NamedTuple):
    body: bytes
    compressed: bytes
    type: str
    tag: str


class Site:
    def __init__(self, app_url: str, *, is_local: bool) -> None:
        policy = _POLICY.format(
            # Older Safari does not count a socket as 'self'.
            socket=app_url.replace("http", "ws", 1),
            hosts=f"{_TELEGRAM} {_PLAYGROUND}" if is_local else _TELEGRAM,
        )
        self._headers = {
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            # Browsers must check each file every time, so that a deploy cannot mix old modules with
            # new.
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
        }
        files = (file for file in _STATIC.rglob("*") if file.is_file())
        self._paths = {file.relative_to(_STATIC).as_posix(): [file] for file in files}
        self._paths["font.otf"] = [_FONT]
        # The style sheets are served as one file, which saves a slow line a round trip.
        self._paths["styles/all.css"] = sorted(_STATIC.glob("styles/*.css"))

    def add_to(self, router: web.UrlDispatcher) -> None:
        router.add_get(PAGE_PATH.rstrip("/"), self._redirect)
        router.add_get(PAGE_PATH + "words/{language}", self._words)
        router.add_get(PAGE_PATH + "{name:.*}", self._static)

    async def _redirect(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(request.rel_url.with_path(PAGE_PATH, keep_query=True))

    async def _words(self, request: web.Request) -> web.Response:
        return self._answer(request, _words_in(nearest_language(request.match_info["language"])))

    async def _static(self, request: web.Request) -> web.Response:
        paths = self._paths.get(request.match_info["name"] or "index.html")
        if paths is None:
            raise web.HTTPNotFound
        return self._answer(request, _read(*paths))

    def _answer(self, request: web.Request, file: _File) -> web.Response:
        headers = self._headers | {"ETag": f'W/"{file.tag}"'}
        if any(tag.value == file.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        headers["Content-Type"] = file.type
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(
                body=file.compressed, headers=headers | {"Content-Encoding": "gzip"}
            )
        return web.Response(body=file.body, headers=headers)


@cache
def _read(*paths: Path) -> _File:
    body = b"".join(path.read_bytes() for path in paths)
    kind = _TYPES.guess_type(paths[0].name)[0] or "application/octet-stream"
    return _packed(body, f"{kind}; charset=utf-8" if "text/" in kind else kind)


@cache
def _words_in(language: str) -> _File:
    return _packed(page_words(language), "application/json")


def _packed(body: bytes, kind: str) -> _File:
    return _File(body, gzip.compress(body), kind, sha256(body).hexdigest()[:16])
