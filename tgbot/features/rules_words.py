"""Which rules are in force, and their explanation."""

from typing import NamedTuple

from core.options import Options
from core.rules import ONE_ROUND, HouseRules, is_individual
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.tables.runtime import Timing
from tgbot.tables.view import TableView


class InForce(NamedTuple):
    rules: HouseRules
    # None where turns have no clock.
    turn_seconds: float | None
    # None where no table is open.
    individual: bool | None


def at_table(table: TableView, timing: Timing) -> InForce:
    teamless = table.lobby.individual if table.is_lobby else is_individual(table.match.public.teams)
    in_force = at_next_table(table.options, timing, is_alone=table.traits.is_alone)
    return in_force._replace(individual=teamless)


def at_next_table(options: Options, timing: Timing, *, is_alone: bool) -> InForce:
    turn_seconds = None if is_alone else timing.turn_seconds * options.pace.stretch
    return InForce(options.rules, turn_seconds, None)


def sections(say: Say, in_force: InForce) -> list[str]:
    """In the catalogue's markup. The first line of each is its heading."""
    rules, turn_seconds, individual = in_force
    players = say("rules-individual" if individual else "rules-pairs")
    goal = say(
        "rules-one-round" if rules.target == ONE_ROUND else "rules-target", target=rules.target
    )
    draw = say("rules-draw-until-fit" if rules.draw_until_fit else "rules-draw-one")
    bluffing = [say("rules-bluffing"), say("rules-stacking-is-honest") if rules.stack_fours else ""]
    clock = turn_seconds and say("rules-clock", time=duration(say, turn_seconds))
    blocks = [
        [say("rules"), f"{players} {goal}"],
        [f"{say('rules-turn')} {draw}"],
        [
            say("rules-cards"),
            say("rules-stacking") if rules.stack_fours else "",
            say("rule-seven-zero-explained") if rules.seven_zero else "",
            say("rules-duel") if individual else "",
            say("rule-no-bluffing-explained") if rules.no_bluffing else "",
        ],
        [] if rules.no_bluffing else bluffing,
        [say("rules-ultima")],
        [_scoring(say, in_force), say("rules-values"), say("rules-blocked")],
        [say("rules-without-teams")] if individual is None else [],
        [clock or say("rules-no-clock")],
    ]
    return ["\n".join(filter(None, block)) for block in blocks if block]


def _scoring(say: Say, in_force: InForce) -> str:
    if in_force.individual:
        return say("rules-scoring-individual")
    with_partner = in_force.rules.partner_scores
    return say("rules-scoring-with-partner" if with_partner else "rules-scoring-pairs")
