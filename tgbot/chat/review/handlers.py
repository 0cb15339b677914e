"""Opening a review, and going through it. It is only ever shown in its player's own chat."""

from dataclasses import replace

from core.review.verdicts import Moment
from tgbot.chat.buttons import Invite, OpenReview
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.review import screens
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.features.reviews import Reviewed, Reviews
from tgbot.tables.declined import Declined

_AtAMoment = Tap[screens.Dwell | screens.Try | screens.Reveal]


async def open_review(
    tap: Tap[OpenReview], reviews: Reviews, links: AppLinks, delivery: Delivery
) -> Answer | None:
    if not tap.person.is_reachable:
        await _ask(tap, tap.button.match, reviews)  # Someone who may not have it is told so here.
        return Answer(url=Invite.REVIEW.link(tap.bot_name, tap.button.match))
    await send(tap, tap.button.match, reviews, links, delivery)
    return tap.toast("review-sent") if tap.group else None


async def send(
    request: Request, match_id: str, reviews: Reviews, links: AppLinks, delivery: Delivery
) -> None:
    person = request.person
    reviewed = await _ask(request, match_id, reviews, is_opening=True)
    screen = screens.summary_screen(person.say, reviewed, person.looks.theme, links)
    delivery.send(Address(person.id), screen, ("review", person.id, match_id))


async def show_summary(tap: Tap[screens.Summary], reviews: Reviews, links: AppLinks) -> None:
    tap.require_private()
    reviewed, person = await _ask(tap, tap.button.match, reviews), tap.person
    summary = screens.summary_screen(person.say, reviewed, person.looks.theme, links)
    tap.rewrite(replace(summary, picture=None))  # The message has it already.


async def dwell(tap: Tap[screens.Dwell], reviews: Reviews) -> None:
    reviewed, moment = await _moment(tap, reviews)
    if moment.choice.is_mistake:
        tap.rewrite(screens.question_screen(tap.say, reviewed, moment))
    else:
        tap.rewrite(screens.answer_screen(tap.say, reviewed, moment, None))


async def try_again(tap: Tap[screens.Try], reviews: Reviews) -> None:
    reviewed, moment = await _moment(tap, reviews)
    if tap.button.action not in moment.choice.costs:
        raise Declined("stale-tap")
    tap.rewrite(screens.answer_screen(tap.say, reviewed, moment, tap.button.action))


async def reveal(tap: Tap[screens.Reveal], reviews: Reviews) -> None:
    tap.rewrite(screens.answer_screen(tap.say, *await _moment(tap, reviews), None))


async def _moment(tap: _AtAMoment, reviews: Reviews) -> tuple[Reviewed, Moment]:
    tap.require_private()
    reviewed = await _ask(tap, tap.button.match, reviews)
    moments = reviewed.verdict.moments if reviewed.verdict else ()
    # A later release's master may find other moments in the same match.
    moment = next((one for one in moments if one.choice.number == tap.button.move), None)
    if moment is None:
        raise Declined("stale-tap")
    return reviewed, moment


async def _ask(
    request: Request, match_id: str, reviews: Reviews, *, is_opening: bool = False
) -> Reviewed:
    person = request.person
    async with request.aside():
        return await reviews.of(person.id, match_id, person.say, is_opening=is_opening)
