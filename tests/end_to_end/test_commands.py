"""Every command, in each of its spellings."""

import re

import pytest

from tests.support.players import ask, hand_message, said
from tests.support.tables import open_tables

ALIASES = {
    "hand": "mao",
    "table": "mesa",
    "leave": "sair",
    "end": "terminar",
    "stats": "estatisticas",
    "ranking": "ranking",
    "challenges": "desafios",
    "history": "historico",
    "shop": "loja",
    "help": "ajuda",
    "settings": "config",
    "kick": "expulsar",
    "notify": "avisar",
    "replay": "rever",
    "forget": "esquecer",
    "report": "reportar",
    "privacy": "privacidade",
    "export": "exportar",
    "learn": "aprender",
    "start": "start",
    "rules": "regras",
}


@pytest.mark.parametrize("in_group", [False, True])
async def test_an_alias_in_any_case_and_with_the_bots_name_gets_the_same_reply(
    bot, telegram, group, friends, in_group
):
    ana, name = friends[0], telegram.bot.username
    chat = group if in_group else ana.chat
    now = bot.now()
    bot.now = lambda: now
    for command, alias in ALIASES.items():
        ending = said("rules") if command == "rules" else ""
        first = await ask(ana, f"/{command}", ending, to=chat)
        again = await ask(ana, f"/{alias.title()}@{name.upper()}", ending, to=chat)
        assert (again.text, again.labels) == (first.text, first.labels), command
        assert "know that command" not in first.text


async def test_so_does_play(bot, telegram, group, friends):
    await ask(friends[0], f"/JOGAR@{telegram.bot.username} individual", to=group, button="Join")
    await ask(friends[1], "/Jogar", "Your hand:")


@pytest.mark.menus
async def test_help_and_the_menu_list_the_few_that_suit_the_chat(bot, telegram, group, friends):
    ana = friends[0]
    await telegram.until(lambda: ana.menu() and ana.menu(group))
    for chat, expected in [
        (ana.chat, "play invite quick stats rules settings leave privacy help"),
        (group, "play tournament table stats notify rules settings leave help"),
    ]:
        listed = re.findall(r"^/(\w+) –", (await ask(ana, "/help", to=chat)).text, re.MULTILINE)
        assert listed == list(ana.menu(chat)) == expected.split()


async def test_help_names_a_tables_commands_only_at_a_table(table, telegram, group, friends):
    assert "/kick" in (await ask(friends[0], "/help", "/play –", to=group)).text
    assert "/end" in (await ask(friends[1], "/help", "/play –")).text
    assert "/end" not in (await ask(telegram.person("Zé", started=True), "/help")).text


@pytest.mark.parametrize("in_group", [False, True])
async def test_a_button_does_what_each_of_the_rest_does_when_typed(bot, group, friends, in_group):
    ana = friends[0]
    chat, now = group if in_group else ana.chat, bot.now()
    bot.now = lambda: now
    for parent, children in {
        "/stats": ("challenges", "ranking", "shop", "history"),
        "/privacy": ("export", "forget", "report"),
    }.items():
        screen = await ask(ana, parent, to=chat)
        for command in children:
            typed = await ask(ana, f"/{command}", to=chat)
            await ana.tap(screen, said(f"button-to-{command}"))
            tapped = await chat.wait_for(after=typed)
            assert (tapped.text, tapped.labels) == (typed.text, typed.labels), command


async def test_the_rules_lead_to_the_lesson(bot, friends):
    ana = friends[0]
    await ana.tap(await ask(ana, "/rules", said("rules")), said("button-learn"))
    await ana.chat.wait_for("step 1 of")


async def test_an_unknown_command_says_so_and_suggests_the_nearest(table, telegram, group, friends):
    rui, bot = friends[1], telegram.bot.username
    for typed, meant in {
        "/stat": "stats",
        "/Plya now": "play",
        "/histori": "history",
        "/quit": "leave",
    }.items():
        await ask(rui, typed, said("unknown-nearest", name=meant))
    await ask(rui, f"/jogra@{bot}", said("unknown-nearest", name="play"), to=group)
    # The owners' commands stay unknown to everyone else.
    for typed in ("/xyzzy", "/admin", "/unbann"):
        await ask(rui, typed, said("unknown-command"))


async def test_a_command_that_may_be_another_bots_gets_no_answer(bot, group, friends):
    first = friends[0].say("/stop", to=group)
    friends[0].say("/stat@other_bot", to=group)
    await ask(friends[0], "/help", "/play –", to=group)
    assert not group.find("know that command", after=first)


async def test_start_offers_to_play_now_or_to_add_the_bot_to_a_group(bot, telegram, friends):
    ana = friends[0]
    welcome = await ask(ana, "/start")
    group = telegram.group("New", friends, bot="left")
    ana.follow(welcome.button(said("button-add-to-group")).url, group)
    await group.wait_for("/play")
    await ana.tap(welcome, said("button-play-now"))
    await ana.chat.wait_for("Your hand:")


async def test_play_in_mid_match_brings_the_same_hand_back(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(think_seconds=60)
    text = (await ask(ana, "/play", "Your hand:")).text
    await ask(ana, "/play", "Your hand:")
    assert hand_message(ana).text == text


async def test_play_sent_five_times_deals_once_and_another_kind_is_explained(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start(think_seconds=60)
    for _ in range(5):
        ana.say("/play")
    await ask(ana, "/play individual", said("solo-under-way"))
    assert not ana.chat.find(said("seated-elsewhere"))
    assert len(await open_tables(idle_bot)) == 1


async def test_table_in_the_wrong_group_says_where_to_ask(table, telegram, friends):
    other = telegram.group("Other", friends)
    await ask(friends[1], "/table", said("no-table-but-seated"), to=other)


async def test_what_cannot_be_done_is_explained(bot, group, friends):
    ana = friends[0]
    for text, chat, key in [
        ("/play poker", group, "play-usage"),
        ("/table", group, "no-table"),
        ("/end", group, "no-table"),
        ("/kick", group, "no-table"),
        ("/hand", None, "not-playing"),
        ("/leave", None, "not-playing"),
        ("/kick", None, "no-table"),
        ("/notify", None, "groups-only"),
        ("/replay", None, "no-replay"),
        ("hello", None, "not-understood"),
    ]:
        assert (await ask(ana, text, to=chat)).text == said(key)
    assert (await ask(ana, "/leave", to=group, anonymously=True)).text == said("anonymous")


async def test_an_edited_command_and_another_bots_do_nothing(bot, telegram, friends):
    ana, group = friends[0], telegram.group("Chatty", friends, privacy=False)
    ana.edit(ana.say("hello", to=group), "/play")
    ana.say("/play@another_bot", to=group)
    await ask(ana, "/table", said("no-table"), to=group)
    assert not await open_tables(bot)
