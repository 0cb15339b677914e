import asyncio
import json
import re

from core.actions import CallTime
from core.replay import read_replay
from core.rules import ONE_ROUND
from core.tournament.tournament import USUAL_MINUTES
from storage.schema import matches, open_tournaments, results, tournament_places, trophies
from tests.support.players import ask, hand_message, open_lobby, said, set_options
from tests.support.tournaments import (
    live_message,
    pair_up,
    playing,
    rows,
    sign_up,
    start,
    tap_in_turn,
)
from tests.support.watching import block_noticed
from tgbot.chat.tournament.display import GroupMessage, Messages
from tgbot.chat.tournament.screens.buttons import Join


async def hands_arrive(*people):
    for person in people:
        await person.chat.wait_for("Your hand:")


async def stored_as_live(database_url, group):
    """A kill between a send and its record would leave a copy."""
    async with asyncio.timeout(10):
        while (found := await rows(database_url, open_tournaments)) and (  # noqa: ASYNC110
            Messages.model_validate_json(found[0].messages).board.id != live_message(group).id
        ):
            await asyncio.sleep(0.01)


async def test_three_rounds_from_the_sign_up_to_the_podium_with_a_kill_at_each_stage(
    new_process, bot_database, group, friends
):
    ana, rui, eva, tiago = friends
    process = new_process(break_seconds=0.05)

    async def crash():
        await process.kill()
        await process.start()

    await process.start()
    board = await sign_up(group, *friends, rounds=3)
    await pair_up(board, ana, tiago)
    await crash()
    await ana.tap(board, "Start")
    await crash()
    await tap_in_turn(ana, board, "⏸ Pause")
    async with playing(*friends):
        news = await rui.chat.wait_for("In round 2 you meet", within=60)
        assert "Round 1: you" in news.text
        assert "Your place:" in news.text
        await group.wait_for("Standings after round 1")
        assert not group.find("Champions")
        await group.until(lambda: live_message(group))
        await stored_as_live(bot_database, group)
        await crash()
        await tap_in_turn(ana, live_message(group), "▶️ Go on")
        board = await group.wait_for("Champions", within=60)
    await group.until(lambda: live_message(group))
    await stored_as_live(bot_database, group)
    await crash()

    assert group.find("The podium").photo
    assert live_message(group) is board
    winners = (ana, tiago) if "Champions: Ana & Tiago" in board.text else (rui, eva)
    await winners[0].chat.wait_for("You have won the tournament!")
    assert not any(person.chat.find(button="Rematch") for person in friends)
    assert {one.person_id for one in await rows(bot_database, trophies)} == {x.id for x in winners}
    assert len(await rows(bot_database, results)) == 3 * 4


async def test_a_newcomer_signs_up_by_the_start_link_with_the_partner_they_tapped(
    bot, telegram, group, friends
):
    ana, newcomer, outsider = friends[0], telegram.person("Inês"), telegram.person("Nuno")
    newcomer.join(group)
    board = await ask(ana, "/torneio", to=group, button="Join")
    assert (await ana.tap(board, "Join")).text == said("refused-joined-already")
    await ana.tap(board, "🤝 As a pair")
    await group.wait_for(button="🤝 Ana")
    link = (await newcomer.tap(board, "🤝 Ana")).url

    outsider.follow(link)
    await outsider.chat.wait_for(said("not-a-member"))
    newcomer.follow(link)
    await group.wait_for("🤝 Ana & Inês")
    await newcomer.tap(board, "Withdraw")
    await group.wait_for("Partner by draw: Ana")
    assert "Inês" not in board.text
    await ana.chat.wait_for(said("tournament-partner-gone"))


async def test_an_organiser_whom_the_bot_cannot_write_to_is_asked_to_join(bot, telegram, group):
    newcomer = telegram.person("Zé")
    newcomer.join(group)
    await ask(newcomer, "/tournament", said("tournament-tap-join", name="Zé"), to=group)
    board = await group.wait_for("Signed up: 0")
    newcomer.follow((await newcomer.tap(board, "Join")).url)
    await group.wait_for("Signed up: 1")


async def test_joins_and_start_that_wait_in_a_backlog_keep_their_order(bot, group, friends):
    ana, *others = friends
    board = await ask(ana, "/tournament", to=group, button="Join")
    await bot.stop()
    for person in others:
        person.tap(board, "Join")
    started = ana.tap(board, "Start")
    await bot.start()
    assert (await started).text == said("tournament-has-started")
    await hands_arrive(*friends)


