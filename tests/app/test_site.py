"""The page's files and words."""

import gzip
import json
import re
from shutil import copytree

import pytest
from babel import Locale

from tgbot import locales
from tgbot.app import files
from tgbot.app.words import page_words
from tgbot.locales import LANGUAGES, Say


async def folder_of(app):
    return "/app/" + re.search('<base href="(.+?)"', await (await app.http.get("/app/")).text())[1]


async def test_only_a_file_under_its_own_version_may_be_cached(bot, app):
    folder = await folder_of(app)
    kept = [f"{folder}{name}" for name in ("table/hand.js", "styles.css", "font.otf", "words/pt")]
    elsewhere = [path.replace(folder, "/app/0123456789ab/") for path in kept]

    async def answers(*paths):
        all_ = [await app.http.get(path) for path in paths]
        return {(one.status, one.headers["Cache-Control"].split(",")[0]) for one in all_}

    assert await answers(*kept) == {(200, "public")}
    assert await answers(*elsewhere) == {(404, "no-store")}
    assert await answers("/app/", "/app/words/pt") == {(200, "no-store")}


@pytest.mark.parametrize("changed", ["table/hand.js", "art/dusk.svg", "styles/base.css", None])
def test_the_version_follows_every_file_and_text(changed, tmp_path, monkeypatch):
    before = files.release().version
    monkeypatch.setattr(files, "_STATIC", copytree(files._STATIC, tmp_path / "static"))
    monkeypatch.setattr(locales, "FOLDER", copytree(locales.FOLDER, tmp_path / "locales"))
    assert files.release.__wrapped__().version == before

    if changed:
        (files._STATIC / changed).write_text("new")
    else:
        (tmp_path / "locales/es/app.ftl").write_text("app-menu = Nuevo")

    assert files.release.__wrapped__().version != before


async def test_the_page_comes_compressed_under_a_strict_policy(bot, app):
    first = await app.http.get("/app/", auto_decompress=False)
    plain = await app.http.get("/app/", headers={"Accept-Encoding": "identity"})

    assert gzip.decompress(await first.read()) == await plain.read()
    policy = first.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "frame-ancestors https://web.telegram.org" in policy
    assert all(f" https://web{client}.telegram.org" in policy for client in "akz")
    assert "X-Frame-Options" not in first.headers


async def test_nothing_is_served_but_the_pages_own_files(bot, app):
    folder = await folder_of(app)
    for path in ("site.py", "..%2Fsite.py", "%2Fetc%2Fhostname", "art", "%00"):
        assert (await app.http.get(folder + path)).status == 404
    assert (await app.http.get("/app?table=abc")).url.path_qs == "/app/?table=abc"
    assert (await app.http.get("/app/live")).status == 400
    assert (await (await app.http.get("/app/words/xx")).json())["you"] == Say("en").plain("you")


async def test_with_no_address_there_is_no_app(idle_bot, app):
    await idle_bot.start(port=app.settings["port"])

    assert [(await app.http.get(path)).status for path in ("/app/", "/app/live")] == [404, 404]


def filled(pattern, plurals, **values):
    """As the page does it."""
    if isinstance(pattern, str):
        return pattern
    if isinstance(pattern, list):
        return "".join(filled(part, plurals, **values) for part in pattern)
    if "variable" in pattern:
        return str(values[pattern["variable"]])
    value, variants = values[pattern["select"]], pattern["variants"]
    keys = (str(value), isinstance(value, int) and plurals(value), pattern["default"])
    return filled(next(variants[key] for key in keys if key in variants), plurals, **values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_words_say_what_the_chats_do(language):
    sent, say = json.loads(page_words(language)), Say(language)
    plurals = Locale.parse(sent["locale"], sep="-").plural_form
    played = {"who": "other", "name": "Ana", "card": "7"}

    assert filled(sent["move-played"], plurals, **played) == say.plain("move-played", **played)
    for count in (0, 1, 2, 5, 21):
        assert filled(sent["cards"], plurals, count=count) == say.plain("cards", count=count)
