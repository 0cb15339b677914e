"""What a player's own copy of a result suggests next."""

from typing import NamedTuple

from core.computers import NEWCOMERS_LEVEL
from core.progress.achievements import FIRST_WIN
from core.progress.challenges import GOALS
from core.progress.gain import NextStep
from tgbot.chat.screens.next_steps import with_people
from tgbot.chat.screens.screen import Row
from tgbot.locales import Say
from tgbot.tables.view import TableView


class Advice(NamedTuple):
    lines: tuple[str, ...]
    rows: tuple[Row, ...]


NO_ADVICE = Advice((), ())


def advice_after(table: TableView, person: int, say: Say) -> Advice:
    gain, lines = table.gains.get(person), []
    if gain and gain.next_step:
        lines.append(_nearest_challenge(say, gain.next_step))
    was_eased = table.traits.is_alone and table.options.level is NEWCOMERS_LEVEL
    if gain and was_eased and FIRST_WIN.id in gain.achievements:
        lines.append(say("next-level"))
    # A tournament's next round is on its way.
    return Advice(tuple(lines), () if not table.traits.offers_rematch else (with_people(say),))


def _nearest_challenge(say: Say, step: NextStep) -> str:
    goal = GOALS[step.challenge]
    challenge = say.plain(f"challenge-{step.challenge}", goal=goal)
    return say("next-challenge", challenge=challenge, progress=step.progress, goal=goal)