async def test_only_the_organiser_and_the_admins_have_its_controls(bot, group, friends):
    ana, rui, eva, _ = friends
    board = await ask(rui, "/tournament", to=group, button="Join")
    for label in ("Start", "⚙️ Set up", "🤖 Add computers"):
        assert (await eva.tap(board, label)).text == said("tournament-organiser-only")
    assert (await rui.tap(board, "Start")).text == said("refused-too-few-to-start", count=4)

    await tap_in_turn(ana, board, "⚙️ Set up", "Cancel the tournament")
    yes = (await group.wait_for(button="Yes, cancel it")).button("Yes, cancel it")
    await ana.tap(board, yes)
    await group.wait_for(said("tournament-cancelled"))
    assert not board.buttons
    await rui.chat.wait_for(said("tournament-sign-up-cancelled"))
    assert (await ana.send_data(board, yes.data)).text == said("tournament-over")


async def test_people_pair_up_while_the_organiser_sets_up(bot, group, friends):
    ana, rui, eva, _ = friends
    board = await ask(ana, "/tournament", to=group, button="Join")
    await tap_in_turn(ana, board, "⚙️ Set up", "🔁 Rounds", "◀ Back", "⏳ Time limit")
    await pair_up(board, rui, eva)
    await group.wait_for("🤝 Rui & Eva")
    await tap_in_turn(ana, board, "15")
    await group.until(lambda: "15 min a round" in board.text and "Done" in board.labels)


async def test_admins_can_keep_opening_one_to_themselves(bot, group, friends):
    ana, rui, *_ = friends
    await set_options(ana, group, organisers=True)
    await ask(rui, "/tournament", said("tournament-admins-only"), to=group)
    await ask(rui, "/tournament", said("tournament-in-groups"))
    board = await ask(ana, "/tournament", to=group, button="Join")

    await set_options(ana, group, no_bluffing=True)
    await group.until(lambda: said("house-rules") in board.text)
    again = await ask(rui, "/tournament", to=group, button="Join")
    await group.until(lambda: [one for one in group.from_bot if "Join" in one.labels] == [again])


async def test_someone_seated_elsewhere_is_told_and_dealt_in_once_free(
    bot, telegram, group, friends
):
    ana, rui, eva, tiago = friends
    lobby = await open_lobby(telegram.group("Elsewhere", [rui]), rui)
    board = await start(group, *friends)
    await rui.chat.wait_for("a computer stands in for you")
    await group.wait_for("A computer stands in for Rui")
    await hands_arrive(ana, eva, tiago)
    assert (await rui.tap(board, "Join")).text == said("seated-elsewhere")

    await rui.tap(lobby, "Stand up")
    await hands_arrive(rui)
    assert "Tournament 1/3 · ⏳ 10 min · Card night" in hand_message(rui).text
    await group.until(lambda: "stands in" not in board.text)


async def test_someone_who_cannot_be_reached_is_named_in_the_group_and_can_come_back(
    bot, group, friends
):
    ana, rui, *_ = friends
    board = await sign_up(group, *friends)
    await block_noticed(bot, rui)
    await ana.tap(board, "Start")
    await group.wait_for("A computer stands in for Rui")
    link = (await rui.tap(board, "Join")).url
    rui.unblock()
    rui.follow(link)
    await hands_arrive(rui)


async def test_withdrawing_from_one_that_has_started_asks_first(bot, group, friends):
    rui = friends[1]
    board = await start(group, *friends)
    assert await tap_in_turn(rui, board, "⏸ Pause") == said("tournament-organiser-only")
    await rui.chat.wait_for("Your hand:")
    await ask(rui, "/end", said("tournament-no-votes"))
    assert (await rui.tap(board, "Withdraw")).text == said("tournament-confirm-in-private")
    await rui.tap(await rui.chat.wait_for("Withdraw for good?"), "Yes, withdraw")
    await rui.chat.wait_for(said("tournament-you-withdrew"))
    await rui.chat.until(lambda: not hand_message(rui) and not rui.chat.find("for good?"))


async def test_commands_for_a_table_mean_the_tournament_unless_they_point_to_one(
    bot, telegram, group, friends
):
    ana, nuno = friends[0], telegram.person("Nuno", started=True)
    nuno.join(group)
    await start(group, *friends)
    await ask(nuno, "/table", "Tournament: round 1", to=group)
    lobby = await open_lobby(group, nuno)
    await ask(ana, "/end", said("tournament-not-a-table"), to=group)
    assert "Start" in lobby.labels
    ana.say("/end", to=group, reply_to=lobby)
    await group.until(lambda: not group.find(button="Start"))


async def test_leaving_is_no_loss_before_a_move_and_with_no_seat_offers_to_withdraw(
    bot, group, friends
):
    rui = friends[1]
    await start(group, *friends)
    await hands_arrive(rui)
    question = await ask(rui, "/leave", said("tournament-ask-leave-free", name="Rui"), to=group)
    await rui.tap(question, "Leave")
    for command in ("/table", "/hand"):
        await ask(rui, command, "In round 1 you meet")
    await ask(rui, "/leave", said("tournament-confirm-in-private"), to=group)
    await rui.chat.wait_for("Withdraw for good?")


