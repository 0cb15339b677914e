"""/end, /kick and /notify. Ana is the group's admin."""

import pytest

from storage import people
from storage.errors import Unavailable
from tests.core.notation import position
from tests.support.players import ask, make_move, open_lobby, said
from tests.support.tables import (
    last_card,
    open_tables,
    record_of,
    resume,
    sit_down,
    stored_table,
    table_of,
)
from tgbot.playground.standin import errors

HANDS = ["R2 R5 G9", "R1 B1 G1", "R3 B3 G3", "R4 B4 G4"]
FOUR, DUEL = position(top="R7", hands=HANDS), position(top="R7", hands=HANDS[:2])
CLOSED, AGREE = said("closed-ended"), said("button-agree")
UNVOTE, CANCEL = said("button-unvote"), said("button-cancel")


class TestEnd:
    @pytest.mark.parametrize("anonymously", [False, True])
    async def test_an_admin_who_is_not_playing_closes_the_table_and_nobody_else_can(
        self, idle_bot, group, friends, anonymously
    ):
        ana, rui, eva, tiago = friends
        await sit_down(idle_bot, group, DUEL, [rui, eva])
        await ask(tiago, "/end", said("end-not-allowed"), to=group, as_channel=anonymously)
        await ask(ana, "/end", CLOSED, to=group, anonymously=anonymously)
        assert not (await rui.chat.wait_for(CLOSED)).buttons
        assert await record_of(idle_bot, rui) == (0, 0)

    async def test_otherwise_all_who_play_must_agree_an_admin_among_them(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, tiago = friends
        await sit_down(idle_bot, group, FOUR, [ana, rui, eva, None])
        question = await ask(ana, "/end", said("ask-end", names="Eva, Rui"), to=group)
        assert (await tiago.tap(question, AGREE)).text == said("end-not-allowed")
        await ask(eva, "/end", said("ask-end", names="Rui"))
        assert await open_tables(idle_bot)
        await rui.tap(question, AGREE)
        await group.wait_for(CLOSED)
        await group.until(lambda: not question.buttons)

    async def test_a_request_lapses_with_its_round(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, position(top="R7", hands=["R2", HANDS[1]]), [ana, rui])
        question = await ask(ana, "/end", to=group, button=AGREE)
        agree = question.button(AGREE)
        await make_move(ana, "🔴2")
        assert await group.wait_for(said("vote-lapsed")) is question
        assert not question.buttons
        assert (await rui.tap(question, agree)).text == said("stale-tap")
        await ask(rui, "/end", said("ask-end", names="Ana"), to=group)

    async def test_its_question_follows_the_votes_across_a_restart_and_ends_with_the_table(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, _ = friends
        await sit_down(idle_bot, group, FOUR, [rui, eva, None, None])
        question = await ask(rui, "/end", said("ask-end", names="Eva"), to=group)
        await idle_bot.restart()
        assert (await rui.tap(question, UNVOTE)).text == said("vote-withdrawn")
        assert await group.wait_for(said("vote-lapsed")) is question

        in_private = await ask(eva, "/end", said("ask-end", names="Rui"))
        ana.say("/end", to=group)
        assert await eva.chat.wait_for(said("end-agreed")) is in_private
        assert not in_private.buttons

    async def test_one_person_ends_their_private_match(self, idle_bot, friends):
        rui = friends[1]
        await sit_down(idle_bot, rui.chat, DUEL, [rui, None])
        await ask(rui, "/end", said("end-agreed"))
        await rui.chat.wait_for(CLOSED)

    async def test_it_closes_when_the_last_to_disagree_leaves(self, idle_bot, group, friends):
        _, rui, eva, _ = friends
        await sit_down(idle_bot, group, DUEL, [rui, eva])
        await ask(rui, "/end", "Eva", to=group)
        await eva.tap(await ask(eva, "/leave", button="Leave"), "Leave")
        await rui.chat.wait_for(CLOSED)
        assert [await record_of(idle_bot, one) for one in (rui, eva)] == [(0, 0), (1, 0)]

    async def test_an_admin_clears_a_lobby_whose_opener_has_gone(self, bot, group, friends):
        ana, rui = friends[:2]
        lobby = await open_lobby(group, rui)
        await ask(ana, "/end", said("end-agreed"), to=group)
        assert await group.wait_for(CLOSED) is lobby
        await open_lobby(group, ana)


class TestKick:
    @pytest.mark.parametrize("way", ["name", "username", "reply", "button"])
    async def test_an_admin_points_someone_out_and_a_computer_takes_the_seat(
        self, idle_bot, telegram, group, friends, way
    ):
        ana, rui, lia = *friends[:2], telegram.person("Lia", username="rui", started=True)
        lia.join(group)
        await sit_down(idle_bot, group, DUEL, [rui, lia])
        if way == "button":
            await ana.tap(await ask(ana, "/kick", to=group, button="Lia"), "Lia")
        elif way == "reply":
            ana.say("/kick", to=group, reply_to=lia.say("Boo", to=group))
        else:
            ana.say("/kick lia" if way == "name" else "/kick @Rui", to=group)
        await group.wait_for(said("kicked", name="Lia"))
        assert not (await lia.chat.wait_for(said("you-were-excused"))).buttons
        await make_move(rui, "🔴2")
        await rui.chat.wait_for("On the table: 🔴1")

    async def test_players_need_a_majority_of_the_others(self, idle_bot, telegram, group, friends):
        _, rui, eva, tiago = friends
        onlooker, vote = telegram.person("Zé"), said("button-kick", name="Tiago")
        onlooker.join(group)
        await sit_down(idle_bot, group, FOUR, friends)
        question = await ask(rui, "/kick Tiago", to=group, button=vote)
        await rui.tap(question, vote)
        assert (await tiago.tap(question, vote)).text == said("kick-yourself")
        assert (await onlooker.tap(question, vote)).text == said("kick-not-allowed")
        assert tiago.id in (await stored_table(idle_bot)).seated
        await eva.tap(question, vote)
        assert await group.wait_for(said("kicked", name="Tiago")) is question

    async def test_in_private_a_vote_goes_to_the_group_and_an_admin_needs_none(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, _ = friends
        await sit_down(idle_bot, group, FOUR, friends)
        await ask(rui, "/kick Tiago", "Table 1\nRemove Tiago")
        await eva.tap(await group.wait_for("1 of the 2"), "Remove Tiago")
        await rui.chat.wait_for(said("kicked", name="Tiago"))
        await ask(ana, "/kick Eva", said("kicked", name="Eva"))
        assert (await stored_table(idle_bot)).seated == (ana.id, rui.id)

    async def test_the_list_leaves_out_the_asker_and_can_be_called_off(
        self, idle_bot, group, friends
    ):
        _, rui, eva, _ = friends
        await sit_down(idle_bot, group, FOUR, friends)
        choice = await ask(rui, "/kick Nobody", said("kick-no-match"), to=group)
        assert choice.labels == ["Ana", "Eva", "Tiago", CANCEL]
        assert (await eva.tap(choice, CANCEL)).text == said("not-your-button")
        await rui.tap(choice, CANCEL)
        assert await group.wait_for(said("cancelled")) is choice

    async def test_a_vote_that_lapses_with_its_round_says_so(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, position(top="R7", hands=["R2", *HANDS[1:]]), friends)
        choice = await ask(rui, "/kick", to=group, button="Tiago")
        cancel = choice.button(CANCEL)
        await rui.tap(choice, "Tiago")
        assert (await rui.tap(choice, cancel)).text == said("already-answered")
        assert await group.wait_for("1 of the 2") is choice
        await make_move(ana, "🔴2")
        assert await group.wait_for(said("vote-lapsed")) is choice

    async def test_a_vote_that_a_restart_cuts_short_still_says_how_it_ended(
        self, bot, telegram, group, friends
    ):
        _, rui, eva, _ = friends
        await open_lobby(group, *friends)
        question = await ask(rui, "/kick Tiago", "1 of the 2", to=group)
        held = telegram.fail_next(errors.BAD_GATEWAY, "editMessageText", chat=group, times=1000)
        await eva.tap(question, said("button-kick", name="Tiago"))
        await bot.stop()
        held.left = 0
        await bot.start()
        assert await group.wait_for(said("kicked", name="Tiago")) is question

    async def test_one_rival_cannot_put_out_someone_who_is_playing(self, idle_bot, group, friends):
        await sit_down(idle_bot, group, DUEL, friends[1:3])
        await ask(friends[1], "/kick Eva", said("refused-too-few-to-kick"), to=group)
        assert len((await stored_table(idle_bot)).seated) == 2

    async def test_an_active_player_who_is_kicked_keeps_the_win(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        await resume(idle_bot, table_of(group, last_card([rui, ana], individual=True)), [rui, ana])
        ana.say("/kick Rui", to=group)
        await rui.chat.wait_for(said("match-won-you"))
        assert [await record_of(idle_bot, one) for one in (rui, ana)] == [(1, 1), (1, 0)]

    async def test_nor_can_the_kicker_take_it_away_by_ending_the_table(
        self, idle_bot, group, friends
    ):
        ana, rui, eva, _ = friends
        await sit_down(idle_bot, group, DUEL, [rui, ana], think_seconds=60)
        await make_move(rui, "🔴2")
        await ask(ana, "/kick Rui", said("kicked", name="Rui"), to=group)
        await rui.chat.wait_for(said("you-were-removed"))
        await ask(ana, "/end", said("refused-result-is-owed"), to=group)
        await ana.tap(await ask(ana, "/leave", button="Leave"), "Leave")
        await ask(ana, "/end", said("refused-result-is-owed"), to=group)
        await ask(eva, "/end", said("end-not-allowed"), to=group)
        assert await open_tables(idle_bot)

    async def test_not_even_anonymously_after_leaving(self, idle_bot, group, friends):
        ana, rui = friends[:2]
        await sit_down(idle_bot, group, DUEL, [rui, ana], think_seconds=60)
        await make_move(rui, "🔴2")
        await ask(ana, "/kick Rui", said("kicked", name="Rui"), to=group)
        await ana.tap(await ask(ana, "/leave", button="Leave"), "Leave")
        question = await ask(ana, "/end", said("ask-end-who"), to=group, anonymously=True)
        assert (await ana.tap(question, AGREE)).text == said("refused-result-is-owed")

    async def test_an_anonymous_admin_who_plays_can_kick_others_but_not_dodge_a_loss(
        self, idle_bot, group, friends
    ):
        ana = friends[0]
        await sit_down(idle_bot, group, FOUR, friends)
        for name, toast in [("Ana", "kick-yourself"), ("Rui", "vote-counted")]:
            button = said("button-kick", name=name)
            question = await ask(ana, f"/kick {name}", to=group, button=button, anonymously=True)
            assert (await ana.tap(question, button)).text == said(toast)
        assert set((await stored_table(idle_bot)).seated) == {ana.id, friends[2].id, friends[3].id}

    async def test_an_anonymous_admin_who_watches_is_obeyed_at_once(self, idle_bot, group, friends):
        await sit_down(idle_bot, group, DUEL, friends[1:3])
        await ask(friends[0], "/kick Rui", said("kicked", name="Rui"), to=group, anonymously=True)


class TestNotify:
    async def test_it_tells_of_the_next_match_once_with_a_way_in(self, bot, group, friends):
        ana, rui, eva, _ = friends
        news = said("notify-lobby", group=group.title)
        for _ in range(2):
            await ask(rui, "/notify", said("notify-set", name="Rui"), to=group)
        lobby = await open_lobby(group, eva)
        await rui.tap(await rui.chat.wait_for(news), "Join")
        assert (await stored_table(bot)).seated == (eva.id, rui.id)
        await eva.tap(lobby, "Start")

        ana.say("/end", to=group)
        await group.wait_for(CLOSED)
        await open_lobby(group, ana)
        await ask(rui, "/help", "/play")
        assert [message.text for message in rui.chat.from_bot].count(news) == 1

    async def test_someone_who_never_opened_the_bot_gets_a_link_for_members_only(
        self, bot, telegram, group, friends
    ):
        newcomer, stranger = telegram.person("Zé"), telegram.person("Nuno")
        newcomer.join(group)
        link = (await ask(newcomer, "/notify", to=group)).buttons[0].url
        stranger.follow(link)
        await stranger.chat.wait_for(said("not-a-member"))
        newcomer.follow(link)
        await newcomer.chat.wait_for(said("notify-set", name="Zé"))
        await open_lobby(group, friends[0])
        await newcomer.chat.wait_for(button="Join")

    async def test_whoever_could_not_be_told_is_told_of_the_next_lobby(
        self, bot, group, friends, monkeypatch
    ):
        async def unreadable(connection, ids):
            if rui.id in ids:
                raise Unavailable
            return await load(connection, ids)

        ana, rui, load = *friends[:2], people.load
        await ask(rui, "/notify", said("notify-set", name="Rui"), to=group)
        await bot.restart()
        with monkeypatch.context() as patch:
            patch.setattr(people, "load", unreadable)
            await open_lobby(group, ana)
            await ask(ana, "/end", said("end-agreed"), to=group)
        await open_lobby(group, ana)
        await rui.chat.wait_for(said("notify-lobby", group=group.title))
