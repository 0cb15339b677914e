import pytest

from core.rules import ONE_ROUND, HouseRules
from tests.chat.screens.stage import shown
from tgbot.chat.guides import rules_screen
from tgbot.features.rules_words import InForce
from tgbot.locales import Say


def rules(turn_seconds=45, individual=False, **house):
    return shown(rules_screen(Say("en"), InForce(HouseRules(**house), turn_seconds, individual)))


@pytest.mark.parametrize(
    ("change", "usual", "instead"),
    [
        ({"target": 500}, "100", "first to 500 points"),
        ({"target": ONE_ROUND}, "100", "One round decides"),
        ({"no_bluffing": True}, "may challenge", "No bluffing"),
        ({"draw_until_fit": True}, "draw one", "draw until a card fits"),
        ({"partner_scores": True}, "opponents' hands.", "and your partner's"),
        ({"individual": True}, "two pairs", "each for themselves"),
        ({"turn_seconds": 600}, "45 s", "10 min a turn"),
        ({"turn_seconds": None}, "runs out", "waits a week"),
    ],
)
def test_what_is_in_force_takes_the_place_of_the_usual(change, usual, instead):
    assert (usual in rules(), instead in rules()) == (True, False)
    assert (usual in rules(**change), instead in rules(**change)) == (False, True)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"stack_fours": True}, "answer a +2 or a +4"),
        ({"seven_zero": True}, "A 7 swaps"),
        ({"individual": None}, "Each for themselves"),
    ],
)
def test_what_is_not_in_force_is_not_mentioned(change, words):
    assert words in rules(**change)
    assert words not in rules()


def test_with_no_teams_nothing_speaks_of_partners():
    text = rules(individual=True, partner_scores=True)
    assert not [word for word in ("partner", "team", "pair") if word in text]