async def test_the_organiser_removes_a_pair_and_they_are_told(bot, group, friends):
    ana, rui, eva, tiago = friends
    board = await sign_up(group, *friends, rounds=1)
    await pair_up(board, rui, eva)
    await tap_in_turn(ana, board, "Start")
    await hands_arrive(eva)
    await tap_in_turn(ana, board, "⚙️ Manage", "✖ Rui & Eva", "Yes, remove them")
    removal = await eva.chat.wait_for(said("tournament-you-were-removed"))
    await eva.chat.until(lambda: not hand_message(eva))
    async with playing(ana, tiago):
        assert await eva.chat.wait_for("Your place:", within=60) is not removal


async def test_a_changed_opponent_and_an_early_end_come_as_new_messages_with_the_reason(
    bot, group, friends
):
    ana, rui, eva, tiago = friends
    board = await sign_up(group, *friends, rounds=2)
    await pair_up(board, rui, eva)
    await tap_in_turn(ana, board, "Start", "⏸ Pause")
    async with playing(*friends):
        has_won = "you beat" in (await tiago.chat.wait_for("In round 2 you meet", within=60)).text
    winner, first, second = (tiago, rui, eva) if has_won else (rui, ana, tiago)
    before = await winner.chat.wait_for("In round 2 you meet", within=60)

    first.leave(group)
    changed = await winner.chat.wait_for(f"Your round 2 has changed.\nWithdrawn: {first.name}.")
    assert changed is not before
    second.leave(group)
    why = said("tournament-too-few-left", round=1, rounds=2)
    assert await winner.chat.wait_for(why) is not changed
    last = await group.wait_for(why)
    await group.until(lambda: live_message(group) is last)


async def test_a_live_message_that_a_stop_left_above_its_picture_moves_down_at_the_start(
    bot, group, friends, monkeypatch
):
    board = await sign_up(group, *friends, rounds=2)
    await tap_in_turn(friends[0], board, "Start", "⏸ Pause")
    with monkeypatch.context() as too_slow:
        too_slow.setattr(GroupMessage, "render", lambda _: None)
        async with playing(*friends):
            picture = await group.wait_for("Standings after round 1", within=60)
        await bot.stop()
    assert group.from_bot == [board, picture]

    await bot.start()
    live = await group.until(lambda: live_message(group))
    assert group.from_bot == [picture, live]


async def test_a_cancellers_own_match_is_played_out_and_promises_no_more_news(bot, group, friends):
    ana, rui, *_ = friends
    board = await start(group, *friends)
    await hands_arrive(*friends)
    await tap_in_turn(ana, board, "⚙️ Manage", "Cancel the tournament", "Yes, cancel it")
    await rui.chat.wait_for(said("tournament-match-goes-on"))
    async with playing(*friends):
        await rui.chat.wait_for(said("tournament-no-more-rounds"))
    assert not rui.chat.find(said("tournament-news-follows"))


async def test_one_person_can_play_it_against_computers_for_no_trophy(bot, group, friends):
    ana = friends[0]
    board = await sign_up(group, ana, rounds=1)
    await ana.tap(board, "🤖 Add computers")
    await ana.tap(board, "Start")
    async with playing(ana):
        await group.wait_for("Champions")
    await ana.chat.wait_for("Your place:")
    await bot.stop()
    assert await rows(bot.database_url, trophies) == []
    assert await rows(bot.database_url, open_tournaments) == []


async def test_its_computers_keep_their_names_on_every_screen(bot, group, friends):
    def computers_in(message):
        return set(re.findall(r"🤖\s(\w+)", message.text))

    ana = friends[0]
    board = await sign_up(group, ana, rounds=2)
    await tap_in_turn(ana, board, "🤖 Add computers", "Start", "⏸ Pause")
    await group.wait_for("round 1 of 2")
    names = computers_in(board)
    assert len(names) == 3
    assert computers_in(await ana.chat.wait_for("Your hand:")) == names
    async with playing(ana):
        assert computers_in(await group.wait_for("Standings after round 1", within=60)) == names
    assert computers_in(await ana.chat.wait_for(button="Review")) == names
    await tap_in_turn(ana, await group.until(lambda: live_message(group)), "▶️ Go on")
    assert computers_in(await ana.chat.wait_for("Tournament 2/2")) == names
    async with playing(ana):
        assert computers_in(await group.wait_for("Champions", within=60)) == names
    history = await ask(ana, "/history", "🥇")
    assert computers_in(history) == names
    assert all(history.text.count(f"🤖 {name}") == 3 for name in names)


