"""From a closed table to each person's line in the ledger."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.game import Game
from core.match import Match
from core.players import Player
from core.progress import achievements, challenges
from core.progress.career import Career, Outcome, Result
from core.progress.deeds import Deed
from core.progress.experience import level_at, match_xp
from core.progress.feats import feats
from core.progress.gain import Gain, NextStep
from core.progress.skill import UNKNOWN, Skill, rate
from core.record import Step, surviving_steps
from core.seats import Standing, standing


def settle(match: Match, careers: Mapping[int, Career], now: float) -> dict[int, Result]:
    """A result for each person in `careers` for whom the match counts."""
    standings = {player: standing(match, player) for player in match.players}
    skills = rate(match, standings, {one: it.skill for one, it in careers.items() if it.skill})
    # Any other seat was a computer's, or counts as one: a rival's leaving earns nothing.
    stayed = [player for player in match.players if standings[player] is Standing.PLAYED]
    replayed = surviving_steps(match.record) if stayed else []

    results = {}
    for player in match.players:
        if player.id not in careers or standings[player] is Standing.UNCOUNTED:
            continue
        career = careers[player.id].at(now)
        if player in stayed:
            result = _with_bonuses(
                _played(match.game, replayed, player, stayed, career, now), career
            )
        else:
            result = Result(now, Outcome.LEFT, no_gain(Standing.LEFT, career))
        if result.partner_id not in careers:
            result = replace(result, partner_id=None)
        results[player.id] = _with_skill(result, career, skills.get(player.id))
    return results


def no_gain(standing: Standing, career: Career) -> Gain:
    return Gain(standing, career.level.number, career.level.number)


def _played(
    end: Game,
    replayed: Sequence[Step],
    player: Player,
    stayed: list[Player],
    career: Career,
    now: float,
) -> Result:
    team = end.teams[player.seat]
    partners = (one.id for one in stayed if one != player and end.teams[one.seat] == team)
    against_people = any(end.teams[one.seat] != team for one in stayed)
    deeds, best_round = feats(end, replayed, player, against_people=against_people)
    if not career.today:
        deeds[Deed.DAY_PLAYED] = 1
    won = end.winner == team
    xp = match_xp(
        end.rules, won=won, rounds_won=deeds[Deed.ROUND_WON], against_people=against_people
    )
    gain = replace(no_gain(Standing.PLAYED, career), xp=xp)
    outcome = Outcome.WON if won else Outcome.LOST
    return Result(now, outcome, gain, deeds, best_round, next(partners, None))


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


def _with_skill(result: Result, career: Career, skill: Skill | None) -> Result:
    if skill is None:
        return result
    change = skill.rating - (career.skill or UNKNOWN).rating
    return replace(result, skill=skill, gain=replace(result.gain, rating_change=change))
