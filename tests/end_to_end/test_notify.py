"""Who hears of a lobby, and for how long. Ana is the group's admin."""

import pytest

from tests.support.players import ask, open_lobby, said
from tests.support.tables import finish_match
from tgbot.features.notify import MOST_IN_A_ROW
from tgbot.playground.standin.errors import bad_request

pytestmark = pytest.mark.usefixtures("bot")

NEWS = said("notify-lobby", group="Card night")


async def watch(person, group):
    return await ask(person, "/notify", said("notify-set", name=person.name), to=group)


async def open_and_close(group, admin, *, telling=None):
    earlier = telling and telling.chat.find(NEWS)
    await open_lobby(group, admin)
    if telling:
        await telling.chat.wait_for(NEWS, after=earlier)
    await ask(admin, "/end", said("end-agreed"), to=group)


async def times_told(person):
    await ask(person, "/help", "/play")
    return [message.text for message in person.chat.from_bot].count(NEWS)


async def test_lobbies_that_never_start_neither_use_it_up_nor_flood(group, friends):
    ana, rui = friends[:2]
    await watch(rui, group)
    for _ in range(MOST_IN_A_ROW):
        await open_and_close(group, ana, telling=rui)
    await open_and_close(group, ana)
    assert await times_told(rui) == MOST_IN_A_ROW


async def test_it_points_to_a_lobby_that_is_open_and_waits_for_the_next(group, friends):
    ana, rui, eva, _ = friends
    lobby = await open_lobby(group, eva)
    answer = await watch(rui, group)
    assert said("notify-open-now") in answer.text
    assert (await rui.tap(answer, "Join")).text == said("seated")
    await eva.tap(lobby, "Start")
    await ask(ana, "/end", said("closed-ended"), to=group)
    await open_and_close(group, ana, telling=rui)
    assert await times_told(rui) == 1


async def test_it_is_turned_off_by_its_button_or_by_a_word(group, friends):
    ana, rui, eva, _ = friends
    answer = await watch(rui, group)
    assert (await eva.tap(answer, "Turn off")).text == said("not-your-button")
    await rui.tap(answer, "Turn off")
    assert await group.wait_for(said("notify-off", name="Rui")) is answer
    await watch(eva, group)
    await ask(eva, "/notify Stop", said("notify-off", name="Eva"), to=group)
    await ask(eva, "/notify never again", said("notify-usage"), to=group)
    await open_and_close(group, ana)
    assert [await times_told(one) for one in (rui, eva)] == [0, 0]


async def test_nobody_who_is_banned_or_gone_hears_even_if_the_bot_was_not_told(group, friends):
    ana, *others = friends
    for person in others:
        await watch(person, group)
    group.remove(others[0], notify=False)
    group.set_status(others[1], "left", notify=False)
    await open_and_close(group, ana, telling=others[2])
    assert [await times_told(one) for one in others] == [0, 0, 1]


async def test_when_telegram_will_not_say_only_a_known_leaver_is_skipped(telegram, group, friends):
    ana, rui, eva, _ = friends
    for person in (rui, eva):
        await watch(person, group)
    group.remove(rui)
    await ask(ana, "/help", to=group)
    telegram.fail_next(bad_request("CHAT_ADMIN_REQUIRED"), "getChatMember", times=2)
    await open_lobby(group, ana)
    await eva.chat.wait_for(NEWS)
    assert await times_told(rui) == 0


async def test_a_rematch_is_news_only_once_it_has_a_seat(bot, telegram, group, friends):
    lia = telegram.person("Lia", started=True)
    lia.join(group)
    await watch(lia, group)
    await bot.stop()
    results = await finish_match(bot, group, friends)
    await friends[0].tap(results[0], "Rematch")
    assert said("notify-open-now") not in (await watch(lia, group)).text
    assert await times_told(lia) == 0
    await friends[1].tap(await friends[1].chat.wait_for(button="Not now"), "Not now")
    assert (await lia.tap(await lia.chat.wait_for(NEWS), "Join")).text == said("seated")
