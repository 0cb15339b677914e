"""The page and its files, as this release serves them. They are read once, and never change."""

import gzip
import json
import re
from base64 import b64encode
from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from html import escape
from itertools import chain
from pathlib import Path
from string import Template

from tgbot import pictures
from tgbot.app import words
from tgbot.locales import CODES

_STATIC = Path(__file__).parent / "static"
_BOOT = _STATIC / "boot"
_FONT = Path(pictures.__file__).parent / "font" / "LeagueSpartan-Bold.otf"
_ART = re.compile(r'url\("\.\./(art/[\w-]+\.svg)"\)')


@dataclass(frozen=True)
class File:
    body: bytes
    type: str

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.body)


@dataclass(frozen=True)
class Release:
    # A hash of the files and texts. It is the folder in their addresses, so imports carry it too.
    version: str
    files: dict[str, File]
    # The page's inline script and style, which its security policy must name.
    script: str
    style: str

    @cached_property
    def page(self) -> File:
        """Made at the first visit, since it holds a few texts in every language."""
        stops = {"codes": CODES, "texts": words.stop_words()}
        page = Template(_read(_STATIC / "index.html")).substitute(
            version=self.version,
            files=" ".join(self.files),
            stops=escape(json.dumps(stops, ensure_ascii=False)),
            script=self.script,
            style=self.style,
        )
        return _text(page, "html")


@cache
def release() -> Release:
    modules = sorted(file for file in _STATIC.rglob("*.js") if file.parent.name != _BOOT.name)
    files = {
        one.relative_to(_STATIC).as_posix(): _text(_read(one), "javascript") for one in modules
    }
    files["styles.css"] = _text(_styles(), "css")
    files["font.otf"] = File(_FONT.read_bytes(), "font/otf")
    digest = sha256()
    for part in chain(words.sources(), (name.encode() + file.body for name, file in files.items())):
        digest.update(part + b"\0")
    script = _read(*(_BOOT / f"{name}.js" for name in ("client", "stops", "loader")))
    return Release(digest.hexdigest()[:12], files, script, _read(_BOOT / "boot.css"))


@cache
def words_in(language: str) -> File:
    return File(words.page_words(language), "application/json")


def _styles() -> str:
    """As one file with its art, since a browser tells nobody of a background that has failed."""

    def embed(art: re.Match[str]) -> str:
        picture = b64encode((_STATIC / art[1]).read_bytes()).decode()
        return f'url("data:image/svg+xml;base64,{picture}")'

    return _ART.sub(embed, _read(*sorted(_STATIC.glob("styles/*.css"))))


def _read(*paths: Path) -> str:
    return "".join(path.read_text("utf-8") for path in paths)


def _text(text: str, kind: str) -> File:
    return File(text.encode(), f"text/{kind}; charset=utf-8")
