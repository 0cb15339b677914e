"""Review in the chats, and what /stats says of one's play."""

import asyncio
import re

import pytest

from core.computers import Level
from core.review.review import review, reviewing
from core.rules import ONE_ROUND, HouseRules, each_for_themselves
from core.snapshot import dump_record
from storage.schema import matches
from tests.core.review.records import recorded, with_mistakes
from tests.end_to_end.conftest import on_both_databases
from tests.support.players import ask, said
from tests.support.reviews import keep
from tests.support.tables import finish_match, stored_table
from tgbot.chat.buttons import OpenReview
from tgbot.chat.cards import faces
from tgbot.chat.review.screens import Dwell, Try
from tgbot.features import reviews

MATCH = "0123456789ab"


async def turn(person, message, button):
    """Tap, and wait until the message has changed."""
    before = message.text
    assert not (await person.tap(message, button)).text
    await person.chat.until(lambda: message.text != before)


async def opened(person, match_id=MATCH):
    earlier = await ask(person, "/help")
    assert not (await person.send_data(earlier, OpenReview(match_id).data)).text
    return await person.chat.wait_for("Review", after=earlier)


@pytest.fixture
async def played(idle_bot, group, friends):
    """Ana's verdict on a match of the group's that Tiago did not play in."""
    ana, rui, eva, _ = friends
    record = with_mistakes(computers=(3,))
    await keep(idle_bot, MATCH, record, [ana, rui, eva, None], group=group)
    await idle_bot.start()
    return review(record).verdicts[0]


async def test_each_players_own_result_has_review_and_it_answers_with_a_picture(
    idle_bot, group, friends
):
    ana, rui, *_ = friends
    for person, result in zip(
        (ana, rui), await finish_match(idle_bot, group, [ana, rui, None, None]), strict=True
    ):
        await person.tap(result, "Review")
        summary = await person.chat.wait_for("From a 50% chance", after=result)
        assert summary.photo
        assert bool(re.search(r"\b(won|win)\b", summary.text)) is (person is ana)
    assert not group.find(button="Review")


async def test_it_leads_through_each_mistake_as_it_was_seen_and_then_the_best_move(played, friends):
    ana = friends[0]
    message = await opened(ana)
    summary = message.text
    await turn(ana, message, "Try your 3 mistakes again")
    for number, moment in enumerate(played.mistakes, 1):
        choice = moment.choice
        assert f"Mistake {number} of 3" in message.text
        assert f"You held: {faces(moment.view.hand)}\n" in message.text
        assert "The better move" not in message.text

        def button(action, choice=choice):
            data = Try(MATCH, choice.number, action).data
            return next(one for one in message.buttons if one.data == data)

        await turn(ana, message, button(choice.made))
        assert "there is better" in message.text
        await turn(ana, message, "Try again")
        label = button(choice.best).label
        await turn(ana, message, button(choice.best))
        assert f"{label}: that's it!" in message.text
        assert f"{label}. {said(f'hint-{moment.because.value}')}" in message.text
        await turn(ana, message, "Next")
    assert "Your best move" in message.text
    await turn(ana, message, "Summary")
    assert (message.text, bool(message.photo)) == (summary, True)


async def test_from_a_groups_history_it_goes_to_a_players_own_chat_and_to_nobody_else(
    played, group, friends
):
    ana, *_, tiago = friends
    history = await ask(tiago, "/history", to=group, button="Review 1")
    assert (await tiago.tap(history, "Review 1")).text == said("review-not-yours")
    assert (await ana.tap(history, "Review 1")).text == said("review-sent")
    summary = await ana.chat.wait_for("Review")
    in_the_group = await ana.send_data(history, summary.buttons[0].data)
    assert in_the_group.text == said("stale-tap")
    assert group.messages[-1] is history
    assert not tiago.chat.find("Review")


async def test_someone_whom_the_bot_cannot_write_to_gets_it_by_a_link(played, group, friends):
    ana = friends[0]
    history = await ask(ana, "/history", to=group, button="Review 1")
    ana.block()
    link = (await ana.tap(history, "Review 1")).url
    ana.unblock()
    ana.follow(link)
    assert (await ana.chat.wait_for("From a 50% chance")).photo


async def test_a_match_in_play_has_no_review(table, idle_bot, friends):
    made_up = OpenReview((await stored_table(idle_bot)).id).data
    assert (await friends[0].send_data(table, made_up)).text == said("review-missing")


