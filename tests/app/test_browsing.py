"""Home's figures, and what it leads to: challenges, ranking, shop, history, rules and Report."""

import json
from dataclasses import replace

from sqlalchemy import update

from core.kinds import Kind
from core.options import Options
from core.rules import HouseRules
from storage.progress.boards import set_hidden
from storage.schema import careers
from tests.core.notation import position
from tests.core.review.records import with_mistakes
from tests.support.players import ask, said
from tests.support.reviews import keep
from tests.support.tables import last_card, resume, table_at, table_of
from tgbot.features.progress import Progress

MATCH = "0123456789ab"
BROWSING = [
    *({"type": one} for one in ("challenges", "ranking", "shop", "history", "rules", "plain")),
    *({"type": one, "item": "clover"} for one in ("buy", "wear")),
    {"type": "report", "match": MATCH},
    {"type": "accuse", "ticket": "x"},
    *({"type": one} for one in ("learn", "set-up", "rivals")),
    {"type": "mute", "muted": True},
    {"type": "latecomers", "allowed": False},
    {"type": "hint", "turn": 0},
]


def names_nobody(page, people):
    return not [one for one in people if str(one.id) in json.dumps(page.frames)]


async def test_home_follows_a_match_on_another_page_and_a_new_day_with_no_read_for_a_redraw(
    idle_bot, app, friends, monkeypatch
):
    ana, seats = friends[0], [friends[0], None, None, None]
    reads, career = [], Progress.career
    monkeypatch.setattr(Progress, "career", lambda *asked: reads.append(1) or career(*asked))
    await resume(idle_bot, table_of(ana.chat, last_card(seats)), seats, **app.settings)
    home, table = await app.open(ana, table="home"), await app.open(ana)
    before = await home.progress(level=1, xp_into=0, coins=0)
    for _ in range(3):
        await home.send(type="front", front=True)
        await home.settled()
    assert len(reads) == 1

    await table.play_out()
    gains = await table.until(lambda: table.screen["ending"]["gains"])
    await home.until(lambda: home.screen["progress"] != before)
    after = await home.progress(level=gains["level"], coins=gains["coins"])
    chat = (await ask(ana, "/challenges", "Today")).text
    assert all(f"{one['title']}\n{one['value']}" in chat for one in after["challenges"])
    assert (await home.listed(type="challenges"))["Dealt In"]["mark"] == "🏅"

    today = idle_bot.now()
    idle_bot.now = lambda: today + 86_400
    await home.send(type="front", front=True)
    await home.until(lambda: not any(one["share"] for one in home.screen["progress"]["challenges"]))
    assert len(reads) == 2


async def test_the_shop_sells_once_dresses_and_undresses(idle_bot, app, friends):
    await keep(idle_bot, MATCH, with_mistakes(computers=(3,)), [*friends[:3], None])
    async with idle_bot.writing() as connection:
        await connection.execute(update(careers).values(coins=185))
    await idle_bot.start(**app.settings)
    page = await app.open(friends[0])
    clover = (await page.listed(type="shop"))["Clover"]["send"]

    shop = await page.listed(**clover)
    assert (shop["Ana 🍀"]["value"], shop["Clover"]["is_chosen"]) == ("155 🪙", True)
    assert await page.refused(**clover) == said("purchase-already-owned")
    assert await page.refused(**shop["Crown"]["send"]) == "You don't have enough coins."
    assert not (await page.listed(type="wear", item="crown"))["Crown"]["is_chosen"]

    await page.listed(**shop["Azulejo"]["send"])
    await page.shows(theme="azulejo", name="Ana 🍀")
    await page.progress(coins=5)
    assert "Ana" in await page.listed(**shop["Name only"]["send"])
    assert "Ana 🍀" in await page.listed(**shop["Clover"]["send"])


async def test_the_ranking_has_pages_and_ones_own_row_and_keeps_a_hidden_name(
    idle_bot, app, telegram
):
    people = [telegram.person("Maria", started=True) for _ in range(11)]
    people.append(zed := telegram.person("Zed", started=True))
    for number in range(4):
        seats = [*people[3 * number : 3 * number + 3], None]
        await keep(idle_bot, f"match{number}", with_mistakes(computers=(3,)), seats)
    await idle_bot.start(**app.settings)
    own, newcomer = await app.open(zed), await app.open(telegram.person("Nina"))

    async def both_pages():
        first = await newcomer.listed(type="ranking")
        assert (first["◀ Previous"]["send"], first["You"]["value"]) == (None, "not ranked yet")
        return first | await newcomer.listed(**first["Next ▶"]["send"])

    assert {"Zed", "Maria", "Maria (11)"} <= (await both_pages()).keys()
    shown = await own.listed(**(await own.listed(type="ranking"))["Hide my name"]["send"])
    assert shown["Hide my name"]["is_chosen"]
    assert (shown.get("Zed") or shown["You"])["is_chosen"]
    assert {"Zed", "hidden"} & (await both_pages()).keys() == {"hidden"}
    assert (await own.listed(**shown["Skill"]["send"]))["Skill"]["is_chosen"]
    assert names_nobody(newcomer, people)


