"""From a played match to each screen of progress, with the calendar moved."""

import re
from datetime import UTC, datetime

from core.events import RoundWon
from core.progress.challenges import CHALLENGES
from core.record import steps
from core.replay import read_replay
from tests.end_to_end.conftest import on_both_databases
from tests.support.players import ask, deal, said
from tests.support.tables import skip_to_result
from tgbot.features.wording import challenge_text
from tgbot.locales import Say

say = Say("en")


async def play_computers(bot, person):
    await ask(person, "/play", "Your hand:")
    (result,) = await skip_to_result(bot, person)
    return result


def set_clock(bot, when):
    bot.now = datetime.fromisoformat(when).replace(tzinfo=UTC).timestamp


async def total_xp(person, to=None):
    stats = await ask(person, "/stats", "XP", to=to)
    assert stats.photo
    return int(re.search(r"(\d+) XP", stats.text)[1])


def gained_xp(result, person):
    found = re.search(rf"^{person.name}: \+(\d+) XP", result.text, re.MULTILINE)
    return found and int(found[1])


def paid_by_challenges(result, person):
    # The last mention: many goals are counted at the top, and listed in the fold.
    lines = result.text.rsplit(f"\n{person.name}: +", 1)[1].splitlines()[1:]
    own = []
    for line in lines:
        if not line.startswith(("⬆️", "🎯", "🏅")):
            break
        own.append(line)
    return sum(one.xp for one in CHALLENGES if f"🎯 {challenge_text(say, one.id)}" in own)


async def rounds_won_and_winner(person, seat):
    sent = person.say("/replay")
    file = await person.chat.until(lambda: (new := person.chat.find(after=sent)) and new.document)
    played = list(steps(read_replay(file).record))
    end = played[-1].after
    results = [event for step in played for event in step.events if isinstance(event, RoundWon)]
    rounds = sum(end.teams[result.seat] == end.teams[seat] for result in results)
    return rounds, end.winner == end.teams[seat]


def progress_of(screen):
    return [tuple(map(int, pair)) for pair in re.findall(r"(\d+)/(\d+)", screen.text)]


def own_row(screen):
    return next(line for line in screen.text.splitlines() if line.endswith("◀"))


async def turn_page(person, screen, label):
    before = screen.text
    await person.tap(screen, next(one for one in screen.buttons if label in one.label))
    await screen.chat.until(lambda: screen.text != before)


@on_both_databases
async def test_a_match_pays_by_the_formula_and_every_screen_agrees(bot, group, friends):
    ana, rui = friends[:2]
    await deal(group, ana, rui)
    await skip_to_result(bot, ana, rui)
    result = await group.wait_for(button="Rematch")

    for seat, person in enumerate([ana, rui]):
        rounds, won = await rounds_won_and_winner(person, seat)
        xp = 14 + 23 * won + 3 * rounds + paid_by_challenges(result, person)
        assert gained_xp(result, person) == xp
        assert await total_xp(person) == await total_xp(person, to=group) == xp
        for place in (None, group):
            board = await ask(person, "/ranking", "◀", to=place)
            assert own_row(board).endswith(f"{person.name} · {xp} XP ◀")
        await turn_page(person, board, say.plain("button-ranking-skill"))
        assert own_row(board).startswith("🥇" if won else "🥈")

    before = await total_xp(ana)
    await bot.restart()
    assert await total_xp(ana) == before


async def test_computers_pay_half_and_move_no_rating(bot, friends):
    ana = friends[0]
    result = await play_computers(bot, ana)
    rounds, won = await rounds_won_and_winner(ana, 0)
    assert await total_xp(ana) == (14 + 23 * won + 3 * rounds) // 2 + paid_by_challenges(
        result, ana
    )
    assert ana.chat.find(say.plain("stats-skill-unranked"))


async def test_someone_who_never_played_has_every_screen(bot, group, friends):
    eva = friends[2]
    assert await total_xp(eva) == await total_xp(eva, to=group) == 0
    assert "Eva" in own_row(await ask(eva, "/ranking", "◀", to=group))
    challenges = await ask(eva, "/challenges", said("challenges-count"))
    assert [done for done, _ in progress_of(challenges)] == [0, 0, 0, 0]


