import pytest

from core.tournament import entering, organising
from tests.core.tournament.evenings import after_round, started, step
from tests.features.tournaments.hall import opened, until
from tgbot.features.tournaments.outlook import outlook
from tgbot.locales import Say
from tgbot.tables.stored import Rule

FIRST = started(5, computers=[4])
BREAK = after_round(1, FIRST)
LAST = step(after_round(2, started(4)))
WAIT = "⏳ Round 2 of 3 follows once every table is done, within 20 min."


@pytest.mark.parametrize(
    ("state", "person", "words"),
    [
        (FIRST, 1, "Round 1 of 3 is being played."),
        (FIRST, 9, "☕ In round 1 you have the bye"),
        (step(FIRST), 1, WAIT),
        (entering.join(FIRST, 50), 50, WAIT),
        (organising.pause(step(FIRST), is_on=True), 1, "⏸ There will be a pause after this round."),
        (BREAK, 9, "Round 2 of 3 will be dealt in a moment."),
        (organising.pause(BREAK, is_on=True), 9, "⏸ Paused until the organiser goes on"),
        (step(LAST), LAST.pairs_at(0)[0].people[0], "⏳ Your final place follows once"),
        (entering.withdraw(BREAK, 1), 1, "You have no more matches"),
    ],
)
def test_what_comes_next(state, person, words):
    assert outlook(Say("en"), state, person).startswith(words)


async def test_the_final_place_outlasts_the_tournament_and_a_cancelled_one_has_none(database):
    async with opened(database) as hall:
        tournament, person = await hall.start(4, chosen_rounds=1), await hall.people.get(1)
        ask = hall.tournaments.what_comes_next
        assert await ask(tournament.state.id, person) == "Round 1 of 1 is being played."
        await hall.play_round(tournament)
        place = 1 if tournament.state.champions == tournament.state.pair_of(1) else 2
        assert (await ask(tournament.state.id, person)).endswith(f"Your final place: {place}")

        await until(lambda: not hall.tables.seat_of(1))
        cancelled = await hall.start(4)
        await cancelled.submit(Rule(organising.cancel, by=99))
        assert "no more matches" in await ask(cancelled.state.id, person)
