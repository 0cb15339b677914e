"""What a hand tells its player: whose turn it is, why they drew, and what a button risks."""

from dataclasses import replace

from core.match import Presence
from tests.core.notation import position
from tests.screens.gallery import every_screen
from tests.screens.stage import Stage, labels, shown, with_players
from tgbot.place import Place

stage = Stage()
say = stage.say
OTHERS = ["B1 G4 R8 Y1", "R9 Y3 G2 BR", "R7 B+2 W4 RS"]


def at(*moves, hand="W Y5 R2 GS B7 R2", top="R7", **options):
    return stage.table(position(top, [hand, *OTHERS], **options), *moves)


def rows(screen):
    return [[button.label for button in row] for row in screen.keyboard]


def test_on_turn_it_has_the_fixed_lines_and_a_button_for_each_move():
    hand = stage.hand(at(scores=(42, 17)))
    lines = shown(hand).splitlines()
    assert lines[0] == "Round 1 · Us 42 – 17 Them · to 100"
    assert {"On the table: 🔴7", "Your hand: 🔴2 🔴2 🔷7 💚⊘ ⭐5 🌈"} <= set(lines)
    assert rows(hand) == [["🔴2", "🔷7"], ["🌈🔴", "🌈🔷", "🌈💚", "🌈⭐"], ["Draw"], ["Última"]]


def test_off_turn_it_names_who_plays_and_has_only_ultima():
    hand = stage.hand(at(scores=(42, 17)), 1)
    assert "Us 17 – 42 Them" in hand.text
    assert say("their-turn", name="Ana") in hand.text
    assert labels(hand) == ["Última"]


def test_a_drawn_card_that_fits_is_offered_with_pass():
    hand = stage.hand(at("0: draw", pile="R5"))
    assert say("prompt-drawn", card="🔴5") in hand.text
    assert labels(hand) == ["🔴5", "Pass", "Última"]


def test_facing_a_four_it_says_what_each_answer_costs():
    hand = stage.hand(at("3: W4=G", turn=3))
    assert say("prompt-four", name="Tiago", debt=4, wrong=6) in hand.text
    assert rows(hand) == [["Accept", "Challenge"], ["Última"]]


def test_it_warns_of_a_bluff_only_when_another_card_fits():
    assert say("prompt-bluff") in stage.hand(at(hand="W4 R1 B2")).text
    assert say("prompt-bluff") not in stage.hand(at(hand="W4 G1 B2")).text


def test_it_warns_of_a_seven_or_a_zero_only_when_they_move_hands():
    def warnings(**options):
        text = stage.hand(at(**options)).text
        return [say(key) in text for key in ("prompt-seven", "prompt-zero")]

    assert warnings(hand="B7 G0", seven_zero=True) == [True, False]
    assert warnings(hand="R0 G1", seven_zero=True) == [False, True]
    assert warnings(hand="R0", seven_zero=True) == [False, False]
    assert warnings(hand="B7 R0") == [False, False]


def test_a_penalty_stays_explained_until_the_player_plays_again():
    debt = ["3: B+2", "0: draw"]
    many_moves = ["1: B1", "2: draw", "2: pass", "3: draw", "3: pass"]
    options = {"top": "B4", "turn": 3, "pile": "G8 Y8 B5 B6"}
    reason = say("move-drew-plus-two", who="you", name="", count=2) + ": 💚8 ⭐8"
    assert reason in stage.hand(at(*debt, *many_moves, **options)).text
    assert reason not in stage.hand(at(*debt, *many_moves, "0: B7", **options)).text
    assert "💚8" not in stage.hand(at(*debt, **options), 1).text


def test_a_card_drawn_by_the_clock_is_explained_at_once():
    drawn = at("0: draw", pile="G5")
    timed_out = with_players(drawn, 0, silent_turns=1)
    assert say("time-ran-out") in stage.hand(timed_out).text
    assert say("time-ran-out") not in stage.hand(timed_out, 2).text
    assert say("time-ran-out") not in stage.hand(drawn).text


def test_in_a_race_each_player_is_told_what_a_press_would_do():
    race = at("0: R2", hand="R2 B7")
    own, rival, partner = (stage.hand(race, seat) for seat in range(3))
    assert say("race-you", penalty=2) in own.text
    assert say("race-rival", name="Ana") in rival.text
    assert say("race-partner", name="Ana", penalty=2) in partner.text
    assert [one.keyboard[-1][0].style for one in (own, rival, partner)] == [
        "danger",
        "danger",
        None,
    ]


def test_someone_who_is_away_has_no_moves_but_a_way_back():
    hand = stage.hand(with_players(at(), 0, presence=Presence.AWAY))
    assert labels(hand) == [say.plain("button-back"), "Última"]


def test_a_rounds_result_shows_the_winning_card_and_what_it_cost():
    hand = shown(stage.hand(at("0: R+2", hand="R+2", pile="G5 G6", target=500), 1))
    assert "Ana played 🔴+2\nYou drew 2 for the +2" in hand
    assert "You: 🔴8 🔷1 💚4 💚5 💚6 ⭐1 = 25" in hand


def test_with_no_group_the_hand_shows_the_deals_hash_until_its_first_card():
    def has_hash(table):
        return "<code>" in stage.hand(table).text

    alone = Place(stage.ids[0])
    assert has_hash(replace(at(), place=alone))
    assert not has_hash(replace(at("0: R2"), place=alone))
    assert not has_hash(at())


def test_a_matchs_winner_is_told_after_its_last_round():
    text = every_screen(stage)["match, in a hand"].text
    assert text.index(say("round-won", who="you", name="", round=1)) < text.index(
        say("match-won-you")
    )