async def test_a_latecomer_comes_by_the_link_outlasts_a_restart_and_plays_the_last_round(
    bot, telegram, group, friends
):
    ana, rui, eva, _ = friends
    late = telegram.person("Inês")
    late.join(group)
    board = await sign_up(group, ana, rounds=2)
    await tap_in_turn(ana, board, "🤖 Add computers", "Start")
    await group.wait_for(said("tournament-open-place"))
    late.follow((await late.tap(board, "Join")).url)
    for person in (ana, late):
        await person.chat.wait_for("From round 2, your pair is Ana & Inês.")
    await group.wait_for("Playing from round 2: Inês")
    assert "Ana & Inês" not in board.text
    assert (await rui.tap(board, "Join")).text == said("tournament-joined-late")
    await rui.tap(board, "Withdraw")
    await rui.tap(await rui.chat.wait_for("Withdraw for good?"), "Yes, withdraw")
    assert (await rui.tap(board, "Join")).text == said("refused-out-for-good")

    await bot.stop()
    await bot.start()
    assert not hand_message(late)
    async with playing(ana):
        await late.chat.wait_for("Tournament 2/2", within=60)
    assert not late.chat.find("Round 1: you")
    join = Join((await rows(bot.database_url, open_tournaments))[0].id).data
    last_round = await group.wait_for("round 2 of 2\nBeing played")
    assert "Join" not in last_round.labels
    assert (await eva.send_data(last_round, join)).text == said("refused-no-place-left")
    async with playing(ana, late):
        await group.wait_for("Champions", within=60)
    assert "Ana and Inês" in (await ask(late, "/history", "🥈")).text
    assert {one.person_id for one in await rows(bot.database_url, tournament_places)} == {
        ana.id,
        late.id,
    }


async def test_a_latecomer_is_in_the_export_and_goes_with_forget(bot, group, friends):
    *others, late = friends
    board = await sign_up(group, *others)
    await tap_in_turn(others[0], board, "🤖 Add computers", "Start")
    await group.wait_for(said("tournament-open-place"))
    await tap_in_turn(late, board, "Join")
    await late.chat.wait_for("From round 2, your pair is")
    (entry,) = json.loads((await ask(late, "/export")).document)["open_tournaments"]
    assert (entry["playing"], entry["joined_late_for_round"]) == (True, 2)

    question = await ask(late, "/forget")
    await late.tap(question, question.buttons[0])
    await group.until(lambda: "Tiago" not in board.text and "Join" in board.labels)
    await bot.stop()
    (stored,) = await rows(bot.database_url, open_tournaments)
    assert str(late.id) not in stored.state + stored.messages


async def test_a_match_that_runs_out_of_time_is_won_paid_and_can_be_replayed(
    bot, group, friends, monkeypatch
):
    monkeypatch.setitem(USUAL_MINUTES, ONE_ROUND, 1 / 60)
    await start(group, *friends, rounds=1)
    for person in friends:
        result = await person.chat.wait_for(said("tournament-time-up"))
        assert "Deal hash" in result.text
        assert result.labels == ["Review"]
    await group.wait_for("🏆 Champions")
    file = (await ask(friends[0], "/replay")).document
    assert read_replay(file).record.moves[-1].action == CallTime()
    assert len(await rows(bot.database_url, matches)) == 1


async def test_it_follows_its_group_to_a_new_id_and_drops_whoever_leaves(bot, telegram, friends):
    ana, rui, *_ = friends
    group = telegram.group("Card night", friends, kind="group")
    await sign_up(group, *friends)
    supergroup = group.upgrade()
    board = await supergroup.wait_for("Signed up: 4")
    rui.leave(supergroup)
    await supergroup.wait_for("Signed up: 3")
    assert (await ana.tap(board, "Withdraw")).text == said("tournament-withdrawn")


async def test_a_sign_up_outlasts_a_muted_bot_and_closes_when_it_is_removed(bot, group, friends):
    ana, rui, *_ = friends
    board = await sign_up(group, ana)
    group.mute_bot()
    assert (await rui.tap(board, "Join")).text == said("tournament-joined")
    group.kick_bot()
    group.add_bot()
    await rui.chat.wait_for(said("tournament-group-lost"))
    await group.until(lambda: board.text == said("tournament-group-lost"))


async def test_a_sign_up_is_in_the_export_and_goes_with_forget(bot, group, friends):
    rui = friends[1]
    await sign_up(group, *friends)
    export = json.loads((await ask(rui, "/export")).document)
    assert [(one["playing"], one["organiser"]) for one in export["open_tournaments"]] == [
        (True, False)
    ]

    question = await ask(rui, "/forget")
    await rui.tap(question, question.buttons[0])
    await group.wait_for("Signed up: 3")
    (stored,) = await rows(bot.database_url, open_tournaments)
    assert str(rui.id) not in stored.state
