import pytest

from core.cards import DECK, codes
from tests.chat.screens.stage import Stage, shown
from tests.core.notation import position
from tgbot.chat.screen import CAPTION_LIMIT, shown_length
from tgbot.locales import LANGUAGES

stage = Stage()


def blocked(*hands, then=(), stage=stage):
    game = position("R0", hands, discards="", target=500)
    return stage.table(game, *(f"{seat}: draw" for seat in range(len(hands))), *then)


def test_a_blocked_round_says_why_it_ended_and_whose_hands_decided_it():
    table = blocked("B9", "G2 G3", "YS")
    for screen in (stage.shared(table), stage.hand(table, 1)):
        text = shown(screen)
        assert "Round 1 is blocked" in text
        assert "the fewest points in hand win: 5 for Rui, against 9 for Ana" in text
        assert "Eva: ⭐⊘ = 20\n+29 for Rui" in text
        assert "won round" not in text


def test_a_tie_says_that_nobody_scores():
    table = blocked("B5", "G2 G3")
    for screen in (stage.shared(table), stage.hand(table)):
        assert "5 for Ana, against 5 for Rui.\nIt is a tie, so nobody scores." in shown(screen)


@pytest.mark.parametrize(
    ("rival", "line"),
    [("G9", "Round 1 was blocked: +9 for Ana"), ("G5", "Round 1 was blocked, and nobody scored")],
)
def test_the_next_round_starts_with_how_the_last_one_ended(rival, line):
    assert line in shown(stage.hand(blocked("B5", rival, then=["table: deal"])))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hoarded_deck_fits_under_its_picture(language):
    crowd = Stage(language, names=["W" * 64] * 10)
    numbers = [card for card in DECK[1:] if card.is_number]
    hands = [codes(numbers[seat::10]) for seat in range(10)]
    assert shown_length(crowd.shared(blocked(*hands, stage=crowd)).text) <= CAPTION_LIMIT
