"""The page by itself: what it makes of frames, taps, keys and a bad line."""

import pytest
from playwright.async_api import expect

from tests.page.phone import (
    CORNER,
    DESKTOP,
    SIDEWAYS,
    SMALL,
    viewport,
)
from tests.page.scenes import (
    HOME,
    LAUGH,
    LONG_HAND,
    MOVES,
    ON_TURN,
    OWN_TABLE,
    RACE_CLOCK,
    SCENES,
    TO_END,
    Scene,
    event,
    lobby,
    seats,
    state,
)
from tests.support.watching import eventually

pytestmark = pytest.mark.asyncio(loop_scope="session")

REFUSAL = {"type": "toast", "text": "Not now.", "is_refusal": True}

# What sticks out of the window, and each card that has under 24 px square for a thumb.
FLAWS = """() => {
  const out = [...document.querySelectorAll(".table :is(.plate, .count, .panel, .sheet, button)")]
    .filter((node) => {
      const box = node.getBoundingClientRect();
      return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    });
  const isCovered = document.querySelector(".scrim, .results:not([hidden])");
  const small = [...document.querySelectorAll(".held")].filter((card) => {
    const box = card.getBoundingClientRect();
    const isHit = (x, y) => document.elementFromPoint(box.x + x, box.y + y) === card;
    const fits = (x, y) => [0, 23].every((a) => [0, 23].every((b) => isHit(x + a, y + b)));
    return !isCovered && ![2, 4, 6, 10, 14].some((x) => [4, 8, 16].some((y) => fits(x, y)));
  });
  const keys = document.body.innerHTML.match(/\\b(app|move|prompt)-(?!here)\\w+|undefined/g);
  return [...out, ...small].map((node) => node.ariaLabel ?? node.className).concat(keys ?? []);
}"""


def move(text, turn=12):
    return {"table": "t", "turn": turn, "move": text}


async def hears_only(puppet, phone):
    """All that the page sends before it is asked to go home."""
    await phone.button("Home").click()
    heard = []
    while (request := await puppet.hears()) != {"type": "home"}:
        heard.append(request)
    return heard


async def test_every_scene_fits_the_smallest_phone_and_ultima_never_moves(puppet, new_phone):
    phone = await new_phone(SMALL)
    await puppet.open(phone)
    flaws, places = {}, set()
    for name, scene in SCENES.items():
        await puppet.play(phone, scene)
        flaws[name] = await phone.page.evaluate(FLAWS)
        if await phone.button("Última").count():
            places.add(tuple((await phone.button("Última").bounding_box()).values()))
    await phone.page.set_viewport_size(viewport(DESKTOP))
    await puppet.play(phone, SCENES["fullest"])
    flaws["desktop"] = await phone.page.evaluate(FLAWS)
    assert {name: found for name, found in flaws.items() if found} == {}
    assert len(places) == 1


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
async def test_a_choice_shows_all_its_answers_without_scrolling(puppet, new_phone, size):
    phone = await new_phone(size)
    await puppet.open(phone, language="es")
    for name in ("long-bluff", "swap"):
        await puppet.play(phone, SCENES[name])
        await expect(phone.page.locator(".choice button").last).to_be_in_viewport(ratio=0.99)


async def test_on_a_phone_held_sideways_the_prompt_leaves_a_vote_in_sight(puppet, new_phone):
    phone = await new_phone(SIDEWAYS)
    four = {"moves": "accept challenge", "top": "W4", "colour": "G", "debt": 4, "four_by": 3}
    await puppet.open(phone, state(**four, votes=[TO_END]))
    await expect(phone.button("I agree")).to_be_in_viewport(ratio=1)
    vote, prompt = [await phone.page.locator(one).bounding_box() for one in (".vote", ".status")]
    assert vote["x"] + vote["width"] <= prompt["x"]


async def test_the_last_card_of_a_hand_of_sixty_can_be_played(puppet, new_phone):
    phone = await new_phone(SMALL)
    await puppet.open(phone, state(f"{'B1 ' * 59} Y8", "Y8 draw"))
    await expect(phone.page.get_by_role("img", name="Top card")).to_be_in_viewport(ratio=1)
    await expect(phone.button("yellow 8")).to_be_in_viewport()
    await phone.button("yellow 8").click()
    assert await puppet.hears() == move("Y8")


