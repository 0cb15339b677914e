"""Screenshots of the live table, to look at.

python -m tests.page.gallery                    makes docs/live-table.webp
python -m tests.page.gallery FOLDER [SCENE...]  every scene, light and dark, at five sizes
"""

import argparse
import asyncio
import io
from itertools import product
from pathlib import Path

from PIL import Image, ImageDraw

from tests.page import phone as phones
from tests.page.phone import Phone, chromium
from tests.page.puppet import puppet_bot
from tests.page.scenes import HOME, SCENES, Scene
from tests.page.worded import worded
from tgbot.locales import LANGUAGES

LEAD = Path(__file__).parents[2] / "docs/live-table.webp"
LEAD_SCENES = (("turn", "dark"), ("race", "light"), ("ten", "dark"), ("won", "light"))
SIZES = ("small", "narrow", "phone", "desktop", "sideways")
GAP, CORNER = 28, 30


async def shoot(browser, names, size, scheme, *, language="en", scale=1):
    phone = await Phone.new(browser, size, device_scale_factor=scale)
    async with puppet_bot() as bot:
        await bot.open(phone, HOME, scheme=scheme, platform="playground", language=language)
        shots = []
        scenes = SCENES | {name: Scene(sent) for name, sent in worded(language, HOME).items()}
        for name in names:
            await bot.play(phone, scenes[name])
            await phone.page.wait_for_timeout(150)
            shots.append(Image.open(io.BytesIO(await phone.page.screenshot())))
        await phone.page.close()
    assert not phone.problems, phone.problems
    return shots


def sheet(shots, columns):
    width, height = shots[0].size
    rows = -(-len(shots) // columns)
    whole = Image.new("RGBA", (columns * (width + GAP) - GAP, rows * (height + GAP) - GAP))
    mask = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, *mask.size), 4 * CORNER * min(width / 585, 1), 255
    )
    for place, shot in enumerate(shots):
        row, column = divmod(place, columns)
        shot.putalpha(mask.resize(shot.size))
        whole.paste(shot, (column * (width + GAP), row * (height + GAP)))
    return whole


async def main(asked):
    async with chromium() as browser:
        if asked.folder is None:
            shots = [
                (await shoot(browser, [name], phones.PHONE, scheme, scale=1.25))[0]
                for name, scheme in LEAD_SCENES
            ]
            sheet(shots, len(shots)).save(LEAD, quality=92)
            return
        asked.folder.mkdir(parents=True, exist_ok=True)
        for name, scheme in product(asked.sizes, asked.schemes):
            size = getattr(phones, name.upper())
            shots = await shoot(browser, asked.scenes, size, scheme, language=asked.language)
            columns = max(2, 2000 // size[0])
            for start in range(0, len(shots), 2 * columns):
                page = sheet(shots[start : start + 2 * columns], columns)
                page.save(asked.folder / f"{name}-{scheme}-{start // (2 * columns) + 1}.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("scenes", nargs="*", default=list(SCENES))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--schemes", nargs="+", choices=phones.THEMES, default=list(phones.THEMES))
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    asyncio.run(main(parser.parse_args()))
