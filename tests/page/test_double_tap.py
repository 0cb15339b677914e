"""A double tap is one tap. The guard is set to last for longer than any test."""

import pytest
from playwright.async_api import expect

from tests.page.phone import CORNER, SMALL
from tests.page.scenes import HOME, ON_TURN, SCENES, lobby, state
from tests.support.watching import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

DUEL = {"others": (5,)}
NO_TEAMS = lobby("Ana", "Rui", individual=True)
GUEST = lobby("Rui", None, None, None, seat=None, can=["join"], link=None)
JOINED = lobby("Rui", "Ana", None, None, seat=1, can=["start", "leave"], link=None)
# The screen, what is tapped, what the bot answers, and what the second tap falls on or near.
DOUBLES = {
    "skip": (
        state("R2 RS RR", "R2 RS RR draw", **DUEL),
        "red Skip",
        state("R2 RR", "R2 RR draw", **DUEL, turn=13),
        "red Reverse",
    ),
    "twins": (
        state("RS RS", "RS draw", **DUEL),
        "red Skip",
        state("RS", "RS draw", **DUEL, turn=13),
        "red Skip",
    ),
    "draw": (state(moves="draw"), "Draw", state(moves="R2 pass", turn=13), "Pass"),
    "rematch": (SCENES["won"].frames[0], "Rematch", NO_TEAMS, "Stand up"),
    "invite": (HOME, "Invite friends Your own table, by link", NO_TEAMS, "Stand up"),
    "no-teams": (lobby("Ana", "Rui", None, None), "No teams", NO_TEAMS, "In pairs"),
    "join": (GUEST, "Join", JOINED, "Start"),
}


async def sent_since(puppet, phone):
    """The page's next requests, up to one that no guard holds back."""
    await phone.page.evaluate(
        """() => {
          const hidden = {value: !document.hidden, configurable: true};
          Object.defineProperty(document, "hidden", hidden);
          document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    heard = []
    while (request := await puppet.hears()).get("type") != "front":
        heard.append(request)
    return heard


async def test_a_second_tap_does_nothing_on_what_the_first_brought_up(puppet, new_phone):
    puppet.double_tap_seconds = 600
    phone = await new_phone(SMALL)
    for name, (before, first, after, second) in DOUBLES.items():
        await puppet.open(phone, before, query=f"?{name}")
        await phone.button(first).first.click(position=CORNER)
        await puppet.hears()
        await puppet.say(after, {"type": "toast", "text": "Answered", "is_refusal": False})
        await expect(phone.page.get_by_text("Answered")).to_be_visible()
        await phone.button(second).click(position=CORNER)
        assert await sent_since(puppet, phone) == [], name


async def test_a_double_tap_on_the_way_to_the_shop_buys_nothing(puppet, phone):
    puppet.double_tap_seconds = 600
    await puppet.open(phone, HOME)
    await phone.button("🛍 Shop").click()
    await puppet.hears()
    await puppet.say(*SCENES["shop"].frames)
    await phone.page.get_by_role("button", name="Rooster").click()
    assert await sent_since(puppet, phone) == []


async def test_a_switch_a_menu_and_a_key_are_guarded_too(puppet, phone):
    puppet.double_tap_seconds = 600
    await puppet.open(phone, state("RS RR", "RS RR", **DUEL))
    await phone.button("red Skip").press("Enter")
    await puppet.hears()
    await puppet.say(state("RR", "RR", **DUEL, turn=13))
    await expect(phone.button("red Reverse")).to_be_focused()
    await phone.page.keyboard.press("Enter")
    assert await sent_since(puppet, phone) == []

    await phone.button("Menu").dblclick()
    await phone.page.get_by_role("switch", name="Sound").click()
    await expect(phone.page.get_by_role("switch", name="Sound")).not_to_be_checked()


async def test_ultima_and_whatever_stayed_in_place_are_never_ignored(puppet, phone):
    puppet.double_tap_seconds = 600
    await puppet.open(phone, HOME)
    await phone.button("No teams").click()
    await phone.page.get_by_role("button", name="Play now").click()
    assert await puppet.hears() == {"type": "play", "individual": True}

    await puppet.open(phone, ON_TURN, query="?again")
    await phone.button("Última").dblclick()
    await phone.button("red 2").click(position=CORNER)
    await phone.button("Última").click()
    moves = [request["move"] for request in await sent_since(puppet, phone)]
    assert moves == ["ultima", "ultima", "R2", "ultima"]


async def test_the_guard_passes(puppet, phone):
    puppet.double_tap_seconds = 0.05
    await puppet.open(phone, GUEST)
    await phone.button("Join").click()
    await puppet.hears()
    await puppet.say(JOINED)

    async def starts():
        await phone.button("Start").click()
        return await sent_since(puppet, phone) == [{"type": "start"}]

    assert await eventually(starts)