async def test_a_leaver_earns_nothing_and_their_partner_everything(bot, group, friends):
    ana, rui, eva = friends[:3]
    await deal(group, ana, rui, eva)
    await ana.tap(await ask(ana, "/leave", "?"), "Leave")
    result, _ = await skip_to_result(bot, eva, rui)

    rounds, won = await rounds_won_and_winner(eva, 2)
    assert await total_xp(eva) == 14 + 23 * won + 3 * rounds + paid_by_challenges(result, eva)
    assert await total_xp(ana) == 0
    assert ana.chat.find(say.plain("stats-matches", matches=1, wins=0, rate=0))
    assert not any(done for done, _ in progress_of(await ask(ana, "/challenges", "/")))


async def test_a_match_closed_with_no_result_gives_nothing(bot, group, friends):
    admin, rui, eva = friends[:3]
    await deal(group, rui, eva)
    await ask(admin, "/end", say.plain("closed-ended"), to=group)
    assert await total_xp(rui) == await total_xp(eva) == 0
    assert rui.chat.find(say.plain("stats-matches", matches=0, wins=0, rate=0))


async def test_challenges_last_past_midnight_and_renew_at_six(bot, friends):
    ana = friends[0]
    set_clock(bot, "2027-03-09 23:59")
    evening = await ask(ana, "/challenges", "/")
    while not any(done for done, _ in progress_of(evening)[:3]):
        await play_computers(bot, ana)
        evening = await ask(ana, "/challenges", "/")

    set_clock(bot, "2027-03-10 05:59")
    night = await ask(ana, "/challenges", "/")
    assert progress_of(night) == progress_of(evening)
    assert "6 h 1 min" in evening.text
    assert "60 s" in night.text

    set_clock(bot, "2027-03-10 06:00")
    morning = progress_of(await ask(ana, "/challenges", "/"))
    assert [done for done, _ in morning[:3]] == [0, 0, 0]
    assert morning[3] == progress_of(evening)[3]


async def test_a_match_counts_in_the_month_in_which_it_ends(bot, group, friends):
    ana, rui = friends[:2]
    set_clock(bot, "2027-01-31 23:59:50")
    await deal(group, ana, rui)
    set_clock(bot, "2027-02-01 00:00:05")
    await skip_to_result(bot, ana, rui)
    xp = await total_xp(ana)

    set_clock(bot, "2027-02-28 23:59:59")
    assert f"{xp} XP" in own_row(await ask(ana, "/ranking", "◀", to=group))

    set_clock(bot, "2027-03-01 00:00")
    board = await ask(ana, "/ranking", "◀", to=group)
    assert say.plain("ranking-unranked") in own_row(board)
    assert "Rui" not in board.text
    assert await total_xp(ana) == xp
    await turn_page(ana, board, say.plain("button-ranking-skill"))
    assert "Rui" in board.text


async def test_a_hidden_name_shows_only_in_its_groups_and_to_its_owner(bot, group, friends):
    ana, rui = friends[:2]
    await deal(group, ana, rui)
    await skip_to_result(bot, ana, rui)
    await ana.tap(await ask(ana, "/ranking", "◀"), say.plain("button-hide-name"))

    assert "Ana" not in (await ask(rui, "/ranking", "◀")).text
    assert "Ana" in own_row(await ask(ana, "/ranking", "◀"))
    board = await ask(rui, "/ranking", "◀", to=group)
    assert "Ana" in board.text
    await turn_page(rui, board, say.plain("button-ranking-global"))
    assert "Ana" not in board.text


@on_both_databases
async def test_forget_erases_one_person_and_leaves_the_others_whole(bot, group, friends):
    ana, rui = friends[:2]
    await deal(group, ana, rui)
    refused = await ask(ana, "/forget", say.plain("forget-while-seated"))
    assert not refused.buttons
    await skip_to_result(bot, ana, rui)
    ruis = await total_xp(rui)

    question = await ask(ana, "/forget", "?", to=group)
    assert (await rui.tap(question, question.buttons[0])).text == say.plain("not-your-button")
    assert await total_xp(ana) > 0
    await ana.tap(question, question.buttons[0])

    assert await total_xp(rui) == ruis
    assert "Ana" not in (await ask(rui, "/ranking", "◀", to=group)).text
    replay = await ask(rui, "/replay", "maumau replay")
    assert read_replay(replay.document).names[:2] == (None, "Rui")
    assert await total_xp(ana) == 0


async def test_an_old_forget_button_erases_nothing(bot, friends):
    ana = friends[0]
    set_clock(bot, "2027-03-09 12:00")
    question = await ask(ana, "/forget", "?")
    await play_computers(bot, ana)
    set_clock(bot, "2027-03-09 12:11")
    assert (await ana.tap(question, question.buttons[0])).text == say.plain("stale-tap")
    assert await total_xp(ana) > 0
