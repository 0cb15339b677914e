"""/admin, /ban and /unban."""

from datetime import UTC, datetime

import pytest

from core.progress.periods import DAY, HOUR
from storage import admin
from storage.admin import Measure
from tests.end_to_end.test_ranking import names_on
from tests.support.players import ask, hand_message, open_lobby, play_together, said
from tests.support.tables import (
    finish_match,
    last_card,
    open_tables,
    resume,
    sit_down,
    stored_table,
    table_of,
)
from tests.support.watching import MID_ROUND, eventually
from tgbot.chat.admin.screens import Confirm, ForOwners, Propose
from tgbot.chat.updates.routes import BUTTONS
from tgbot.playground.standin import errors

NOON = datetime(2027, 1, 6, 12, tzinfo=UTC).timestamp()


@pytest.fixture
def owned(olga):
    return {"owners": f"{olga.id}"}


async def opened(person, message, label):
    """The message that the button brings."""
    last = person.chat.messages[-1]
    await person.tap(message, label)
    return await person.chat.wait_for("", after=last)


async def take(owner, message, label):
    """Tap it, and say yes twice."""
    question = await opened(owner, message, label)
    yes = question.button("Yes")
    first, second = owner.tap(question, yes), owner.tap(question, yes)
    assert (await first).text == (await second).text
    await owner.chat.until(lambda: question.text.startswith("✅"))
    return question


async def record(owner):
    page = await opened(owner, await ask(owner, "/admin", button="Record"), "Record")
    return [entry.splitlines()[0] for entry in page.text.split("\n\n")[1:]]


async def forget(person):
    await person.tap(await ask(person, "/forget", button="Cancel"), said("button-forget"))


@pytest.mark.menus
async def test_to_anyone_else_they_are_unknown_commands_and_stale_buttons(
    idle_bot, telegram, olga, owned, friends
):
    ana, rui = friends[:2]
    group = telegram.group("With an owner", [olga, ana], privacy=False)
    await idle_bot.start(**owned)
    for command in ("/admin", f"/ban {rui.id}", f"/unban {rui.id}"):
        reply = await ask(ana, command)
        assert reply.text == said("unknown-command")
        olga.say(command, to=group)
    in_group = await ask(olga, "/help", to=group)
    assert group.from_bot == [in_group]

    values = {"span": "day", "person": rui.id, "page": 1, "measure": "ban", "subject": rui.id}
    values |= {"asked_at": int(idle_bot.now()), "days": 1, "report": "1"}
    for press in filter(lambda one: issubclass(one, ForOwners), BUTTONS):
        data = press(*(values[name] for name in press.__match_args__)).data
        assert (await ana.send_data(reply, data)).text == said("stale-tap")
        assert (await olga.send_data(in_group, data)).text == said("stale-tap")

    await telegram.until(lambda: "admin" in olga.menu())
    assert not {"admin", "ban", "unban"} & {*ana.menu(), *olga.menu(group)}
    assert "/ban" in (await ask(olga, "/help")).text
    assert "/ban" not in in_group.text + (await ask(ana, "/help")).text
    assert await record(olga) == []

    await idle_bot.restart()
    await telegram.until(lambda: olga.menu() == ana.menu())
    await ask(olga, "/admin", said("unknown-command"))


