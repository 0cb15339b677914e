"""Every screen can be used by everyone, and says who is who."""

from pathlib import Path

import pytest

from tests.page.phone import SMALL, THEMES
from tests.page.scenes import SCENES

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = Path(__file__).parents[2] / ".ci/node_modules/axe-core/axe.min.js"
# Between light and dark only the colours change, so the second look is at those alone.
SERIOUS = """async (themes) => {
  const found = [];
  for (const [place, [scheme, theme_params]] of Object.entries(themes).entries()) {
    Telegram.WebView.receiveEvent("theme_changed", {theme_params});
    const only = place ? {runOnly: ["color-contrast"]} : {};
    const {violations} = await axe.run({resultTypes: ["violations"], preload: false, ...only});
    for (const {id, impact, nodes} of violations)
      if (impact == "serious" || impact == "critical")
        found.push(...nodes.map(({target}) => `${scheme}: ${id} at ${target}`));
  }
  return found;
}"""
# What can be read of each name: its letters, less those that are cut off or under an ellipsis.
LEGIBLE = """(within) => [...document.querySelectorAll(`${within} .name`)].map((name) =>
  [...name.children].map((part) => {
    const {fontSize, textOverflow} = getComputedStyle(part);
    const hasEllipsis = part.scrollWidth > part.clientWidth && textOverflow == "ellipsis";
    const edge = part.getBoundingClientRect().right - (hasEllipsis ? parseFloat(fontSize) : -1);
    const range = new Range();
    range.selectNodeContents(part.firstChild);
    while (!range.collapsed && range.getBoundingClientRect().right > edge)
      range.setEnd(part.firstChild, range.endOffset - 1);
    return `${range}`;
  }).join(""))"""
NAMED = {"marias": ".seats", "marias-lobby": ".places", "marias-swap": ".players"}
NAMED |= {"marias-round": ".counted", "review-moment": ".position"}


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core (npm --prefix .ci ci)")
async def test_axe_finds_nothing_serious_on_any_screen_light_or_dark(puppet, new_phone):
    phone = await new_phone(SMALL)
    await puppet.open(phone)
    await phone.posted("request_theme")
    await phone.page.evaluate(AXE.read_text("utf-8"))
    found = {}
    for name, scene in SCENES.items():
        await puppet.play(phone, scene)
        found[name] = await phone.page.evaluate(SERIOUS, THEMES)
    await puppet.socket.close(code=4409)
    await phone.button("Play here").wait_for()
    found["stopped"] = await phone.page.evaluate(SERIOUS, THEMES)
    assert [f"{name}, {fault}" for name in found for fault in found[name]] == []


async def test_namesakes_are_told_apart_on_the_smallest_phone(puppet, new_phone):
    phone = await new_phone(SMALL)
    await puppet.open(phone)
    for scene, within in NAMED.items():
        await puppet.play(phone, SCENES[scene])
        names = await phone.page.evaluate(LEGIBLE, within)
        assert len(set(names)) == len(names) > 1, (scene, names)
        assert any(name.endswith("(2)") for name in names), (scene, names)
