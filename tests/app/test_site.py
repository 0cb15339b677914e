"""The page's files and words."""

import gzip
import json

import pytest

from tgbot.app.words import page_words
from tgbot.locales import LANGUAGES, Say


async def test_files_come_compressed_under_a_strict_policy_and_only_once(bot, app):
    path = "/app/font.otf"
    first = await app.http.get(path, auto_decompress=False)
    again = await app.http.get(path, headers={"If-None-Match": first.headers["ETag"]})
    plain = await app.http.get(path, headers={"Accept-Encoding": "identity"})

    assert gzip.decompress(await first.read()) == await plain.read()
    assert again.status == 304
    policy = first.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert "frame-ancestors https://web.telegram.org" in policy
    assert all(f" https://web{client}.telegram.org" in policy for client in "akz")
    assert "X-Frame-Options" not in first.headers


async def test_nothing_is_served_but_the_pages_own_files(bot, app):
    for path in ("site.py", "..%2Fsite.py", "%2Fetc%2Fhostname", "art", "%00"):
        assert (await app.http.get(f"/app/{path}")).status == 404
    assert (await app.http.get("/app?table=abc")).url.path_qs == "/app/?table=abc"
    assert (await app.http.get("/app/live")).status == 400
    assert (await (await app.http.get("/app/words/xx")).json())["you"] == Say("en").plain("you")


async def test_with_no_address_there_is_no_app(idle_bot, app):
    await idle_bot.start(port=app.settings["port"])

    assert [(await app.http.get(path)).status for path in ("/app/", "/app/live")] == [404, 404]


def filled(pattern, **values):
    """As the page does it, for a language whose only plural form is "one"."""
    if isinstance(pattern, str):
        return pattern
    if isinstance(pattern, list):
        return "".join(filled(part, **values) for part in pattern)
    if "variable" in pattern:
        return str(values[pattern["variable"]])
    value, variants = values[pattern["select"]], pattern["variants"]
    keys = (str(value), "one" if value == 1 else None, pattern["default"])
    return filled(next(variants[key] for key in keys if key in variants), **values)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_words_say_what_the_chats_do(language):
    words, say = json.loads(page_words(language)), Say(language)
    played = {"who": "other", "name": "Ana", "card": "7"}

    assert filled(words["move-played"], **played) == say.plain("move-played", **played)
    for count in (1, 2):
        assert filled(words["cards"], count=count) == say.plain("cards", count=count)
