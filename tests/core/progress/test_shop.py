from core.progress.challenges import open_on
from core.progress.shop import FREE, ITEMS, Looks, Slot, looks_of


def test_a_days_challenges_pay_for_the_first_item():
    a_day = sum(challenge.coins for challenge in open_on(0) if not challenge.is_weekly)
    assert min(item.price for item in ITEMS.values() if item.id not in FREE) <= a_day


def test_each_badge_has_its_own_emoji_and_none_is_a_card_or_a_mark_of_the_table():
    badges = [item.emoji for item in ITEMS.values() if item.slot is Slot.BADGE]
    assert len(set(badges) - {None, *"🔴🔷💚⭐🌈🤖❗💤"}) == len(badges)


def test_an_item_that_is_no_longer_sold_is_not_shown():
    assert looks_of(["withdrawn", "fox"]) == Looks(badge="🦊")
