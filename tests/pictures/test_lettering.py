import unicodedata

import pytest
from PIL import ImageFont

from tgbot.pictures import lettering
from tgbot.pictures.lettering import MARKS, Room, fits, fitted

ROOM = Room(40, 300)
ALPHABETS = (
    "áàâãçéêíñóôõúüÁÀÂÃÇÉÊÍÑÓÔÕÚÜ¿¡ºªäößẞœëïĳ«»„“”‘’…№–",
    "ąćęłńśźżŁğıİşŞʻʼ",
    "ăđơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹĐỄỰ",
    "бвгджзийлпфцчшщъыьэюяёЁґєїҐЄЇўқғҳαβγδζωάΩ",
    "等级战绩领奖台鑫淼張陳龍桜さくらカ，。：（）",
)


def ink(stencil):
    return sum(level * count for level, count in enumerate(stencil.histogram()))


@pytest.mark.parametrize("letters", ALPHABETS, ids=lambda letters: letters[0])
def test_each_letter_has_a_shape_of_its_own_and_none_is_the_box_for_a_missing_one(letters):
    faces = (lettering._WORDS, lettering._CHINESE)
    boxes = {lettering._inked([[(face, "क")]], ROOM.size).tobytes() for face in faces}
    assert all(fits(letter, ROOM) for letter in letters)
    assert len({fitted(letter, ROOM).tobytes() for letter in letters} - boxes) == len(letters)


@pytest.mark.parametrize(
    "text", ["प्रिया", "क", "محمد", "שרה", "สมชาย", "민수", "Ana प्रिया", "王龘", "𝐀na", "Ⓐ", "🅰na"]
)
def test_a_text_with_a_letter_that_the_fonts_lack_is_not_drawn_at_all(text):
    assert not fits(text, ROOM)
    with pytest.raises(ValueError, match="caption"):
        fitted(f"{text}!", ROOM)


def test_the_fonts_hold_nothing_that_needs_shaping_or_runs_from_right_to_left():
    for char in map(chr, range(0x3100)):
        is_right_to_left = char.isalpha() and unicodedata.bidirectional(char) in ("R", "AL")
        if is_right_to_left or unicodedata.category(char) in ("Mn", "Mc"):
            assert not fits(f"1{char}", ROOM), hex(ord(char))


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("🏆 Rei\ndo  jogo", "Rei do jogo"),
        ("\u200eP\u2060ass 👩🏽\u200d💻❤\ufe0f🇧🇷", "Pass"),
        ("Ni\u0301vel Nguye\u0302\u0303n", "Nível Nguyễn"),
        ("−1\u00a0234\u202f567", "–1 234 567"),
    ],
)
def test_only_ornaments_are_left_out(text, drawn):
    assert fits(text, ROOM)
    assert fitted(text, ROOM) == fitted(drawn, ROOM)


@pytest.mark.parametrize("name", ["🎉", "🌸 (2)", "J♡hn", "L❤️VE", "Ana★Rita"])
def test_a_symbol_that_spells_a_name_is_no_ornament(name):
    assert not fits(name, ROOM)


def test_a_long_label_shrinks_and_loses_no_letter():
    label = "Последние результаты"
    assert fitted(label, ROOM).width <= ROOM.width
    assert fitted(label, ROOM) in [fitted(label, Room(size, 999)) for size in range(20, 40)]


def test_a_label_too_small_to_read_takes_two_lines_or_does_not_fit():
    label, two_lines = "Закат над рекой Тежу", Room(30, 150, lines=2)
    assert not fits(label, Room(30, 150))
    assert fits(label, two_lines)
    assert fitted(label, two_lines) == fitted("Закат над\nрекой Тежу", two_lines)
    assert not fits("Sonnenuntergangsstimmung", two_lines)


def test_a_mixed_name_has_both_its_scripts():
    parts = ink(fitted("王明", ROOM)) + ink(fitted("Wang", ROOM))
    assert ink(fitted("王明Wang", ROOM)) == pytest.approx(parts, rel=0.01)


def test_no_accent_or_tail_is_clipped():
    stencil = fitted("ỄẲẴỰỵЩ鑫", ROOM)
    _, top, _, bottom = stencil.getbbox()
    assert 0 < top < bottom < stencil.height


def test_each_mark_is_unlike_the_others():
    assert len({fitted(mark, ROOM).tobytes() for mark in MARKS}) == len(MARKS)


def test_only_a_text_that_needs_the_chinese_font_opens_it(monkeypatch):
    opened, truetype = set(), ImageFont.truetype

    def noting(file, *arguments, **options):
        opened.add(file.name)
        return truetype(file, *arguments, **options)

    monkeypatch.setattr(ImageFont, "truetype", noting)
    lettering._font.cache_clear()
    lettering._has.cache_clear()
    assert [fits(text, ROOM) for text in ("Иван 🎉", "प्रिया", "محمد")] == [True, False, False]
    assert opened == {"NotoSans-Bold.ttf"}
