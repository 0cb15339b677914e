"""The daily reminder."""

import time

import pytest

from core.progress.periods import DAY, HOUR
from core.progress.reminders import Reminder
from storage import people, reminders
from storage.people import StoredPerson
from tests.support.players import ask, said
from tests.support.watching import block_noticed

REMIND, STOP = said("button-remind"), said("button-stop-reminding")
NONE, KEEP = said("button-no-reminder"), said("button-keep-reminding")
REMINDER = said("reminder")


async def turn_on(person):
    await person.tap(await ask(person, "/challenges"), REMIND)
    return await person.chat.wait_for(button=f"✓ {REMIND}")


async def next_reminder(bot, person):
    """The bot is started afresh, so no reminder depends on its memory."""
    last = person.chat.messages[-1]
    await bot.restart(down_for=DAY, think_seconds=60)
    return await person.chat.wait_for(REMINDER, after=last)


async def reminded(bot):
    """The ids of all whose reminder is on."""
    async with bot.reading() as connection:
        due = await reminders.due(connection, bot.now() + 2 * DAY, 1000)
    return {one.person_id for one in due}


async def store_due(bot, everyone, due_at):
    async with bot.writing() as connection:
        for one in everyone:
            await people.save(connection, StoredPerson(one.id, one.name, one.language, None, True))
            await reminders.save(connection, one.id, Reminder(due_at))


async def test_it_is_opt_in_and_stops_from_the_message_itself(bot, group, friends):
    ana, rui = friends[:2]
    assert not (await ask(rui, "/challenges", to=group)).buttons
    await turn_on(ana)
    assert (await ask(ana, "/challenges")).labels == [f"✓ {REMIND}", NONE]
    reminder = await next_reminder(bot, ana)
    assert await reminded(bot) == {ana.id}
    assert not rui.chat.find(REMINDER)

    await ana.tap(reminder, STOP)
    await ana.chat.wait_for(said("reminder-off"))
    assert not reminder.buttons
    assert not await reminded(bot)


async def test_it_stops_after_three_unanswered_in_a_row(bot, friends):
    ana = friends[0]
    await turn_on(ana)
    await ana.tap(await next_reminder(bot, ana), "Play now")
    await ana.chat.wait_for("Your hand:")
    *earlier, last = [await next_reminder(bot, ana) for _ in range(3)]
    assert [one.labels for one in earlier] == [["Play now", STOP]] * 2
    assert said("reminder-last") in last.text
    assert not await reminded(bot)
    await ana.tap(last, KEEP)
    assert await reminded(bot) == {ana.id}


async def test_its_switch_shows_the_choice_and_a_double_tap_does_not_undo_it(bot, friends):
    ana = friends[0]
    challenges = await turn_on(ana)
    assert ana.chat.messages[-1] is challenges
    await ana.tap(challenges, challenges.buttons[0])
    assert await reminded(bot) == {ana.id}

    assert (await ana.tap(challenges, NONE)).text == said("reminder-off")
    await ana.chat.until(lambda: challenges.labels == [REMIND, f"✓ {NONE}"])
    assert "Achievements" in challenges.text
    assert not await reminded(bot)


async def test_someone_who_has_blocked_the_bot_is_dropped(bot, friends):
    ana, rui = friends[:2]
    await turn_on(ana)
    await turn_on(rui)
    await block_noticed(bot, ana)
    await next_reminder(bot, rui)
    assert await reminded(bot) == {rui.id}


async def test_someone_who_is_banned_is_dropped_and_cannot_ask_again(idle_bot, friends):
    ana, rui, owner = friends[:3]
    await idle_bot.start(owners=str(owner.id))
    await turn_on(ana)
    await turn_on(rui)
    await ask(owner, f"/ban {ana.id}")
    await next_reminder(idle_bot, rui)
    assert await reminded(idle_bot) == {rui.id}
    assert not ana.chat.find(REMINDER)
    assert (await ana.tap(await ask(ana, "/challenges"), REMIND)).text == said("banned")


class TestOnBothDatabases:
    @pytest.fixture
    def bot_database(self, database_url):
        return database_url

    async def test_a_crowd_is_reminded_a_third_of_the_limit_at_a_time(
        self, idle_bot, telegram, monkeypatch
    ):
        monkeypatch.setattr("tgbot.features.reminders.BATCH_SECONDS", HOUR)
        crowd = [telegram.person("Eva", started=True) for _ in range(25)]
        await store_due(idle_bot, crowd, int(time.time()))

        def counts():
            return sorted(len(one.chat.from_bot) for one in crowd)

        for sent in (10, 20, 25):
            await idle_bot.restart()
            await telegram.until(lambda sent=sent: sum(counts()) >= sent)
            await idle_bot.stop()
            assert counts() == [0] * (25 - sent) + [1] * sent


async def test_its_alarm_rings_while_the_bot_runs_and_every_batch_follows(
    idle_bot, telegram, monkeypatch
):
    monkeypatch.setattr("tgbot.features.reminders.BATCH_SECONDS", 0)
    crowd = [telegram.person("Eva", language="es", started=True) for _ in range(12)]
    await store_due(idle_bot, crowd, int(time.time()) + 1)
    await idle_bot.start()
    for one in crowd:
        assert "retos de hoy" in (await one.chat.wait_for(button="Jugar ahora")).text
