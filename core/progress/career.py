"""A line of the ledger, and the totals that a person's lines add up to."""

from collections import Counter
from dataclasses import dataclass, field, replace

from core.outcome import Verdict
from core.progress.deeds import Tally
from core.progress.experience import Level, level_at
from core.progress.gain import Gain
from core.progress.periods import day_of, week_of
from core.progress.skill import Skill


@dataclass(frozen=True, slots=True)
class Result:
    """One match for one person. It holds what was paid, so new formulas change no past."""

    at: float
    verdict: Verdict
    gain: Gain
    deeds: Tally = field(default_factory=Counter)
    best_round: int = 0
    partner_id: int | None = None
    # After the match; None when it was not rated.
    skill: Skill | None = None
    # The computers' level, if every rival was one from the start.
    against: str | None = None


@dataclass(frozen=True, slots=True)
class Career:
    xp: int = 0
    coins: int = 0
    matches: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    best_round: int = 0
    challenges_completed: int = 0
    achievements: tuple[str, ...] = ()
    skill: Skill | None = None
    deeds: Tally = field(default_factory=Counter)

    # The day that `today`, `this_week` and `days_running` were counted on.
    day: int = 0
    today: Tally = field(default_factory=Counter)
    this_week: Tally = field(default_factory=Counter)
    # Days in a row with a finished match, up to today or yesterday.
    days_running: int = 0

    @property
    def level(self) -> Level:
        return level_at(self.xp)

    @property
    def rating(self) -> int | None:
        return self.skill.rating if self.skill else None

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches if self.matches else 0.0

    def at(self, now: float) -> "Career":
        """With the calendar turned to now. It never turns back, so no challenge pays twice."""
        day = day_of(now)
        if day <= self.day:
            return self
        played_yesterday = day == self.day + 1 and bool(self.today)
        return replace(
            self,
            day=day,
            today=Counter(),
            this_week=self.this_week if week_of(day) == week_of(self.day) else Counter(),
            days_running=self.days_running if played_yesterday else 0,
        )

    def after(self, result: Result) -> "Career":
        before, gain, won = self.at(result.at), result.gain, result.verdict is Verdict.WON
        streak = before.streak + 1 if won else 0
        return Career(
            xp=before.xp + gain.xp,
            coins=before.coins + gain.coins,
            matches=before.matches + 1,
            wins=before.wins + won,
            streak=streak,
            best_streak=max(before.best_streak, streak),
            best_round=max(before.best_round, result.best_round),
            challenges_completed=before.challenges_completed + len(gain.challenges),
            achievements=before.achievements + gain.achievements,
            skill=result.skill or before.skill,
            deeds=before.deeds + result.deeds,
            day=before.day,
            today=before.today + result.deeds,
            this_week=before.this_week + result.deeds,
            days_running=before.days_running + bool(result.deeds and not before.today),
        )
