"""/learn, and the /start that offers it."""

from random import Random

from core.actions import CALL
from core.lesson import END, STEPS
from tests.support.players import ask, hand_message, move_buttons, said
from tests.support.tables import finish_match, open_tables, record_of
from tgbot.chat.lesson import LeaveLesson, LessonMove
from tgbot.locales import LANGUAGES, Say

SCRIPT = ["🔴8", "🔷3", "Draw", "Pass", "💚+2", "💚⊘", "⭐⇄", "Última"]
SCRIPT += ["⭐6", "Challenge", "🌈+4💚", "Última", "💚1"]
LEAVE, LEARN = said("button-leave-lesson"), said("button-learn")


async def turn(person, lesson, button):
    """Tap it, and wait for the message to change. Returns the toast."""
    before = lesson.buttons
    answer = await person.tap(lesson, button)
    await person.chat.until(lambda: lesson.buttons != before)
    return answer.text


async def follow(person, lesson, labels):
    for label in labels:
        assert not await turn(person, lesson, label)


async def test_a_newcomer_is_led_through_a_round_that_counts_for_one_achievement(bot, friends):
    ana = friends[0]
    welcome = await ask(ana, "/start")
    assert welcome.labels == [LEARN, "Play now", "Invite friends", "Add to a group"]
    await ana.tap(welcome, LEARN)
    lesson = await ana.chat.wait_for("step 1 of")
    assert "▫️ Quick Study" in (await ask(ana, "/challenges")).text
    await follow(ana, lesson, SCRIPT)

    assert "+67 for Ana and 🤖 Zuca" in lesson.text
    assert "🏅 Quick Study" in (await ask(ana, "/challenges")).text
    stats = (await ask(ana, "/stats")).text
    assert stats.startswith("0 XP")
    assert "Ana · 0 🪙" in stats
    assert await record_of(bot, ana) == (0, 0)
    assert not await bot.stored_tables()
    again = await ask(ana, "/start")
    assert again.labels == ["Play now", "Invite friends", "Quick match", "Add to a group"]
    await ana.tap(lesson, "Play now")
    await ana.chat.wait_for("Your hand:")


async def test_someone_who_has_finished_a_match_is_no_newcomer(idle_bot, friends):
    ana = friends[0]
    await finish_match(idle_bot, ana.chat, [ana, None, None, None])
    assert LEARN not in (await ask(ana, "/start")).labels


async def test_another_move_is_put_right_and_costs_nothing(bot, friends):
    ana = friends[0]
    lesson = await ask(ana, "/learn")
    assert await turn(ana, lesson, "Draw") == said("lesson-another-move", move="🔴8")
    assert lesson.labels == ["🔴8", LEAVE]
    await follow(ana, lesson, ["🔴8"])
    assert await turn(ana, lesson, "Última") == said("lesson-no-ultima", move="🔷3")
    assert "step 2 of" in lesson.text


async def test_it_can_be_played_by_the_words_and_labels_of_a_hand(bot, friends):
    ana = friends[0]
    lesson = await ask(ana, "/learn")
    while "won round" not in lesson.text:
        assert not hand_message(ana)
        is_race = "Press Última now" in lesson.text or "has not called" in lesson.text
        await turn(ana, lesson, "Última" if is_race else move_buttons(lesson)[0])
    assert "Quick Study" in lesson.text


async def test_it_can_be_left_and_taken_up_again_and_play_still_deals_at_once(bot, friends):
    ana = friends[0]
    lesson = await ask(ana, "/learn")
    await follow(ana, lesson, [*SCRIPT[:2], LEAVE])
    assert lesson.text == said("lesson-left")
    await follow(ana, lesson, [said("button-resume-lesson")])
    assert "step 3 of" in lesson.text
    await ask(ana, "/play", "Your hand:")
    await follow(ana, lesson, SCRIPT[2:4])
    assert len(await open_tables(bot)) == 1
    assert hand_message(ana) is not lesson


async def test_an_old_or_made_up_button_moves_it_nowhere(bot, friends):
    ana = friends[0]
    lesson = await ask(ana, "/learn")
    first = lesson.button(SCRIPT[0])
    await follow(ana, lesson, SCRIPT[:2])
    made_up = LessonMove(END - 1, STEPS[-1].action), LessonMove(END, CALL), LeaveLesson(-1)
    for data in (first.data, *(press.data for press in made_up), "lesson:2:R99"):
        assert (await ana.send_data(lesson, data)).text == said("stale-tap")
    assert "step 3 of" in lesson.text
    assert LEARN in (await ask(ana, "/start")).labels


async def test_in_a_group_it_leads_to_the_private_chat(bot, group, friends):
    rui = friends[1]
    pointer = await ask(rui, "/learn", to=group)
    rui.follow(pointer.button(LEARN).url)
    assert (await rui.chat.wait_for("step 1 of")).labels == ["🔴8", "Draw", "Última", LEAVE]


async def test_random_taps_reach_the_end_in_every_language(bot, telegram):
    for seed, language in enumerate(LANGUAGES):
        rng, say = Random(seed), Say(language)
        eva = telegram.person("Eva", language=language, started=True)
        lesson, seen = await ask(eva, "/aprender"), []
        while say.plain("achievement-lesson") not in lesson.text:
            has_left = say.plain("button-play-now") in lesson.labels
            live = lesson.buttons
            seen += [] if has_left else live
            if (old := rng.choice(seen)) not in lesson.buttons:
                assert (await eva.tap(lesson, old)).text == say.plain("stale-tap")
            *moves, last = live
            await turn(eva, lesson, last if has_left or rng.random() < 0.1 else rng.choice(moves))
        assert "+67" in lesson.text


async def test_it_goes_on_after_a_kill_with_a_tap_made_meanwhile(new_process, friends):
    ana, process = friends[0], new_process()
    await process.start()
    lesson = await ask(ana, "/learn")
    await follow(ana, lesson, SCRIPT[:6])
    await process.kill()
    ana.tap(lesson, SCRIPT[6])
    await process.start()
    await ana.chat.wait_for("step 8 of")
    await follow(ana, lesson, SCRIPT[7:])
    assert "🏅 Quick Study" in (await ask(ana, "/challenges")).text
