"""Which taps are the second half of a double tap."""

import pytest

from tgbot.chat import double_taps
from tgbot.chat.double_taps import DoubleTaps, Touch

CHAT, ANA, RUI = -1, 1, 2
HAND, DRAWN = [["R7", "draw"], ["hint"]], [["B2", "pass"], ["hint"]]


class Phone:
    """Taps and screens in one chat, on a clock that only the test moves."""

    def __init__(self, seconds=0.4):
        self.now, self.guard = 100.0, DoubleTaps(seconds)

    def monotonic(self):
        return self.now

    def tap(self, data, keyboard, *, after=0.0, message=1, person=ANA):
        self.now += after
        return not self.guard.first_half_of(CHAT, person, Touch(message, data, keyboard))

    def redraw(self, *, after=0.0, taking=0.0):
        self.now += after
        with self.guard.redrawing(CHAT):
            self.now += taking


@pytest.fixture
def phone(monkeypatch):
    monkeypatch.setattr(double_taps, "time", phone := Phone())
    assert phone.tap("draw", HAND)
    return phone


def test_a_button_that_a_tap_brings_up_waits_from_when_it_is_shown(phone):
    phone.redraw(after=0.5, taking=0.5)
    assert not phone.tap("pass", DRAWN, after=0.3)
    assert phone.tap("pass", DRAWN, after=0.2)


def test_it_waits_also_before_telegram_has_answered_the_edit(phone):
    with phone.guard.redrawing(CHAT):
        assert not phone.tap("pass", DRAWN, after=0.2)


def test_the_same_button_counts_once(phone):
    assert not phone.tap("draw", HAND, after=0.3)
    assert phone.tap("draw", HAND, after=0.2)


def test_a_button_that_has_not_moved_works_at_once(phone):
    phone.redraw()
    assert phone.tap("hint", DRAWN)


@pytest.mark.parametrize("keyboard", [[["R7", "draw"]], [["R7"], ["hint"]]])
def test_one_that_has_moved_or_grown_under_the_thumb_does_not(phone, keyboard):
    phone.redraw()
    assert not phone.tap("R7", keyboard)


def test_nor_does_one_in_a_message_that_has_come_or_slid_there(phone):
    phone.redraw()
    assert not phone.tap("hint", HAND, message=2)


def test_taps_that_are_read_together_all_count_while_nothing_has_changed(phone):
    assert phone.tap("join", [["join"]], message=2)


def test_a_later_screen_is_not_the_taps_doing(phone):
    phone.redraw()
    phone.redraw(after=1.5)
    assert phone.tap("pass", DRAWN)


def test_another_person_is_never_held_up(phone):
    phone.redraw()
    assert phone.tap("pass", DRAWN, person=RUI)
    assert not phone.tap("pass", DRAWN)


def test_zero_seconds_turn_the_guard_off():
    phone = Phone(seconds=0)
    assert [phone.tap("draw", HAND), phone.tap("draw", HAND)] == [True, True]


def test_a_message_below_the_one_that_changed_has_not_moved(phone):
    with phone.guard.redrawing(CHAT, message_id=1):
        assert not phone.tap("hint", HAND, message=0)
        assert phone.tap("hint", HAND, message=2)
