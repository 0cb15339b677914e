"""What a hand tells its player: whose turn it is, why they drew, and what a button risks."""

from dataclasses import replace

import pytest

from core.players import Presence
from tests.chat.screens.gallery import every_screen
from tests.chat.screens.stage import Stage, labels, shown, solo, with_players
from tests.core.notation import position
from tgbot.chat.screen import Button
from tgbot.chat.table.screens.hand import warns_of_partner
from tgbot.locales import LANGUAGES
from tgbot.tables.table import close
from tgbot.tables.view import Ending

stage = Stage()
say = stage.say
SAY = say.plain("button-phrases")
APP = Button("Open table", app="https://example.org/app/")
OTHERS = ["B1 G4 R8 Y1", "R9 Y3 G2 BR", "R7 B+2 W4 RS"]


def at(*moves, hand="W Y5 R2 GS B7 R2", top="R7", **options):
    return stage.table(position(top, [hand, *OTHERS], **options), *moves)


def rows(screen):
    return [[button.label for button in row] for row in screen.keyboard]


def test_on_turn_it_has_the_fixed_lines_and_a_button_for_each_move():
    hand = stage.hand(at(scores=(42, 17)))
    lines = shown(hand).splitlines()
    assert lines[:2] == ["Table 1", "Round 1 · Us 42 – 17 Them · to 100"]
    assert {"On the table: 🔴7", "Your hand: 🔴2 🔴2 🔷7 💚⊘ ⭐5 🌈"} <= set(lines)
    assert rows(hand) == [
        ["🌈🔴", "🌈🔷", "🌈💚", "🌈⭐"],
        ["🔴2", "🔷7", "Draw"],
        [SAY],
        ["Última"],
    ]


def test_off_turn_it_names_who_plays_and_has_no_move():
    hand = stage.hand(at(scores=(42, 17)), 1)
    assert "Us 17 – 42 Them" in hand.text
    assert say("their-turn", name="Ana") in hand.text
    assert labels(hand) == [SAY, "Última"]


def test_a_drawn_card_that_fits_is_offered_with_pass():
    hand = stage.hand(at("0: draw", pile="R5"))
    assert say("prompt-drawn", card="🔴5") in hand.text
    assert labels(hand) == ["🔴5", "Pass", SAY, "Última"]


def test_facing_a_four_it_says_what_each_answer_costs():
    hand = stage.hand(at("3: W4=G", turn=3))
    assert say("prompt-four", name="Tiago", debt=4, wrong=6) in hand.text
    assert rows(hand) == [["Accept", "Challenge"], [SAY], ["Última"]]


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

    assert has_hash(solo(at()))
    assert not has_hash(solo(at("0: R2")))
    assert not has_hash(at())


def test_the_hash_lies_below_the_three_lines_that_a_folded_quote_shows():
    for table in (at("3: R7", turn=3), at("0: draw", "0: pass", "1: R8", "2: R9", pile="R5")):
        quote = stage.hand(solo(table)).text.partition("<blockquote expandable>")[2]
        assert "<code>" in quote
        assert "<code>" not in "".join(quote.splitlines()[:3])


def test_house_rules_are_named_until_the_players_first_card():
    rule = say.plain("rule-no-bluffing")
    assert rule in stage.hand(at(no_bluffing=True)).text
    assert rule not in stage.hand(at("0: R2", no_bluffing=True)).text


def test_a_missed_turn_warns_of_the_next_but_not_at_a_four_which_silence_accepts():
    def warns(table):
        return say("prompt-missed") in stage.hand(with_players(table, 0, silent_turns=1)).text

    assert warns(at())
    assert not warns(at("3: W4=G", turn=3))


def test_a_takeover_leads_with_its_reason():
    away = with_players(at(), 0, presence=Presence.AWAY, silent_turns=2)
    assert stage.hand(away).text.startswith(say("nudge-away"))
    paused = with_players(away, 1, 2, 3, presence=Presence.AWAY)
    assert stage.hand(paused).text.startswith(say("nudge-paused"))


def test_it_shows_each_open_vote_and_how_to_agree():
    ana, rui, eva, *_ = stage.ids
    table = replace(at(), end_votes=frozenset({rui}), kick_votes=frozenset({(ana, eva)}))
    assert say("want-to-end", count=1) in stage.hand(table, 3).text
    assert "Votes to remove Eva: 1 of 2. To agree: /kick" in stage.hand(table, 3).text
    assert "Votes to remove you: 1 of 2.\n" in stage.hand(table, 2).text


