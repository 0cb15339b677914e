"""All records of a match agree with the outcome that its table announced."""

from collections import Counter

from core.outcome import Verdict
from core.players import Presence
from core.progress.periods import month_of
from core.record import steps
from core.tournament.prizes import winners
from core.tournament.tournament import Conclusion
from storage.history import PastTournament
from storage.progress.ledger import rebuild_all
from storage.seasons.standings import Season
from tests.random_lives.steps import name_of
from tests.random_lives.world import NAMES
from tgbot.tables.view import Ending


async def check_stored_match(world, table):
    if table.ending is Ending.FINISHED and (viewer := _someone_who_remembers(world, table)):
        stored = await world.games.progress.match(table.id, viewer)
        *_, last = steps(stored.record)
        assert (stored.outcome, last.after) == (table.outcome, table.match.game)


async def check_people(world):
    for person in NAMES:
        counted = await _check_history(world, person)
        await _check_stats(world, person, counted)
        await _check_seasons(world, person, counted)


async def check_tournament(world, tournament):
    """Its meetings, its standings, and the places in its group's /history."""
    wins, played_through = Counter(one.bye for one in tournament.rounds_over), Counter()
    for number, played in enumerate(tournament.rounds_over):
        for place, meeting in enumerate(played.meetings):
            result = meeting.outcome
            if table := world.witness.table_for(tournament, number, place):
                assert (result.winner, result.points) == (
                    table.outcome.winner,
                    table.outcome.scores,
                )
                assert result.is_forfeit == bool(table.outcome.forfeited)
                for player in table.match.players:
                    if world.forgotten_at.get(player.id, 0) > world.witness.opened_at[table.id]:
                        continue  # Whoever comes back after /forget is someone new.
                    assert (tournament.first_round_of(player.id) or 1) <= number + 1
                    played_through[player.id] += player.seat in table.outcome.played
            wins.update([] if result.winner is None else [meeting.pairs[result.winner]])
    assert all(line.wins == wins[line.pair] for line in tournament.standings)
    if tournament.end is Conclusion.FINISHED:
        history = await _whole_history(world.games.progress, tournament.group.id)
        past = (one for one in history if isinstance(one, PastTournament))
        [stored] = [one for one in past if one.tournament.id == tournament.id]
        for person, place, won in stored.places:
            line = tournament.standings[place - 1]
            assert (line.pair, line.wins) == (tournament.pair_of(person), won)
        matches = sum(one.bye != tournament.champions for one in tournament.rounds)
        for person in winners(tournament.pairs, tournament.rounds):
            assert 2 * played_through[person] >= matches, f"{NAMES[person]} won without playing"


async def check_rebuild(world):
    async def everyones_stats():
        people = await world.games.people.get_all(NAMES)
        return [(await world.games.progress.stats(people[one]))[0] for one in NAMES]

    before = await everyones_stats()
    await rebuild_all(world.database)
    assert await everyones_stats() == before, "the totals differ from what the ledger adds up to"


async def _check_history(world, person):
    """Returns the tables whose matches count for them."""
    history = await _whole_history(world.games.progress, person)
    listed = {one.id: one for one in history if not isinstance(one, PastTournament)}
    for table in world.witness.closed_matches:
        counts = _verdict(table, person) not in (None, Verdict.NOTHING)
        is_right = (table.id in listed) == counts or not _is_remembered(world, table, person)
        assert is_right, f"{NAMES[person]}'s /history is wrong about {name_of(table)}"
    counted = [world.witness.tables[table_id] for table_id in listed]
    assert [one.outcome for one in listed.values()] == [table.outcome for table in counted]
    return counted


async def _check_stats(world, person, counted):
    stats, _ = await world.games.progress.stats(await world.games.people.get(person))
    career, wins = stats.career, sum(_verdict(table, person) is Verdict.WON for table in counted)
    assert career.wins == wins, f"{NAMES[person]}'s /stats says {career.wins} wins, not {wins}"
    # A leaver's loss may be recorded before the match closes.
    left = sum(_has_left(table, person) for table in world.witness.open_tables)
    assert len(counted) <= career.matches <= len(counted) + left


async def _check_seasons(world, person, counted):
    witness = world.witness
    for season in sorted({_season(witness, table) for table in witness.closed_matches} - {None}):
        theirs = [one for one in counted if _season(witness, one) == season]
        verdicts = [_verdict(one, person) for one in theirs if _had_rivals(one, person)]
        line = (await world.games.progress.season(season, person, 1)).own
        figures = (line.figures.played, line.figures.won) if line else (0, 0)
        expected = len(verdicts), verdicts.count(Verdict.WON)
        assert figures == expected, f"{NAMES[person]}'s season says {figures}, not {expected}"


async def _whole_history(progress, chat_id):
    page = await progress.history(chat_id)
    items = [*page.items]
    while page.older:
        page = await progress.history(chat_id, page.older)
        items += page.items
    return items


def _is_remembered(world, table, person):
    """Of a match that was under way when they sent /forget, either answer is right."""
    return world.forgotten_at.get(person, 0) < world.witness.opened_at[table.id]


def _someone_who_remembers(world, table):
    players = (player.id for player in table.match.players)
    return next((one for one in players if _is_remembered(world, table, one)), None)


def _verdict(table, person):
    player = table.recorded_match.player(person)
    return player and table.outcome.verdicts[player.seat]


def _has_left(table, person):
    return table.has_dealt_in(person) and table.match.player(person).presence is Presence.LEFT


def _season(witness, table):
    month = month_of(witness.closed_at[table.id])
    return table.group and Season(table.group.id, month, of_pairs=False)


def _had_rivals(table, person):
    """A season counts matches between people. Leaving one counts, whatever the others did."""
    outcome, verdict = table.outcome, _verdict(table, person)
    team = outcome.teams[table.recorded_match.player(person).seat]
    rivals = {one for one, its in zip(outcome.verdicts, outcome.teams, strict=True) if its != team}
    return bool(rivals - {None, Verdict.NOTHING} if verdict.is_played else rivals - {None})
