"""What the expert notices about a move, as named measures. weights.py says what each is worth."""

from collections.abc import Iterator
from math import log

from core.actions import Play
from core.cards import COLOURS, PLUS_TWO, REVERSE, SKIP, WILD_FOUR, Card, Colour
from core.computers.situation import Situation
from core.playable import ROTATING_RANK
from core.rules import ONE_ROUND
from core.turn import DEBTS

Features = Iterator[tuple[str, float]]

# About how many cards it takes to draw one that fits.
_DRAWS_TO_A_FIT = 3


def of_play(now: Situation, play: Play) -> Features:
    card, colour = play.card, play.colour_after
    yield from _card_spent(now, card)
    yield from _points_shed(now, card)
    yield from _hand_left(now, card, colour)
    yield from _table_left(now, card, colour)
    yield from _attack(now, card)
    if card is WILD_FOUR and now.view.four_would_be_bluff:
        yield from _bluff(now)
    if now.view.rules.seven_zero:
        yield from _hands_moved(now, play)


def of_holding_back(now: Situation) -> Features:
    """Drawing, passing or taking a debt, when a card could be played."""
    view = now.view
    draws_on = view.rules.draw_until_fit and not view.debt and view.drawn is None
    yield "holds_back", _DRAWS_TO_A_FIT if draws_on else 1
    yield "holds_back_in_danger", now.danger
    yield "holds_back_near_the_end", now.hope
    yield "takes_debt", view.debt / 2


def of_challenge(now: Situation, accused: int) -> Features:
    """Against taking the four cards."""
    yield "challenges", 1
    yield "challenges_likely_bluff", now.odds.four_is_bluff(accused)
    yield "challenges_short_hand", now.nearness[accused]
    yield "challenges_near_the_end", now.nearness[now.seat]
    yield "challenges_with_partner_close", sum(now.nearness[seat] for seat in now.partners)


def _card_spent(now: Situation, card: Card) -> Features:
    if card.is_wild:
        yield "spends_wild", 1
        yield "spends_four", card is WILD_FOUR
        yield "spends_spare_wild", now.held[None] > 1
    else:
        yield "spends_plus_two", card.rank == PLUS_TWO
        yield "spends_reverse", card.rank == REVERSE
        yield "spends_twin", now.view.hand.count(card) > 1


def _points_shed(now: Situation, card: Card) -> Features:
    if now.view.rules.target == ONE_ROUND:
        return
    points = now.rivalry * card.points / WILD_FOUR.points
    yield "sheds_points", points
    yield "sheds_high_number", card.rank / 9 if card.is_number else 0
    yield "sheds_in_danger", points * now.danger
    yield "sheds_in_great_danger", points * now.danger**2
    yield "sheds_as_rivals_near_target", points * now.danger * now.their_progress
    yield "sheds_as_we_near_target", points * now.danger * now.our_progress


def _hand_left(now: Situation, card: Card, colour: Colour) -> Features:
    followers = now.held[colour] - (not card.is_wild)
    yield "keeps_colour_to_follow", (followers > 0) * now.hope
    yield "keeps_to_long_colour", followers * now.hope
    yield "keeps_wild_for_the_end", (now.held[None] > card.is_wild) * now.hope
    yield "empties_colour", (not card.is_wild and not followers) * now.hope


def _table_left(now: Situation, card: Card, colour: Colour) -> Features:
    """Who could play on this card, each counted by how near they are to going out."""
    odds, nearness = now.odds, now.nearness
    follows = {
        seat: odds.can_follow(seat, colour, card.rank) for seat in (*now.partners, *now.rivals)
    }
    heir = _next_to_play(now, card)
    if heir in now.partners:
        yield "suits_partner_next", follows[heir] * nearness[heir]
    elif heir in now.rivals:
        yield "suits_rival_next", now.rivalry * follows[heir] * nearness[heir]
    yield "suits_partner", sum(follows[seat] * nearness[seat] for seat in now.partners)
    for seat in now.rivals:
        yield "suits_rivals", now.rivalry * follows[seat] * nearness[seat]
        if nearness[seat] == 1:
            yield "suits_rivals_last_card", now.rivalry * follows[seat]
    yield "leaves_common_colour", odds.share_of_colour(colour) * len(COLOURS)
    yield "leaves_common_rank", odds.share_of_rank(card.rank) * 10


def _attack(now: Situation, card: Card) -> Features:
    if not _takes_a_turn_away(now, card):
        return
    victim = now.seat_at(1)
    worth = -now.nearness[victim] if now.is_ours(victim) else now.rivalry * now.nearness[victim]
    yield "stops_rival", worth
    yield "loads_rival", worth * DEBTS.get(card.rank, 0) / 2
    if card.rank == PLUS_TWO and now.is_ours(now.seat_at(2)):
        yield "plus_two_may_come_back", now.odds.holds_plus_two(victim)


def _bluff(now: Situation) -> Features:
    yield "bluffs", 1
    yield "bluffs_a_challenger", now.risk_of_challenge
    yield "bluffs_short_hand", now.nearness[now.seat_at(1)]
    yield "bluffs_with_many_cards", min(2, len(now.view.hand) / 7)


def _hands_moved(now: Situation, play: Play) -> Features:
    before = list(now.view.counts)
    before[now.seat] -= 1
    after = before.copy()
    if play.swap_with is not None:
        after[now.seat], after[play.swap_with] = before[play.swap_with], before[now.seat]
    elif play.card.rank == ROTATING_RANK:
        after = before[-now.view.direction :] + before[: -now.view.direction]
    # By ratio: three cards for one matters as much as nine for three.
    ours = (now.seat, *now.partners)
    yield "trades_for_fewer_cards", sum(log(before[seat] / after[seat]) for seat in ours)


def _takes_a_turn_away(now: Situation, card: Card) -> bool:
    is_duel = len(now.view.teams) == 2
    return card.rank == SKIP or card.rank in DEBTS or (card.rank == REVERSE and is_duel)


def _next_to_play(now: Situation, card: Card) -> int:
    if _takes_a_turn_away(now, card):
        return now.seat_at(2)
    return now.seat_at(-1 if card.rank == REVERSE else 1)
