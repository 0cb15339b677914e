"""Makes docs/screenshot.png: a group's match in `maumau demo`, a few moves in.

python -m tests.playground.picture
"""

import asyncio
import tempfile
from pathlib import Path

from tests.page.phone import chromium
from tests.playground.test_demo import MOVE, click, demo, pane, shows

PICTURE = Path(__file__).parents[2] / "docs/screenshot.png"
PEOPLE = ("Ana", "Rui", "Eva", "Tiago")
FEWEST_MOVES, FEWEST_CHOICES = 4, 4
# Long enough for every chat to show a move, and for its toast to go.
SETTLE_MS = 4000


async def main(folder):
    async with demo(folder) as (_, url), chromium() as browser:
        page = await browser.new_page(viewport={"width": 1600, "height": 860})
        await page.goto(url)
        group = pane(page, "Card night")
        await click(group, "Open a table")
        for name in PEOPLE:
            await group.get_by_role("radio", name=name).check()
            await click(group, "Join")
            await shows(pane(page, name).get_by_text("You have a seat"))
        await click(group, "Start")
        choices, made = page.locator(".keyboard button").filter(has_text=MOVE), 0
        while made < FEWEST_MOVES or await choices.count() < FEWEST_CHOICES:
            await choices.first.click()
            made += 1
            await page.wait_for_timeout(SETTLE_MS)
        await page.mouse.move(0, 0)
        await page.screenshot(path=PICTURE)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
