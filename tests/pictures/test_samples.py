from io import BytesIO

from PIL import Image

from tgbot.pictures.samples import draw_samples
from tgbot.pictures.themes import THEMES


def test_each_theme_has_a_strip_of_its_own():
    picture = Image.open(BytesIO(draw_samples(dict.fromkeys(THEMES, "Theme"))))
    strips = picture.resize((len(THEMES), 1), Image.Resampling.BOX)
    tones = [strips.getpixel((place, 0)) for place in range(len(THEMES))]
    assert len({tuple(level // 32 for level in tone) for tone in tones}) == len(THEMES)
