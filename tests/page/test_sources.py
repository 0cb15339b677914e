"""What the page's files must agree with, checked with no browser."""

import re
from json import loads
from pathlib import Path
from posixpath import dirname, join, normpath
from typing import is_typeddict

import pytest

from core.events import Why
from tests.page.scenes import SCENES
from tgbot.app import frames
from tgbot.app.files import release, words_in
from tgbot.app.words import page_words, stop_words
from tgbot.pictures.themes import THEMES

STATIC = Path(frames.__file__).parent / "static"
SCRIPTS = {
    file.relative_to(STATIC).as_posix(): file.read_text("utf-8") for file in STATIC.rglob("*.js")
}


def text_of(name):
    return (STATIC / name).read_text("utf-8")


def test_the_pages_types_have_the_fields_of_the_bots_frames():
    declared = re.findall(r"interface (\w+) {(.*?)\n}", text_of("frames.d.ts"), re.DOTALL)
    assert {name: set(re.findall(r"(\w+)\??:", body)) for name, body in declared} == {
        name: set(kind.__annotations__) for name, kind in vars(frames).items() if is_typeddict(kind)
    }


@pytest.mark.parametrize("kind", [frames.Home, frames.Lobby, frames.State])
def test_the_scenes_have_the_fields_of_the_bots_frames(kind):
    sent = (frame for scene in SCENES.values() for frame in scene.frames)
    shapes = {frozenset(frame) for frame in sent if frame["type"] == kind.__name__.lower()}
    assert shapes == {frozenset(kind.__annotations__)}


def imported_by(name):
    """Itself, and all that must come before it can run."""
    paths = re.findall(r'^(?:import .*|}) from "(.+)";', SCRIPTS[name], re.MULTILINE)
    return {name}.union(*(imported_by(normpath(join(dirname(name), path))) for path in paths))


def test_the_modules_that_a_first_hand_needs_are_asked_for_at_once_and_no_others():
    named = set(re.findall(r'"([\w/]+\.js)"', text_of("index.html")))
    assert named == imported_by("main.js") | imported_by("app.js")


def test_the_bot_sends_every_text_that_the_page_names():
    source = "".join(SCRIPTS.values())
    named = set(re.findall(r'say\("([\w-]+)"', source)) | {f"move-drew-{why.value}" for why in Why}
    named |= set(re.findall(r'"((?:app|button|prompt)-[\w-]+)"', source))
    assert named - loads(page_words("en")).keys() - stop_words()["en"].keys() == set()


def test_what_the_page_holds_itself_has_no_syntax_that_ios_13_lacks():
    assert re.findall(r"\?\.|\?\?|\|\|=|&&=|\d_\d|\.#|\(\?<", release().script) == []


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|DOMParser|document\.write")
    assert [name for name, source in SCRIPTS.items() if sinks.search(source)] == []


def test_every_theme_in_the_shop_is_painted():
    painted = set(re.findall(r'data-theme="(\w+)"', text_of("styles/cards.css")))
    assert painted | {"classic"} == set(THEMES)


def test_all_that_the_page_could_load_weighs_under_150_kb():
    files = [release().page, words_in("pt"), *release().files.values()]
    assert sum(len(file.compressed) for file in files) < 150_000