async def test_only_the_moves_that_the_bot_lists_are_made_and_each_asks_what_it_must(puppet, phone):
    # No rule would allow the green Skip, or refuse the red 2.
    await puppet.open(phone, state(moves="GS draw"))
    for label in ("red 2", "Pass", "green Skip", "green Skip", "Draw"):
        await phone.button(label).click(position=CORNER, force=True)
    assert await hears_only(puppet, phone) == [move("GS")]

    await puppet.say(REFUSAL, state(moves="accept challenge", debt=4, four_by=3))
    await expect(phone.page.get_by_text("Not now.")).to_be_visible()
    costs = "Accept: you draw 4. Challenge: Tiago draws 4 if it was a bluff; if not, you draw 6."
    await expect(phone.text(costs)).to_be_visible()
    await phone.button("Challenge").click()
    assert await puppet.hears() == move("challenge")

    await puppet.play(phone, SCENES["bluff"])
    await expect(phone.page.get_by_role("dialog")).to_contain_text("would be a bluff")
    await phone.button("yellow").click()
    assert await puppet.hears() == move("W4=Y")

    await puppet.play(phone, SCENES["swap"])
    await phone.button("Eva 6 cards").click()
    assert await puppet.hears() == move("R7>2")

    await puppet.play(phone, Scene([ON_TURN], (".held:has([aria-label=Wild])",)))
    await puppet.say(state(turn=13, role="away"))
    await expect(phone.page.get_by_role("dialog")).to_be_hidden()
    await phone.button("I'm back").click()
    assert await puppet.hears() == {"type": "back"}

    race = {"races": [{"seat": 2, "clock": RACE_CLOCK}], "ultima": "catch-partner"}
    await puppet.say(state(turn=14, **race))
    await expect(phone.text("Don't press: Eva is your partner")).to_be_visible()
    await phone.button("Última").click()
    assert (await puppet.hears()).items() >= {"move": "ultima", "warned": True}.items()


async def test_leaving_warns_of_a_loss_only_where_it_is_one(puppet, phone):
    await puppet.open(phone)
    for has_stake, words in [(True, "counts as a loss"), (False, "it is no loss")]:
        await puppet.play(phone, SCENES["leave"]._replace(frames=[state(has_stake=has_stake)]))
        await expect(phone.page.get_by_role("dialog")).to_contain_text(words)
    await phone.button("Leave").click()
    assert await puppet.hears() == {"type": "leave"}


async def test_a_move_crosses_a_break_in_the_line_once_and_ultima_not_at_all(puppet, phone):
    await puppet.open(phone, ON_TURN, query="?table=t")
    await phone.button("Draw").click()
    assert await puppet.hears() == move("draw")

    # It never arrived, and so is sent again.
    await puppet.socket.close(code=1012)
    await expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()
    first = await puppet.greet(ON_TURN, ON_TURN)
    assert (first["table"], first["ticket"]) == ("t", "ticket")
    assert await hears_only(puppet, phone) == [move("draw")]

    # This time it arrived, and the line died with no word.
    puppet.answers_pings = False
    await puppet.greet(state(moves="R2 pass", turn=13))
    puppet.answers_pings = True
    await expect(phone.button("Pass")).to_be_enabled()
    assert await hears_only(puppet, phone) == []

    await puppet.socket.close(code=4429)
    await expect(phone.page.get_by_text("Reconnecting…")).to_be_visible()
    await phone.page.evaluate(
        """() => {
          for (const one of [".ultima", ".playable"]) document.querySelector(one).click();
          dispatchEvent(new Event("online"));
        }"""
    )
    await puppet.greet(state(moves="R2 pass", turn=13))
    await expect(phone.page.get_by_text("Reconnecting…")).to_be_hidden()
    assert await hears_only(puppet, phone) == [move("R2", 13)]

    await puppet.socket.close(code=4409)
    await phone.button("Play here").click()
    await puppet.greet()
    await puppet.socket.close(code=4401)
    await expect(phone.page.get_by_role("alert")).to_contain_text("has run out. Play in your chat")
    await phone.button("Back to the chat").click()
    assert await phone.posted("close")


