from core.actions import notation
from core.record import steps
from core.review.review import review
from core.view import view
from tests.core.review.records import with_mistakes
from tests.support.players import said
from tests.support.reviews import keep
from tests.support.watching import MID_ROUND

MATCH = "0123456789ab"


async def answer(page, **request):
    earlier = len(page.all(request["type"]))
    await page.send(match=MATCH, **request)
    return (await page.until(lambda: page.all(request["type"])[earlier:]))[0]


async def test_a_player_gets_their_own_moments_and_a_replay_with_all_hands(idle_bot, app, friends):
    record, (ana, rui, eva, tiago) = with_mistakes(computers=(3,)), friends
    await keep(idle_bot, MATCH, record, [ana, rui, eva, None], kind="invited")
    await idle_bot.start(**app.settings)
    page, own = await app.open(ana), review(record).verdicts[0].moments
    frame = await answer(page, type="review")
    assert [seat["name"] for seat in frame["seats"][:3]] == ["Ana", "Rui", "Eva"]
    assert "turn" not in frame
    for told, moment in zip(frame["moments"], own, strict=True):
        hand = [card.code for card in moment.view.hand]
        assert told["position"]["hands"] == [hand, None, None, None]
    best = {one["move"]: one for one in frame["moments"][0]["tries"]}[notation(own[0].choice.best)]
    assert best["is_good"]
    assert "that's it!" in best["answer"][0]

    last = (await answer(page, type="replay", number=frame["length"]))["positions"][-1]
    end = list(steps(record))[-1].after
    assert last["hands"] == [[card.code for card in view(end, seat).hand] for seat in range(4)]

    onlooker = await app.open(tiago)
    for request in ({"type": "review"}, {"type": "replay", "number": 0}):
        assert await onlooker.refused(match=MATCH, **request) == said("review-not-yours")


async def test_nothing_of_a_match_in_play_can_be_had(seated, app, friends):
    await seated(MID_ROUND)
    page = await app.open(friends[0])
    for request in ({"type": "review"}, {"type": "replay", "number": 0}):
        assert await page.refused(match=page.screen["table"], **request) == said("review-missing")
