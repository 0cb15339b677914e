"""A question's first answer stands, and a late tap is told what it was."""

import asyncio
from copy import copy

import pytest

from tests.support.players import ask, said
from tests.support.tables import finish_match, record_of, stored_table
from tgbot.features.progress import Progress
from tgbot.playground.standin.keyboards import Button


@pytest.fixture
async def question(idle_bot, group, friends):
    """Ana's /forget, after a match."""
    await finish_match(idle_bot, group, [friends[0], None, None, None])
    return await ask(friends[0], "/forget", "?")


async def test_cancel_after_yes_says_that_all_is_erased(question, idle_bot, friends):
    ana, behind, (yes, cancel) = friends[0], copy(question), question.buttons
    await ana.tap(question, yes)
    await ana.chat.wait_for(said("forgotten"))
    for message, button in [(behind, cancel), (question, cancel), (behind, yes)]:
        assert (await ana.tap(message, button)).text == said("forgotten")
        assert not await idle_bot.stored_person(ana)

    await idle_bot.restart()
    assert (await ana.tap(question, cancel)).text == said("forgotten")
    assert question.edits == 1
    assert (await ana.tap(behind, cancel)).text == said("forget-nothing-kept")


async def test_yes_after_cancel_erases_nothing(question, idle_bot, friends):
    ana, behind, (yes, cancel) = friends[0], copy(question), question.buttons
    await ana.tap(question, cancel)
    await ana.chat.wait_for(said("cancelled"))
    for message in (behind, question):
        assert (await ana.tap(message, yes)).text == said("cancelled")
    assert await record_of(idle_bot, ana) == (1, 1)


async def test_yes_does_not_overtake_a_slow_cancel(question, idle_bot, friends, monkeypatch):
    ana, (yes, cancel) = friends[0], question.buttons
    stats, has_begun = Progress.stats, asyncio.Event()

    async def slow_stats(*arguments):
        found = await stats(*arguments)
        has_begun.set()
        await asyncio.sleep(0.3)
        return found

    monkeypatch.setattr(Progress, "stats", slow_stats)
    monkeypatch.setattr("tgbot.chat.updates.limits.LONGEST_HOLD_SECONDS", 0)
    cancelling = ana.tap(copy(question), cancel)
    await has_begun.wait()
    assert (await ana.tap(question, yes)).text == said("cancelled")
    assert (await cancelling).text == said("cancelled")
    assert await record_of(idle_bot, ana) == (1, 1)


async def test_the_cancel_of_a_released_leave_question_is_truthful(table, idle_bot, group, friends):
    table_id = (await stored_table(idle_bot)).id

    async def released_question(person):
        message = await ask(person, "/help", "/play", to=group)
        leave = Button("Leave", f"leave:{table_id}:{person.id}")
        message.keyboard = ((leave, Button("Cancel", f"cancel:{person.id}")),)
        return message

    ana, rui = friends[:2]
    await rui.tap(await released_question(rui), "Cancel")
    await group.wait_for(said("cancelled"))

    question = await released_question(ana)
    behind, (leave, cancel) = copy(question), question.buttons
    await ana.tap(question, leave)
    await group.wait_for(said("has-left", name="Ana"))
    assert (await ana.tap(behind, cancel)).text == said("cancel-too-late")
    assert (await ana.tap(question, cancel)).text.endswith(said("has-left", name="Ana"))
    assert question.edits == 1