async def test_a_made_up_button_shows_no_other_players_moment(played, friends):
    rui, moment = friends[1], played.mistakes[0].choice
    message = await opened(rui)
    answer = await rui.send_data(message, Dwell(MATCH, moment.number).data)
    assert answer.text == said("stale-tap")


async def test_a_table_that_cannot_be_judged_gets_its_rounds_and_its_file(idle_bot, friends):
    ana, rui, *_ = friends
    record = recorded(0, [Level.RULE] * 3, each_for_themselves(3), HouseRules(ONE_ROUND))
    await keep(idle_bot, MATCH, record, [ana, rui, None], kind="invited")
    await idle_bot.start()
    message = await opened(ana)
    assert said("review-no-verdict") in message.text
    assert "won round 1" in message.text
    await ana.tap(message, "Replay file")
    assert (await ana.chat.wait_for(".json")).document


async def test_a_pair_that_forfeited_is_not_told_that_the_cards_decided(idle_bot, friends):
    ana, rui, *_ = friends
    record = recorded(0, [Level.RULE] * 4, computers=(0, 2, 3))
    await keep(idle_bot, MATCH, record, [ana, rui, None, None], kind="tournament")
    await idle_bot.start()
    assert said("review-aside") in (await opened(ana)).text


@pytest.mark.parametrize("damage", [{"moves": ["0: pass"]}, {"seed": None}])
async def test_stats_outlive_a_record_that_cannot_be_played_again(idle_bot, friends, damage):
    await keep(idle_bot, MATCH, record := with_mistakes(), friends, kind="invited")
    async with idle_bot.writing() as connection:
        await connection.execute(matches.update().values(record=dump_record(record) | damage))
    await idle_bot.start()
    assert "Good choices" not in (await ask(friends[0], "/stats", "XP")).text


async def test_a_hidden_name_keeps_its_alias_among_strangers(idle_bot, friends):
    ana, rui, *_ = friends
    await keep(idle_bot, MATCH, with_mistakes(), friends, kind="quick")
    await idle_bot.start()
    await rui.tap(await ask(rui, "/ranking", button="Hide"), "Hide")
    message = await opened(ana)
    await turn(ana, message, "Try your 3 mistakes again")
    assert "🎭" in message.text
    assert "Eva" in message.text
    assert "Rui" not in message.text


async def test_a_match_is_worked_out_once_and_each_opening_counts_against_its_asker(
    idle_bot, friends, monkeypatch
):
    worked_out = []
    monkeypatch.setattr(reviews, "REVIEWS_PER_MINUTE", 2)
    monkeypatch.setattr(reviews, "reviewing", lambda one: worked_out.append(one) or reviewing(one))
    await keep(idle_bot, MATCH, with_mistakes(), friends, kind="invited")
    await idle_bot.start()
    await asyncio.gather(*map(opened, friends))
    ana, rui = friends[:2]
    message = await opened(ana)
    refusal = await ana.send_data(message, OpenReview(MATCH).data)
    assert refusal.text == said("review-too-often", limit=2)
    await turn(ana, message, "Try your 3 mistakes again")
    await opened(rui)
    assert len(worked_out) == 1


@on_both_databases
async def test_stats_show_the_record_against_each_level_and_in_private_how_play_has_changed(
    idle_bot, group, friends, monkeypatch
):
    monkeypatch.setattr(reviews, "FORM_SECONDS", 60)
    ana, wins = friends[0], {Level.RULE: 0, Level.MASTER: 0}
    for seed, (own, level) in enumerate([(Level.RANDOM, Level.RULE), (Level.MASTER, Level.MASTER)]):
        record = recorded(seed, (own, *[Level.RULE] * 3), computers=(1, 2, 3))
        wins[level] += review(record).end.winner == 0
        await keep(idle_bot, str(seed), record, [ana, None, None, None], kind="solo", level=level)
    await idle_bot.start()
    text = (await ask(ana, "/stats", "XP")).text
    for name, won in zip(("Simple", "Master"), wins.values(), strict=True):
        assert f"{name} · {won}–{1 - won}" in text
    before, now = map(
        int, re.search(r"last 2 judged matches: .. from (\d+)% to (\d+)%", text).groups()
    )
    assert before < now
    assert "Good choices" not in (await ask(ana, "/stats", "XP", to=group)).text
