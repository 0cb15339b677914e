"""No label is cut on a 360 px phone, in any language, as a browser measures it."""

import pytest

from tests.chat.screens.gallery import every_screen_in
from tests.locales.catalogues import catalogue
from tgbot.chat.label_widths import most_in_a_row
from tgbot.locales import LANGUAGES, Say
from tgbot.playground.page.server import serving_page
from tgbot.playground.standin import StandIn

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOST_IN_A_ROW = 8
# Draws the rows with the playground's own keyboard, and returns those that have a cut label.
CUT = """async (rows) => {
  const { Keyboard } = await import("/static/keyboard.js");
  const message = document.getElementById("message").content.firstElementChild.cloneNode(true);
  const keyboard = message.querySelector(".keyboard");
  new Keyboard(keyboard).show(rows.map((row) => row.map((label) => ({ label }))));
  document.querySelector(".messages").replaceChildren(message);
  const buttons = [...keyboard.children];
  const isCut = (button) => button.scrollWidth > button.clientWidth;
  return rows.filter((row) => buttons.splice(0, row.length).some(isCut));
}"""


def rows_in(language):
    """Every screen's, and each label of the catalogue in the fullest row that it could be in."""
    screens = every_screen_in(language).values()
    yield from (tuple(one.label for one in row) for screen in screens for row in screen.keyboard)
    for key, entry in catalogue(language).items():
        if key.startswith(("button-", "item-")):
            values = dict.fromkeys(entry.placeholders, 12) | {"name": "Maria Madalena"}
            label = Say(language).plain(key, **values)
            yield (label,) * max(1, min(most_in_a_row(label), MOST_IN_A_ROW))


async def test_no_label_is_cut_on_a_phone(browser):
    too_long = ("🏠 Regras da casa",) * 3
    rows = [too_long, *sorted({row for language in LANGUAGES for row in rows_in(language)})]
    async with StandIn() as telegram, serving_page(telegram, 0) as url:
        page = await browser.new_page(viewport={"width": 360, "height": 640})
        await page.goto(url)
        await page.wait_for_selector(".messages", state="attached")
        cut = await page.evaluate(CUT, [list(row) for row in rows])
        await page.close()
    assert cut == [list(too_long)]
