from core.progress.shop import Looks
from tests.chat.screens.gallery import every_screen
from tests.chat.screens.stage import Stage, labels, shown
from tests.core.notation import position

stage = Stage()


def test_the_table_shows_the_state_of_play_and_no_hand():
    game = position("R4", ["W4 Y9", "B1 G5", "B2 G6", "B3 G7"], scores=(42, 17))
    table = stage.shared(stage.table(game, "0: W4=B"))
    name, *lines = shown(table).splitlines()
    assert name == "Table 1"
    assert "42 – 17" in lines[0]
    assert lines[1:3] == ["↓ 🅰️ Ana · 1 card ❗", "▶ 🅱️ Rui · 2 cards"]
    assert "On the table: 🌈+4🔷 · blue" in lines
    assert not any(face in table.text for face in ("⭐9", "🔷1", "💚5", "Your hand"))
    assert labels(table)[-1] == "Última"


def test_its_picture_depends_on_the_top_card_the_colour_and_the_direction_alone():
    def picture(top, *hands, **options):
        return stage.shared(stage.table(position(top, hands, **options))).picture

    first = picture("W=R", "R1", "B2")
    assert first == picture("W=R", "G1 G2", "Y3", "Y4", turn=2)
    assert first != picture("W=B", "R1", "B2")
    assert first != picture("W=R", "R1", "B2", direction=-1)


def test_the_busiest_table_still_names_every_seat_and_the_race():
    crowd = Stage(names=["م" * 64] * 10, looks=Looks(badge="🎩"))
    lines = shown(every_screen(crowd)["the busiest table"]).splitlines()
    assert sum(line.startswith(("↓", "▶")) for line in lines) == 9
    assert sum("has not called" in line for line in lines) == 1


def test_the_deals_hash_is_folded_away_under_the_last_moves():
    before, _, folded = every_screen(stage)["table"].text.partition("<blockquote expandable>")
    quote, _, after = folded.partition("</blockquote>")
    assert quote.splitlines()[-1].startswith("<code>")
    assert "<code>" not in before + after
