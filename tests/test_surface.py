"""Every name that a release made public still imports, and takes the arguments that it took."""

import inspect
import pkgutil
from inspect import Parameter

import pytest

from tests.support.surface import SURFACES

RELEASES = ["1.0", "1.1"]
BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
ANY_NUMBER = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def signature(arguments):
    return inspect.signature(eval(f"lambda {arguments}: None"))


def ways_to_pass(signature):
    for place, one in enumerate(signature.parameters.values()):
        if one.kind in BY_POSITION:
            yield place, one.name
        if one.kind in BY_NAME:
            yield one.name
        if one.kind in ANY_NUMBER:
            yield one.kind


def required(signature):
    fixed = (one for one in signature.parameters.values() if one.kind not in ANY_NUMBER)
    return {one.name for one in fixed if one.default is one.empty}


def accepts_every_call(now, released):
    is_open = set(ways_to_pass(released)) <= set(ways_to_pass(now))
    return is_open and required(now) <= required(released)


def is_kept(line):
    name, bracket, arguments = line.removesuffix(")").partition("(")
    try:
        value = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return not bracket or accepts_every_call(inspect.signature(value), signature(arguments))


@pytest.mark.parametrize("release", RELEASES)
def test_what_was_released_is_kept(release):
    released = (SURFACES / f"{release}.txt").read_text(encoding="utf-8").splitlines()
    assert [line for line in released if not is_kept(line)] == []


@pytest.mark.parametrize("line", ["core.gone:DECK", "core.cards:GONE", "core.cards:Card.gone"])
def test_a_name_that_is_gone_is_noticed(line):
    assert not is_kept(line)


@pytest.mark.parametrize(
    ("now", "is_fine"),
    [
        ("game, seat=0, new=0, *, auto, newer=0", True),
        ("game=0, seat=0, auto=0", True),
        ("game, seat, *, auto", False),
        ("game, place=0, *, auto", False),
        ("game, new=0, seat=0, *, auto", False),
        ("game, *, seat=0, auto", False),
        ("game, /, seat=0, *, auto", False),
        ("game, seat=0, *, auto, new", False),
        ("game, seat=0", False),
    ],
)
def test_only_a_change_that_breaks_no_call_is_fine(now, is_fine):
    assert accepts_every_call(signature(now), signature("game, seat=0, *, auto")) is is_fine