async def test_a_name_is_only_ever_text_in_the_language_that_the_bot_chooses(puppet, phone):
    name = "<img src=x>{ $a }"
    table = state(seats=[seat | {"name": name} for seat in seats(7, 4, 6, 3)])
    home = HOME | {"name": name, "tables": [OWN_TABLE | {"names": [name]}]}
    await puppet.open(phone)
    for frame in (home, lobby(name, name, None, None), table):
        await puppet.play(phone, Scene([frame]))
        await expect(phone.text(name).first).to_be_visible()
        await expect(phone.page.locator("img")).to_have_count(0)

    for language, tag, turn in [
        ("pt", "pt-PT", "É a tua vez"),
        ("pt-br", "pt-BR", "Sua vez"),
        ("es", "es", "Te toca"),
    ]:
        await puppet.say(puppet.welcome(language), ON_TURN)
        await expect(phone.text(turn)).to_be_visible()
        await expect(phone.page.locator("html")).to_have_attribute("lang", tag)
        assert await phone.page.evaluate(FLAWS) == []


async def test_it_is_played_by_keyboard_and_told_to_a_screen_reader(puppet, phone):
    page = phone.page
    await puppet.open(phone, state())
    played = event("played", seat=3, card="W", colour="R")
    await puppet.say(state(moves=MOVES, top="W", events=[played]))
    await expect(page.get_by_role("log").locator("p")).to_have_text(
        ["Tiago played Wild (red)", "Your turn. Top card: Wild (red)"]
    )
    await expect(page.get_by_role("img", name="Eva, partner, 6 cards")).to_be_visible()
    for key, label in [
        ("ArrowRight", "red 2"),
        ("ArrowLeft", "Wild"),
        ("Enter", "red"),
        ("Escape", "Wild"),
        ("ArrowLeft", "red 7"),
    ]:
        await page.keyboard.press(key)
        await expect(phone.button(label)).to_be_focused()
    await page.keyboard.press("Enter")
    assert await puppet.hears() == move("R7")

    await puppet.say(state("R2 B7", "draw", turn=13, events=[played]))
    await expect(phone.button("blue 7")).to_be_focused()
    await expect(page.get_by_role("log").get_by_text("Tiago played")).to_have_count(1)
    await page.keyboard.press("d")
    assert await puppet.hears() == move("draw", 13)
    await page.keyboard.press("u")
    assert (await puppet.hears())["move"] == "ultima"

    await puppet.play(phone, SCENES["leave"])
    await expect(phone.button("Stay")).to_be_focused()

    await puppet.play(phone, SCENES["lost"])
    await expect(phone.button("Menu")).to_be_hidden()
    for _ in range(4):
        await page.keyboard.press("Tab")
    await expect(phone.button("Rematch")).to_be_focused()


async def test_cards_fly_without_delaying_a_move_and_stay_still_on_request(puppet, new_phone):
    phone = await new_phone(motion="no-preference")
    # Every flight stands still at its start, and is counted.
    await phone.page.add_init_script(
        """window.flights = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...how) {
          const flight = animate.apply(this, how);
          if (this.matches(".card")) flights++, flight.pause();
          return flight;
        }"""
    )
    events = [
        event("played", seat=2, card="R8", colour="R"),
        event("drew", 10, seat=3, count=2, why="plus-two"),
        event("drew", 11, seat=0, count=1, why="turn"),
    ]
    await puppet.open(phone, state("B1"), state("R2 B1", "R2 pass", events=events))
    await phone.button("red 2").click(position=CORNER)
    assert await puppet.hears() == move("R2")
    assert await phone.page.evaluate("flights") == 4

    await phone.page.emulate_media(reduced_motion="reduce")
    await puppet.play(phone, Scene([state("B1"), state(LONG_HAND, events=events)]))
    assert await phone.page.evaluate("flights") == 4


async def test_reactions_and_sound_are_switched_in_the_oldest_telegram(puppet, phone):
    page = phone.page
    await puppet.open(phone, ON_TURN, version="6.0")
    await phone.posted("request_theme")
    for label in ("React", "👏 Well played"):
        await phone.button(label).click()
    assert await puppet.hears() == {"type": "react", "emoji": "👏"}
    await puppet.say(LAUGH)
    await expect(page.get_by_role("log")).to_contain_text("Rui: 😂 Ha ha")
    await phone.button("React").click()
    await page.get_by_role("switch", name="Show reactions").click()
    assert await puppet.hears() == {"type": "mute", "muted": True}

    await phone.button("Menu").click()
    await page.get_by_role("switch", name="Sound").check()
    await page.reload()
    await puppet.greet(ON_TURN)

    await page.evaluate("() => { OscillatorNode.prototype.stop = () => { window.rang = true } }")
    await phone.button("Menu").click()
    await expect(page.get_by_role("switch", name="Sound")).to_be_checked()

    async def rings():
        await puppet.say(REFUSAL)
        return await page.evaluate("window.rang")

    assert await eventually(rings)