@pytest.mark.parametrize("ending", [Ending.ENDED, Ending.DESERTED, Ending.UNATTENDED])
def test_a_closing_names_its_table(ending):
    table = close(replace(at(), number=2, title="Card night"), ending)
    assert shown(stage.shared(table)) == f"Table 2\n{say(f'closed-{ending}')}"
    assert shown(stage.hand(table)) == f"Table 2 · Card night\n{say(f'closed-{ending}')}"


def test_no_cards_button_has_a_colour_for_its_face_to_vanish_on():
    assert {button.style for row in stage.hand(at()).keyboard for button in row} == {None}


@pytest.mark.parametrize(
    ("hand", "most"),
    [("R1 R2 R3 R4 R5 R6 R8", 5), ("W W4 R1 R2 R3 R4 R5", 5), ("W R1 B7 G1 G2 G3 G4", 4)],
)
def test_seven_cards_need_few_rows_even_with_hint_and_the_app(hand, most):
    screen = stage.hand(solo(stage.table(position("R7", [hand, *OTHERS]), people=1)), app=(APP,))
    assert len(screen.keyboard) <= most
    assert rows(screen)[-2:] == [["Hint", APP.label], ["Última"]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_adds_more_than_a_row_for_draw(language):
    own = Stage(language)
    app = APP._replace(label=own.say.plain("button-open-table"))
    table = own.table(position("R7", ["W W4 R1 R2 R3 R4 R5", *OTHERS]), people=1)
    assert len(own.hand(solo(table), app=(app,)).keyboard) <= 6


def test_a_long_word_for_draw_gets_a_row_of_its_own():
    portuguese = Stage("pt")
    hand = portuguese.hand(portuguese.table(position("R7", ["R1 R2 R3 R4", *OTHERS])))
    assert rows(hand)[:2] == [["🔴1", "🔴2", "🔴3", "🔴4"], ["Comprar"]]


def test_with_no_teams_there_is_no_us_and_them():
    hand = stage.hand(at(teams=(0, 1, 2, 3), scores=(42, 17, 0, 60)))
    assert shown(hand).startswith("Table 1\nRound 1 · You have 42 · to 100\n")


def test_what_a_computer_did_for_a_seat_is_not_put_down_to_its_player():
    late = with_players(at("0: R2 (auto)", "1: R8"), 0, arrived=2)
    own, rivals = shown(stage.hand(late)), shown(stage.hand(late, 1))
    assert "🤖 (for you) played 🔴2\nRui played 🔴8" in own
    assert say("took-over", name="🤖 Bip") in own
    assert "🤖 (for Ana) played 🔴2\nYou played 🔴8" in rivals
    assert "🤖 (for you) won round 1" in shown(
        stage.hand(at("0: R2 (auto)", hand="R2", target=500))
    )


def test_whoever_is_out_is_told_whether_they_left_or_were_removed():
    left = with_players(at(), 0, presence=Presence.LEFT)
    assert shown(stage.hand(left)) == f"Table 1\n{say('you-left')}"
    removed = with_players(left, 0, put_out_while_away=True)
    assert shown(stage.hand(removed)) == f"Table 1\n{say('you-were-removed-away')}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_partners_hand_reads_as_a_warning(language):
    cast = Stage(language, names=["✋"] * 4)
    race = cast.table(position("R7", ["R2 B7", *OTHERS]), "0: R2")
    warned = [warns_of_partner(shown(cast.hand(race, seat))) for seat in range(4)]
    assert warned == [False, False, True, False]


@pytest.mark.parametrize("name", ["match, in a hand", "match", "match of 10, in a hand"])
def test_a_result_leads_with_the_winner_and_folds_all_but_ones_own_gains(name):
    in_sight, _, folded = every_screen(stage)[name].text.partition("<blockquote expandable>")
    assert in_sight.startswith("<i>Table 1</i>\n🏆")
    assert len(in_sight.splitlines()) <= 13
    assert in_sight.count(" XP") == name.endswith("hand")
    assert "<code>" in folded
    assert "<code>" not in in_sight


def test_someone_whose_seat_won_without_them_is_not_told_that_they_won():
    text = every_screen(stage)["match, for someone away"].text
    assert text.splitlines()[1] == say("match-won-without-you")
