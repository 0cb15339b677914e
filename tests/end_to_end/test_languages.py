"""Which language each chat speaks."""

import pytest

from tests.support.players import ask
from tests.support.watching import profile_published
from tgbot.chat.delivery import faults
from tgbot.locales import LANGUAGES, Say
from tgbot.playground.standin import FloodLimits, errors


def words(language, key, **arguments):
    return Say(language).plain(key, **arguments)


def hand_in(language):
    return words(language, "your-hand", cards="")


async def choose_language(person, label, place=None):
    sent = person.say("/settings", to=place)
    settings = await (place or person.chat).wait_for(button="🌐", after=sent)
    await person.tap(settings, "🌐")
    await settings.chat.until(lambda: "Español" in settings.labels)
    await person.tap(settings, label)
    return settings


async def test_a_private_chat_follows_telegrams_language(bot, telegram):
    spoken = {
        "pt": "pt",
        "pt-br": "pt-br",
        "de-CH": "de",
        "zh-hans": "zh-hans",
        "xx": "en",
        None: "en",
    }
    for code, language in spoken.items():
        await ask(telegram.person("Ana", code), "/play", hand_in(language))


async def test_settings_override_telegrams_language_until_it_is_automatic_again(bot, telegram):
    ana = telegram.person("Ana", "pt")
    settings = await choose_language(ana, "Español")
    await bot.restart()
    await ask(ana, "/help", words("es", "command-play"))

    await ana.tap(settings, "Automático")
    await ask(ana, "/help", words("pt", "command-rules"))
    ana.language = "en"
    await ask(ana, "/help", words("en", "command-play"))


async def test_a_hand_changes_language_in_mid_match(bot, friends):
    ana = friends[0]
    await ask(ana, "/play", hand_in("en"))
    await choose_language(ana, "Español")
    hand = await ana.chat.wait_for(hand_in("es"))
    assert hand.labels[-1] == "Última"


async def test_a_group_speaks_its_openers_language_and_each_hand_its_players(bot, group, friends):
    ana, rui = friends[:2]
    ana.language, rui.language = "pt", "es"
    ana.say("/jogar", to=group)
    lobby = await group.wait_for(button=words("pt", "button-start"))
    assert (await rui.tap(lobby, words("pt", "button-join"))).text == words("es", "seated")
    await rui.tap(lobby, words("pt", "button-start"))

    await group.wait_for(words("pt", "on-the-table", card=""))
    await ana.chat.wait_for(hand_in("pt"))
    await rui.chat.wait_for(hand_in("es"))


async def test_a_groups_own_language_beats_its_openers(bot, group, friends):
    ana, rui = friends[:2]
    rui.language = "pt"
    await choose_language(ana, "Español", group)
    rui.say("/jogar", to=group)
    await group.wait_for(button=words("es", "button-start"))
    await ask(ana, "/help", words("en", "command-play"))


@pytest.fixture
async def published(bot, telegram):
    return await profile_published(telegram)


@pytest.mark.menus
async def test_menus_and_descriptions_are_set_per_language(published, group, friends):
    ana = friends[0]
    for code, language, play, notify in [
        ("en", "en", "play", "notify"),
        ("es", "es", "play", "notify"),
        ("pt", "pt", "jogar", "avisar"),
        ("pt-br", "pt", "jogar", "avisar"),
        ("de-CH", "de", "play", "notify"),
        ("zh-hans", "zh-hans", "play", "notify"),
        ("xx", "en", "play", "notify"),
    ]:
        ana.language = code
        assert ana.menu()[play] == words(language, "command-play")
        assert notify not in ana.menu()
        assert notify in ana.menu(group)
        assert published.description(code) == words(language, "bot-description")
    assert published.short_descriptions["es"] == words("es", "bot-about")


async def test_what_is_meant_for_one_person_in_a_group_is_in_their_language(table, group, friends):
    rui = friends[1]
    rui.language = "es"
    for command, expected in [
        ("/stats", words("es", "stats-month-unranked")),
        ("/challenges", "Retos"),
        ("/shop", "Tienda"),
        ("/notify", words("es", "notify-set", name="Rui")),
        ("/notify off", words("es", "notify-off", name="Rui")),
        ("/end 3", words("es", "no-such-table")),
        ("/quick", words("es", "seated-elsewhere")),
        ("/export", words("es", "private-only")),
        ("/learn", words("es", "lesson-elsewhere")),
        ("/invite", words("es", "guests-off")),
        ("/help", words("es", "command-play")),
        ("/kick", words("es", "ask-kick-whom")),
        ("/forget", words("es", "forget-while-seated")),
    ]:
        await ask(rui, command, expected, to=group)


async def test_so_are_the_question_of_forget_and_its_answer(bot, group, friends):
    ana, rui = friends[:2]
    await ask(ana, "/play", to=group, button="Start")
    await choose_language(rui, "Español")
    question = await ask(rui, "/forget", words("es", "ask-forget", name="Rui"), to=group)
    await rui.tap(question, question.buttons[0])
    await group.wait_for(words("es", "forgotten"))


@pytest.mark.menus
async def test_setting_the_menus_holds_up_no_hand_and_draws_no_429(idle_bot, telegram, friends):
    telegram.limits = FloodLimits(overall_per_second=60)
    await idle_bot.start(global_per_second=60)
    await ask(friends[0], "/play", hand_in("en"))
    assert len(telegram.profile.descriptions) < len(LANGUAGES) / 2
    await profile_published(telegram)
    assert telegram.flood_waits == 0


@pytest.mark.menus
async def test_the_menus_sit_out_a_flood_wait(idle_bot, telegram, monkeypatch):
    monkeypatch.setattr(faults, "LONGEST_WAIT_SECONDS", 0)
    telegram.fail_next(errors.too_many_requests(1), "setMyDescription")
    await idle_bot.start()
    profile = await profile_published(telegram)
    assert profile.descriptions.keys() == profile.short_descriptions.keys()