class TestOnBothDatabases:
    @pytest.fixture
    def bot_database(self, database_url):
        return database_url

    async def test_a_ban_outlasts_forgetting_and_a_restart(
        self, idle_bot, olga, owned, group, friends
    ):
        ana, rui, *_ = friends
        result, *_ = await finish_match(idle_bot, group, friends, **owned)
        await ask(olga, f"/ban {ana.id}", said("done-ban"))
        await ask(olga, f"/ban {ana.id}", said("already-so"))
        for place in (None, group):
            assert names_on(await ask(rui, "/ranking", "◀", to=place)) == {"Rui", "Eva", "Tiago"}
        assert (await ana.tap(result, "Rematch")).text == said("banned")

        await forget(ana)
        await idle_bot.restart(**owned)
        for place in (None, group):
            assert (await ask(ana, "/play", to=place)).text == said("banned")
        lobby = await open_lobby(group, rui)
        assert (await ana.tap(lobby, "Join")).text == said("banned")

        await ask(olga, f"/unban {ana.id}", said("done-unban"))
        assert (await ana.tap(lobby, "Join")).text == said("seated")
        assert await record(olga) == [f"Unbanned · {ana.id}", f"Banned · {ana.id}"]

    async def test_a_ban_with_a_term_says_why_and_ends_by_itself(
        self, idle_bot, olga, owned, group, friends, monkeypatch
    ):
        monkeypatch.setattr("tgbot.features.admin.LONGEST_ALARM_SECONDS", 0.05)
        ana, rui, *_ = friends
        idle_bot.now = lambda: NOON
        result, *_ = await finish_match(idle_bot, group, friends, **owned)
        terms = "Until Jan 6, 2027, 14:00 UTC\nReason: <b>spam</b> & more"
        await ask(olga, f"/ban {ana.id} 2h <b>spam</b> & more", terms)
        question = await opened(olga, await ask(olga, f"/admin {rui.id}", "Rui"), "Ban")
        await olga.tap(question, "1 day")
        told = "until Jan 6, 2027, 14:00 UTC: “<b>spam</b> & more”"
        assert told in (await ana.tap(result, "Rematch")).text

        await idle_bot.restart(down_for=2 * HOUR, **owned)
        assert names_on(await ask(ana, "/ranking", "◀")) == {"Ana", "Eva", "Tiago"}
        await ask(ana, "/play", "Your hand:")
        await ask(rui, "/play", said("banned-until", until="Jan 7, 2027, 12:00"))

        idle_bot.now = lambda: NOON + DAY

        async def rui_is_ranked():
            return "Rui" in names_on(await ask(ana, "/ranking", "◀"))

        await eventually(rui_is_ranked, within=20)
        await ask(rui, "/play", "Your hand:")
        assert terms in (await opened(olga, await ask(olga, "/admin", "People"), "Record")).text

    async def test_a_replaced_name_stays_replaced(self, idle_bot, olga, owned, group, friends):
        ana, rui, *_ = friends
        await finish_match(idle_bot, group, friends, **owned)
        leaders = await opened(olga, await ask(olga, "/admin", button="People"), "People")
        assert f"Ana · {ana.id}" in leaders.text
        found = await ask(olga, "/admin A", f"Ana · {ana.id}")
        card = await take(olga, await opened(olga, found, "1. Ana"), "Replace name")
        given = card.text.split("\n\n")[1].split(" · ")[0]
        assert given.startswith("Player ")
        assert given in names_on(await ask(rui, "/ranking", "◀"))

        ana.name = "Worse"
        await ask(ana, "/stats", given)
        await forget(ana)
        await idle_bot.restart(**owned)
        await ask(ana, "/stats", given)
        await take(olga, card, "Restore name")
        await ask(ana, "/stats", "Worse")

    async def test_in_maintenance_matches_finish_and_none_begins(
        self, idle_bot, telegram, olga, owned, group, friends
    ):
        await resume(idle_bot, table_of(group, last_card(friends)), friends, **owned)
        lobby = await open_lobby(telegram.group("Early", [olga]), olga)
        await take(olga, await ask(olga, "/admin", button="Record"), "Start maintenance")
        await idle_bot.restart(**owned)
        assert (await olga.tap(lobby, "Start")).text == said("maintenance")
        result, *_ = await play_together(*friends)
        assert (await friends[0].tap(result, "Rematch")).text == said("maintenance")
        for place in (None, group):
            await ask(friends[0], "/play", said("maintenance"), to=place)

        overview = await ask(olga, "/admin", "Maintenance is on")
        assert "Today · people: 4 · matches: 1" in overview.text
        assert "People: 5 · seated: 1 · tables: 1" in overview.text
        by_day = overview.photo
        await olga.tap(overview, "Months")
        await olga.chat.until(lambda: overview.photo != by_day)
        assert "This month · people: 4 · matches: 1" in overview.text
        await take(olga, overview, "Stop maintenance")
        await ask(friends[0], "/play", "Your hand:")
        assert await record(olga) == ["Maintenance stopped", "Maintenance started"]


async def test_a_ban_takes_a_seat_at_once_and_the_rest_play_on(
    idle_bot, olga, owned, group, friends
):
    ana, rui, *_ = friends
    await sit_down(idle_bot, group, MID_ROUND, friends, **owned)
    await ask(olga, f"/ban {rui.id}", said("done-ban"))
    assert rui.id not in (await stored_table(idle_bot)).seated
    await rui.chat.until(lambda: not hand_message(rui))
    assert hand_message(ana)


async def test_a_ban_closes_a_solo_match_and_frees_a_kept_seat(
    idle_bot, olga, owned, group, friends
):
    ana, rui, eva, _ = friends
    result, *_ = await finish_match(idle_bot, group, friends, **owned)
    await ask(rui, "/play", "Your hand:")
    await ask(olga, f"/ban {rui.id}", said("done-ban"))
    await ana.tap(result, "Rematch")
    await ask(olga, f"/ban {eva.id}", said("done-ban"))
    assert not {rui.id, eva.id} & (await stored_table(idle_bot)).everyone


async def test_a_seat_that_outlived_its_ban_goes_at_the_next_start(idle_bot, group, friends):
    async with idle_bot.writing() as connection:
        await admin.ban(connection, friends[1].id)
    await sit_down(idle_bot, group, MID_ROUND, friends)
    await friends[1].chat.wait_for(said("you-were-excused"))


