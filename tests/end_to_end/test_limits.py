"""The throttle, and the limits on lobbies."""

from tests.support.players import ask, hand_message, open_lobby, said, turn_of
from tests.support.tables import sit_down
from tests.support.watching import MID_ROUND, play
from tgbot.tables import opening


async def test_taps_past_the_limit_are_refused_and_slow_nobody_else(idle_bot, group, friends):
    ana, rui, _, tiago = friends
    await sit_down(idle_bot, group, MID_ROUND, friends, user_per_minute=5)
    flood = [tiago.tap(hand_message(tiago), "Última") for _ in range(200)]
    await play(ana, "🔴1")
    await turn_of(rui)
    answers = [(await tap).text for tap in flood]
    assert answers.count(said("slow-down")) == 195


async def test_commands_past_the_limit_get_one_warning(idle_bot, friends):
    ana, rui, *_ = friends
    await idle_bot.start(user_per_minute=2)
    for _ in range(2):
        await ask(ana, "/help")
    for _ in range(50):
        ana.say("/play")
    await ana.chat.wait_for(said("slow-down"))
    await ask(rui, "/help")
    assert len(ana.chat.from_bot) == 3
    assert await idle_bot.stored_tables() == []


async def test_a_group_has_only_so_many_lobbies(bot, telegram, friends):
    forum, limit = telegram.group("Club", friends, kind="forum"), opening.MAX_LOBBIES_PER_GROUP
    for number in range(limit):
        await ask(friends[0], "/play", to=forum.topic(f"Table {number}"), anonymously=True)
    await ask(friends[0], "/play", said("too-many-lobbies-here", limit=limit), to=forum)


async def test_the_bot_has_only_so_many_lobbies_and_a_deal_makes_room(
    bot, telegram, group, friends, monkeypatch
):
    monkeypatch.setattr(opening, "MAX_LOBBIES", 1)
    ana, rui, *_ = friends
    other, lobby = telegram.group("Other", friends), await open_lobby(group, ana)
    await ask(rui, "/play", said("too-many-lobbies"), to=other)
    await ana.tap(lobby, "Start")
    await open_lobby(other, rui)
