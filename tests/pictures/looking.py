"""Ways to look at a picture as a player would."""

from io import BytesIO

from PIL import Image, ImageChops

from core.cards import Colour

BUBBLE_WIDTH = 300

# Ranges of hue, from 0 to 255, that anyone would call by these names.
HUES = {
    Colour.RED: [*range(8), *range(245, 256)],
    Colour.YELLOW: range(26, 42),
    Colour.GREEN: range(80, 110),
    Colour.BLUE: range(138, 160),
}


def opened(picture):
    return Image.open(BytesIO(picture))


def in_a_bubble(picture):
    image = opened(picture)
    return image.reduce(image.width // BUBBLE_WIDTH)


def changed_pixels(one, other):
    """How many pixels plainly differ at the size of a chat bubble."""
    red, green, blue = ImageChops.difference(in_a_bubble(one), in_a_bubble(other)).split()
    return sum(ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()[48:])


def where_coloured(image, colour):
    """A mask of the pixels that are vividly this colour."""
    hue, saturation, value = image.convert("HSV").split()
    vivid = ImageChops.darker(saturation, value).point(lambda level: 255 * (level > 135))
    return ImageChops.darker(hue.point(lambda level: 255 * (level in HUES[colour])), vivid)


def area(mask):
    return mask.histogram()[255]


def telegram_accepts(picture):
    image = opened(picture)
    image.load()
    return (
        image.format == "JPEG"
        and len(picture) <= 10_000_000
        and image.width + image.height <= 10_000
        and max(image.size) <= 20 * min(image.size)
    )
