"""From a closed table to each person's line in the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.computers import Level
from core.game import Game, evolve
from core.match import Match
from core.outcome import Outcome, Verdict
from core.players import Player
from core.progress import achievements, challenges
from core.progress.career import Career, Result
from core.progress.deeds import Deed
from core.progress.experience import level_at, match_xp
from core.progress.feats import feats
from core.progress.gain import Gain, NextStep, Unrated
from core.progress.skill import UNKNOWN, Skill, rate, why_unrated
from core.record import Step, surviving_steps


def settle(
    match: Match,
    outcome: Outcome,
    careers: Mapping[int, Career],
    rated_today: Mapping[int, int],
    now: float,
) -> dict[int, Result]:
    """A result for each person in `careers` for whom the match counts.

    `rated_today` has each one's rated matches, so far today, against these same rivals.
    """
    skills = rate(match, outcome, {one: it.skill for one, it in careers.items() if it.skill})
    # Any other seat was a computer's, or counts as one: a rival's leaving earns nothing.
    stayed = [player for player in match.players if player.seat in outcome.played]
    replayed = surviving_steps(match.record) if stayed else []
    end = evolve(match.game, winner=outcome.winner)

    results = {}
    for player in match.players:
        verdict = outcome.verdicts[player.seat]
        if player.id not in careers or verdict is None or verdict is Verdict.NOTHING:
            continue
        career = careers[player.id].at(now)
        result = Result(now, verdict, no_gain(career), against=_level_faced(match, player))
        if player in stayed:
            result = _played(result, end, replayed, player, stayed, career)
            if outcome.winner != match.game.winner:
                del result.deeds[Deed.COMEBACK]  # They were handed the win while still behind.
            result = _with_bonuses(result, career)
        if result.partner_id not in careers:
            result = replace(result, partner_id=None)
        unrated = why_unrated(match, rated_today.get(player.id, 0))
        if player.id in skills:
            result = _with_skill(result, career, skills[player.id], unrated)
        elif skills and not (career.skill or unrated):
            # Without a first rating, they would rank below the leaver whom they outlasted.
            result = replace(result, skill=UNKNOWN)
        results[player.id] = result
    return results


def no_gain(career: Career) -> Gain:
    return Gain(career.level.number, career.level.number)


def _level_faced(match: Match, player: Player) -> str | None:
    teams = match.game.teams
    met_people = any(teams[one.seat] != teams[player.seat] for one in match.players)
    return None if met_people else match.level.as_played(teams, match.game.rules).value


def _played(
    result: Result,
    end: Game,
    replayed: Sequence[Step],
    player: Player,
    stayed: list[Player],
    career: Career,
) -> Result:
    team = end.teams[player.seat]
    partners = (one.id for one in stayed if one != player and end.teams[one.seat] == team)
    against_people = any(end.teams[one.seat] != team for one in stayed)
    deeds, best_round = feats(end, replayed, player, against_people=against_people)
    if not career.today:
        deeds[Deed.DAY_PLAYED] = 1
    won = result.verdict is Verdict.WON
    if won and result.against == Level.MASTER.value:
        deeds[Deed.MASTER_BEATEN] = 1
    xp = match_xp(
        end.rules, won=won, rounds_won=deeds[Deed.ROUND_WON], against_people=against_people
    )
    gain = replace(result.gain, xp=xp)
    partner = next(partners, None)
    return replace(result, gain=gain, deeds=deeds, best_round=best_round, partner_id=partner)


def _with_bonuses(result: Result, career: Career) -> Result:
    after = career.after(result)
    completed, earned = challenges.completed(career, after), achievements.newly_earned(after)
    xp = result.gain.xp + sum(challenge.xp for challenge in completed)
    gain = replace(
        result.gain,
        xp=xp,
        coins=sum(one.coins for one in completed) + sum(one.coins for one in earned),
        level_after=level_at(career.xp + xp).number,
        challenges=tuple(challenge.id for challenge in completed),
        achievements=tuple(achievement.id for achievement in earned),
        next_step=_next_step(after),
    )
    return replace(result, gain=gain)


def _next_step(career: Career) -> NextStep | None:
    """Of those equally near to done, the easiest."""
    undone = (one for one in challenges.attempts(career) if not one.is_done)
    nearest = max(undone, key=lambda one: one.progress / one.challenge.goal, default=None)
    return NextStep(nearest.challenge.id, nearest.progress) if nearest else None


def _with_skill(result: Result, career: Career, skill: Skill, unrated: Unrated | None) -> Result:
    if unrated:
        return replace(result, gain=replace(result.gain, unrated=unrated))
    change = skill.rating - (career.skill or UNKNOWN).rating
    return replace(result, skill=skill, gain=replace(result.gain, rating_change=change))
