"""A review and its replay, as frames."""

from collections.abc import Sequence

from core.actions import Action, Play, notation
from core.cards import FACES, Cards
from core.review.review import OpenPosition
from core.review.verdicts import Mark, Moment, Verdict
from core.view import View
from tgbot.app import frames
from tgbot.app.scene import event_frame
from tgbot.app.words import move_name
from tgbot.features import review_words as words
from tgbot.features.reviews import Reviewed
from tgbot.locales import Say
from tgbot.locales.names import COMPUTER

EVENTS_SHOWN = 5


def review_frame(say: Say, reviewed: Reviewed) -> frames.Review:
    review, verdict = reviewed.review, reviewed.verdict
    return {
        "type": "review",
        "match": reviewed.match_id,
        "seat": reviewed.seat,
        "seats": [
            {
                "name": name,
                "team": team,
                "played_by": "computer" if name.startswith(COMPUTER) else "person",
            }
            for name, team in zip(reviewed.names, review.end.teams, strict=True)
        ],
        "length": review.length,
        "round_ends": [end.number for end in review.rounds],
        "chances": [(n, round(chance, 3)) for n, chance in verdict.chances] if verdict else [],
        "lines": [line for part in words.summary(say, reviewed) for line in part],
        "moments": [_moment(say, verdict, one) for one in verdict.moments] if verdict else [],
    }


def replay_frame(reviewed: Reviewed, number: int) -> frames.Replay:
    positions = [_opened(one) for one in reviewed.review.page(number)]
    return {"type": "replay", "match": reviewed.match_id, "positions": positions}


def _moment(say: Say, verdict: Verdict, moment: Moment) -> frames.Moment:
    choice, seen = moment.choice, moment.view

    def answer(tried: Action | None) -> list[str]:
        return words.on_a_moment(say, moment, tried, lambda action: move_name(say, seen, action))

    hands = [seen.hand if seat == seen.seat else None for seat in range(len(seen.counts))]
    told = [event_frame(event, 0) for event in moment.history[-EVENTS_SHOWN:]]
    tries = sorted(choice.costs if choice.is_mistake else (), key=_place_in_hand)
    return {
        "title": words.heading(say, verdict, moment),
        "position": _position(choice.number - 1, seen, hands, told),
        "question": say.plain("review-try", move=move_name(say, seen, choice.made)),
        "tries": [
            {
                "move": notation(one),
                "label": move_name(say, seen, one),
                "is_good": moment.mark(one) is not Mark.WORSE,
                "answer": answer(one),
            }
            for one in tries
        ],
        "answer": answer(None),
    }


def _opened(position: OpenPosition) -> frames.Position:
    number, move, events, seen, hands = position
    auto = move.seat if move and move.auto else None
    return _position(number, seen, hands, [event_frame(one, 0, auto) for one in events])


def _position(
    number: int, seen: View, hands: Sequence[Cards | None], events: list[frames.Event]
) -> frames.Position:
    return {
        "number": number,
        "round": seen.round,
        "scores": seen.scores,
        "top": seen.top.code,
        "colour": seen.colour.code,
        "direction": seen.direction,
        "debt": seen.debt,
        "on_turn": None if seen.result or seen.winner is not None else seen.turn,
        "counts": seen.counts,
        "hands": [None if hand is None else [card.code for card in hand] for hand in hands],
        "events": events,
    }


def _place_in_hand(action: Action) -> int:
    return FACES.index(action.card) if isinstance(action, Play) else len(FACES)
