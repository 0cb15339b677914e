"""No label of the app is cut on a 360 px phone, in any language, as a browser measures it."""

import pytest

from tests.page.phone import NARROW
from tests.page.scenes import HOME, SCENES, Scene
from tests.page.worded import worded
from tgbot.locales import LANGUAGES

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Between them, these have every button with words on it.
WITH_LABELS = (
    *("home-full", "lobby-rivals", "remove", "set-up", "hint", "debt", "four", "bluff", "away"),
    *("watching", "watched", "strangers", "menu", "leave", "reactions", "review", "review-moment"),
    *("shop", "ranking", "history", "report-why", "lesson-end"),
)
# After the taps: the words on buttons that reach beyond their button, a box that clips or the
# screen, or that break in the middle. A person's name may be shortened.
CUT = r"""async (taps) => {
  for (const selector of taps) {
    while (!document.querySelector(selector)) await new Promise((then) => setTimeout(then, 2));
    document.querySelector(selector).click();
    await new Promise(requestAnimationFrame);
  }
  const isCut = (text) => {
    const range = new Range();
    range.selectNodeContents(text);
    const ink = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(text.parentElement).fontSize) / 2;
    for (let box = text.parentElement; box && ink.width; box = box.parentElement) {
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const clips = box.matches("button, html") || getComputedStyle(box).overflowX != "visible";
      if (clips && (ink.left < left - 1 || ink.right > right + 1)) return true;
      if (box.matches("button") && (ink.top < top - slack || ink.bottom > bottom + slack))
        return true;
    }
    return range.getClientRects().length > text.data.split(/[\s-]|(?<=\p{sc=Han})/u).length;
  };
  return [...document.querySelectorAll("button, button :not(.name, .name *)")]
    .flatMap((one) => [...one.childNodes])
    .filter((one) => one instanceof Text && /\p{L}/u.test(one.data) && isCut(one))
    .map((one) => one.data);
}"""


async def test_no_label_is_cut_on_a_phone(puppet, new_phone):
    phone, cut = await new_phone(NARROW, device_scale_factor=0.5), set()
    await puppet.open(phone)
    for language in LANGUAGES:
        await puppet.say(puppet.welcome(language))
        scenes = SCENES | {name: Scene(frames) for name, frames in worded(language, HOME).items()}
        for name in WITH_LABELS:
            frames, taps = scenes[name]
            await puppet.play(phone, Scene(frames))
            cut |= {(language, name, label) for label in await phone.page.evaluate(CUT, list(taps))}
    assert sorted(cut) == []

    await puppet.play(phone, SCENES["four"])
    await phone.page.get_by_role("button").last.evaluate("button => button.append('W'.repeat(40))")
    assert "W" * 40 in await phone.page.evaluate(CUT, [])