async def test_history_has_pages_and_a_match_opens_its_review(idle_bot, app, telegram, friends):
    rival = telegram.person("<b>Rui & Co", started=True)
    seats = [friends[0], rival, friends[2], None]
    for number in range(6):
        kind = "invited" if number else "quick"
        await keep(idle_bot, f"match{number}", with_mistakes(computers=(3,)), seats, kind=kind)
    async with idle_bot.writing() as connection:
        await set_hidden(connection, rival.id, True)
    await idle_bot.start(**app.settings)
    page = await app.open(friends[0])

    newest, older = (await page.listed(type="history")).values()
    assert "<b>Rui & Co" in str(newest["lines"])
    oldest, newer = (await page.listed(**older["send"])).values()
    assert (oldest["title"][:11], newer["title"]) == ("Quick match", "◀ Newer")
    assert "Rui" not in str(oldest)
    await page.send(**oldest["send"])
    assert (await page.until(lambda: page.all("review")))[0]["match"] == "match0"
    assert names_nobody(page, seats[:3])
    assert await (await app.open(friends[1])).listed(type="history") == {}


async def test_the_rules_are_those_of_the_table_on_screen_or_else_ones_own(
    idle_bot, app, group, friends
):
    rules = HouseRules(target=250, no_bluffing=True)
    game = replace(position("R7", ["R1 R2", "R3 R4", "R5 R6", "R8 R9"]), rules=rules)
    table = replace(table_at(group, game, friends), options=Options(rules))
    await resume(idle_bot, table, friends, **app.settings)
    page = await app.open(friends[0])

    there = await page.listed(type="rules")
    assert "250 points" in there["How to play Mau-Mau"]["lines"][0]
    assert "Bluffing" not in there
    await page.send(type="home")
    own = await page.listed(type="rules")
    assert "100 points" in own["How to play Mau-Mau"]["lines"][0]
    chat = (await ask(friends[0], "/rules", "How to play Mau-Mau")).text
    assert "\n\n".join("\n".join([title, *one["lines"]]) for title, one in there.items()) == chat


async def test_a_stranger_is_reported_by_their_alias_and_the_owners_are_told(
    idle_bot, app, friends, olga
):
    ana, rui, eva, _ = friends
    seats = [ana, rui, None, None]
    table = replace(table_of(ana.chat, last_card(seats)), kind=Kind.QUICK, opener=None)
    async with idle_bot.writing() as connection:
        await set_hidden(connection, rui.id, True)
    await resume(idle_bot, table, seats, **app.settings, owners=str(olga.id))
    page = await app.open(ana)
    result = await page.play_out()
    assert result["can_report"]

    whom = await page.listed(type="report", match=result["table"])
    why = await page.listed(**whom[result["seats"][1]["name"]]["send"])
    sent = await page.listed(**why["Behaviour"]["send"])
    assert sent[""]["lines"] == [said("report-sent")]
    assert await page.refused(**why["Behaviour"]["send"]) == said("report-repeated")
    assert f"Rui · {rui.id}" in (await olga.chat.wait_for(f"Ana ({ana.id})")).text
    assert "Rui" not in json.dumps(page.frames)
    assert names_nobody(page, friends)

    outsider = await app.open(eva)
    for request in ({"type": "report", "match": result["table"]}, why["Name"]["send"]):
        assert await outsider.refused(**request) == "That list is out of date."


async def test_each_of_them_takes_from_a_persons_allowance(idle_bot, app, friends):
    await idle_bot.start(**app.settings, user_per_minute=1)
    page = await app.open(friends[0])
    assert {await page.refused(**request) for request in BROWSING} == {said("slow-down")}


async def test_looking_around_stores_nobody(bot, app, telegram):
    page = await app.open(nina := telegram.person("Nina"))
    for kind in ("challenges", "ranking", "shop", "history", "rules"):
        await page.listed(type=kind)
    assert await bot.stored_person(nina) is None
