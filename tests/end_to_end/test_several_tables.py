"""Up to four tables in one group, and which of them a command is for."""

import pytest

from core.rules import ONE_ROUND
from tests.support.players import ask, deal, hand_message, open_lobby, play_out, said, set_options
from tests.support.tables import open_tables, stored_table
from tests.support.watching import eventually


@pytest.fixture
def others(telegram, group):
    people = [telegram.person(name, started=True) for name in ("Lia", "Bia", "Zé", "Gil")]
    for person in people:
        person.join(group)
    return people


async def test_play_shows_a_lobby_with_a_free_seat_and_otherwise_opens_the_next(
    bot, group, friends, others
):
    await open_lobby(group, *friends[:3])
    again = await ask(others[0], "/play", to=group, button="Join")
    assert again.text.startswith("Table 1\n")
    await friends[3].tap(again, "Join")

    second = await ask(others[0], "/play", to=group, button="Join")
    assert second.text.startswith("Table 2\n")
    assert "Lia" in second.text


async def test_a_fifth_table_is_refused_and_a_freed_number_is_used_again(
    bot, group, friends, others
):
    for person in friends:
        await deal(group, person)
    await ask(others[0], "/play", said("too-many-tables-here", limit=4), to=group)

    await ask(friends[1], "/end", said("closed-ended"), to=group)
    assert (await ask(others[0], "/play", to=group, button="Join")).text.startswith("Table 2\n")


async def test_two_who_send_play_at_once_get_one_lobby(bot, group, friends):
    for person in friends[:2]:
        person.say("/play", to=group)
    await ask(friends[1], "/help", "/stats", to=group)
    await group.wait_for(button="Start")
    assert len(await open_tables(bot)) == 1


async def test_two_tables_play_to_their_own_results_and_rematches(bot, group, friends, others):
    await set_options(friends[0], group, target=ONE_ROUND)
    await deal(group, friends[0])
    await deal(group, others[0])
    assert "Table 2 · Card night" in hand_message(others[0]).text

    first, second = await play_out(friends[0]), await play_out(others[0])
    await friends[0].tap(first, "Rematch")
    await others[0].tap(second, "Rematch")
    seated = {table.number: table.seated for table in await open_tables(bot)}
    assert seated == {1: (friends[0].id,), 2: (others[0].id,)}


async def test_a_command_goes_to_the_askers_table_or_the_one_replied_to(
    bot, group, friends, others
):
    first = await deal(group, friends[0])
    await deal(group, others[0])
    own = await ask(others[0], "/table", "On the table:", to=group)
    assert own.text.startswith("Table 2\n")
    replied_to = await ask(others[0], "/table", "On the table:", to=group, reply_to=first)
    assert replied_to.text.startswith("Table 1\n")


async def test_someone_with_no_table_is_asked_which_and_only_they_can_answer(
    bot, group, friends, others
):
    admin, rui, lia = friends[0], friends[1], others[0]
    await deal(group, rui)
    await deal(group, lia)
    question = await ask(admin, "/end", said("which-table"), to=group)
    assert question.labels == ["Table 1", "Table 2"]
    assert "Table 2: Lia" in question.text
    button = question.button("Table 2")

    await rui.tap(question, button)
    assert len(await open_tables(bot)) == 2
    await admin.tap(question, button)
    assert [table.seated for table in await open_tables(bot)] == [(rui.id,)]


async def test_kick_finds_the_table_of_the_one_it_names(bot, group, friends, others):
    await deal(group, *friends[1:3])
    await deal(group, *others[:2])
    friends[0].say("/kick Bia", to=group)

    async def seated():
        return {table.seated for table in await open_tables(bot)} >= {(others[0].id,)}

    await eventually(seated)
    assert len(await open_tables(bot)) == 2


async def test_tables_keep_their_numbers_through_a_restart(bot, group, friends, others):
    await deal(group, friends[0])
    await deal(group, others[0])
    await ask(friends[0], "/end", said("closed-ended"), to=group)
    await bot.restart()
    assert (await ask(friends[1], "/table", to=group)).text.startswith("Table 2\n")


async def test_a_number_names_a_table_and_a_wrong_one_closes_none(bot, group, friends, others):
    admin = friends[0]
    await deal(group, admin)
    await deal(group, others[0])
    await ask(admin, "/end 3", said("no-such-table"), to=group)
    await ask(admin, "/leave 2", said("no-such-table"), to=group)
    await ask(admin, "/end the other one", said("which-table"), to=group)
    old = await ask(admin, "/help", "/play", to=group)
    await ask(admin, "/end", said("which-table"), to=group, reply_to=old)
    admin.say("/end", to=group, forwarded=True)
    await ask(admin, "/end table 2", said("closed-ended"), to=group)
    assert [table.seated for table in await open_tables(bot)] == [(admin.id,)]


async def test_play_individual_opens_its_own_lobby_or_switches_the_askers(bot, group, friends):
    ana, rui, eva, _ = friends
    await open_lobby(group, ana)
    await ask(rui, "/play individual", "Table 2", to=group, button="In pairs")
    await ask(eva, "/play individual", "Table 2", to=group, button="In pairs")
    await ask(ana, "/play individual", "Table 1", to=group, button="In pairs")
    assert len(await open_tables(bot)) == 2


async def test_a_latecomer_is_offered_a_computers_seat_beside_the_new_lobby(bot, group, friends):
    ana, rui, eva, _ = friends
    await deal(group, ana)
    offer = await ask(rui, "/play", said("latecomer-offer", name="Rui"), to=group)
    assert (await eva.tap(offer, "Table 1")).text == said("not-your-button")
    await rui.tap(offer, "Table 1")
    await rui.chat.wait_for("Your hand:")
    assert (await stored_table(bot)).seated == (ana.id, rui.id)