async def test_erasing_a_player_and_closing_their_table(idle_bot, olga, owned, group, friends):
    rui = friends[1]
    await sit_down(idle_bot, group, MID_ROUND, friends, **owned)
    card = await take(olga, await ask(olga, f"/admin {rui.id}", "Rui"), "Erase data")
    assert said("admin-not-stored") in card.text
    await group.until(lambda: "Rui" not in group.find("On the table:").text)

    table_id = (await stored_table(idle_bot)).id
    tables = await opened(olga, await ask(olga, "/admin", button="Tables"), "Tables")
    assert "Ana" in tables.text
    await take(olga, tables, f"✕ {table_id}")
    await group.wait_for(said("closed-ended"))
    assert not await open_tables(idle_bot)
    assert await record(olga) == [f"Table closed · {table_id}", f"Data erased · {rui.id}"]


async def test_someone_erased_in_a_private_match_is_left_no_live_hand(
    idle_bot, telegram, olga, owned, friends
):
    rui = friends[1]
    await sit_down(idle_bot, rui.chat, MID_ROUND, [rui, None, None, None], **owned)
    hand = hand_message(rui)
    held = telegram.fail_next(errors.BAD_GATEWAY, chat=rui.chat, times=1000)
    await take(olga, await ask(olga, f"/admin {rui.id}", "Rui"), "Erase data")
    held.left = 0
    await rui.chat.until(lambda: not hand.buttons)


async def test_someone_banned_is_invited_to_nothing(idle_bot, olga, owned, group, friends):
    ana, rui = friends[:2]
    result, *_ = await finish_match(idle_bot, group, friends, **owned)
    await ask(rui, "/notify", said("notify-set", name="Rui"), to=group)
    await ask(olga, f"/ban {rui.id}", said("done-ban"))
    await ana.tap(result, "Rematch")
    await friends[2].chat.wait_for(said("rematch-open", time="60 s"))
    await ask(rui, "/notify", said("banned"), to=group)
    assert not rui.chat.find(button="Join")


async def test_a_second_ban_changes_the_term_and_keeps_the_reason(idle_bot, olga, owned, friends):
    ana = friends[0]
    await idle_bot.start(**owned)
    await ask(olga, f"/ban {ana.id} 1h spam", "Until")
    await ask(olga, f"/ban {ana.id}", said("done-ban"))
    await idle_bot.restart(down_for=DAY, **owned)
    await ask(ana, "/play", said("banned-because", reason="spam"))


async def test_tables_and_tournaments_are_listed_by_their_groups_and_can_be_closed(
    idle_bot, telegram, olga, owned, friends, monkeypatch
):
    monkeypatch.setattr("tgbot.features.admin_lists.PAGE_SIZE", 1)
    await idle_bot.start(**owned)
    groups = [telegram.group(title, friends) for title in ("Zebras", "<i>Ants & co")]
    for group, organiser in zip(groups, friends, strict=False):
        await ask(organiser, "/tournament", to=group, button="Start")
    await open_lobby(groups[1], friends[2])
    overview = await ask(olga, "/admin", button="Tables")
    assert f"<i>Ants & co ({groups[1].id})" in (await opened(olga, overview, "Tables")).text

    listed = await opened(olga, overview, "Tournaments")
    assert f"Sign-up\nPeople: 1 · organiser: {friends[1].id}" in listed.text
    await olga.tap(listed, "▶")
    await olga.chat.until(lambda: "Zebras" in listed.text)
    await take(olga, listed, "Zebras")
    await groups[0].until(lambda: not groups[0].find(button="Start"))
    await olga.tap(listed, "Refresh")
    await olga.chat.until(lambda: "<i>Ants & co" in listed.text and "▶" not in listed.labels)
    assert (await record(olga))[0].startswith("Tournament closed")


async def test_a_slip_changes_nothing(idle_bot, olga, owned, friends):
    ana = friends[0]
    await idle_bot.start(**owned)
    for argument in ("", "Ana", "-5", "0", "9" * 30, "7d 1", "١٢"):
        await ask(olga, f"/ban {argument}", said("admin-needs-id"))
    for argument in ("1 2", f"{ana.id} 7 days"):
        await ask(olga, f"/ban {argument}", said("ban-bad-term"))
    await ask(olga, f"/ban {olga.id}", said("owner-not-banned"))
    await ask(olga, "/admin <b>%", said("admin-none-found"))

    card = await ask(olga, f"/admin {ana.id}", button="Ban")
    made_up = Confirm(Measure.BAN, str(ana.id), int(idle_bot.now())).data
    assert (await olga.send_data(card, made_up)).text == said("admin-question-over")
    for data in (Propose(Measure.ERASE, "x").data, f"person:{10**30}"):
        assert (await olga.send_data(card, data)).text == said("admin-needs-id")
    assert not (await olga.send_data(card, f"record:{10**30}")).text

    question = await opened(olga, card, "Ban")
    yes = question.button("Yes")
    await olga.tap(question, "Cancel")
    assert (await olga.tap(question, yes)).text == said("cancelled")
    question, later = await opened(olga, card, "Ban"), idle_bot.now() + 3600
    idle_bot.now = lambda: later
    assert (await olga.tap(question, "Yes")).text == said("admin-question-over")
    assert await record(olga) == []
