from tgbot.pictures.lettering import fitted, lettering


def test_a_short_label_keeps_its_size():
    assert fitted("Nível", 40, 300) == lettering("Nível", 40)


def test_a_long_label_shrinks_before_it_loses_letters():
    label = "Resultados recientes"
    assert fitted(label, 40, 300) in [lettering(label, size) for size in range(24, 40)]


def test_an_endless_label_is_cut_to_the_width():
    assert 250 < fitted("W" * 100_000, 40, 300).width <= 300


def test_portuguese_and_spanish_letters_are_all_in_the_font():
    letters = "áàâãçéêíñóôõúüÁÀÂÃÇÉÊÍÑÓÔÕÚÜ¿¡ºª"
    missing = lettering("漢", 40).tobytes()
    shapes = {fitted(letter, 40, 100).tobytes() for letter in letters}
    assert len(shapes - {missing}) == len(letters)


def test_what_the_font_lacks_is_left_out():
    assert fitted("🏆 Rei\ndo  jogo\0", 40, 300) == lettering("Rei do jogo", 40)


def test_an_accent_typed_apart_joins_its_letter():
    assert fitted("Ni\u0301vel", 40, 300) == lettering("Nível", 40)
