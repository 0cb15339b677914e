"""The end of a match."""

from core.computers import NEWCOMERS_LEVEL
from core.players import Player
from core.progress.achievements import FIRST_WIN
from core.progress.challenges import GOALS
from core.progress.experience import title_of
from core.progress.gain import Gain
from core.seats import Standing, standing
from tgbot.chat import buttons
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import (
    Button,
    Screen,
    escaped,
    paragraphs,
    quoted,
)
from tgbot.chat.table.screens.moves import closing_moves
from tgbot.chat.table.screens.rounds import round_summary, score_lines
from tgbot.chat.table.screens.scene import Scene
from tgbot.chat.wording import challenge_text
from tgbot.locales import Say
from tgbot.tables.view import TableView

# With more people than this, the result counts each one's challenges instead of naming them.
MOST_PEOPLE_IN_DETAIL = 4
PLACES_SHOWN = 3
GOALS_SHOWN = 4


def match_screen(table: TableView, scene: Scene, reader: Player | None) -> Screen:
    """The group's has no reader. All but what fits a phone's screen is folded away."""
    view, say, match = scene.view, scene.say, table.match
    gains = [(one.seat, table.gains[one.id]) for one in match.players if one.id in table.gains]
    standings, brief = score_lines(scene, view.scores), len(gains) > MOST_PEOPLE_IN_DETAIL
    own = [
        _gain_lines(say, scene.names[seat], gain, brief=_goals_in(gain) > GOALS_SHOWN)
        for seat, gain in gains
        if seat == view.seat
    ]
    others = [
        _gain_lines(say, scene.names[seat], gain, brief=brief and seat != view.seat)
        for seat, gain in gains
        if seat != view.seat or _goals_in(gain) > GOALS_SHOWN
    ]
    rest = paragraphs(
        standings[PLACES_SHOWN:],
        # Only a player needs the last round here. The group has it in the message above.
        [*closing_moves(scene), round_summary(scene, view.result)]
        if view.result and view.seat is not None
        else None,
        *others,
        [say("deal-seed", seed=match.revealed_seed), say("deal-hash", hash=scene.commitment)],
    )
    text = paragraphs(
        [_winner(scene, standing(match, reader) if reader else None), *standings[:PLACES_SHOWN]],
        *own,
        None if gains else say("gains-to-follow"),
        _advice(say, table, table.gains.get(reader.id)) if reader else None,
        quoted([rest], folded=True),
    )
    if table.has_strangers:
        return Screen(text, (quick.result_row(say, table.id),))
    rematch = Button(say.plain("button-rematch"), buttons.Rematch(table.id).data, style="primary")
    return Screen(text, ((rematch,), buttons.with_people_row(say)) if reader else ((rematch,),))


def _advice(say: Say, table: TableView, gain: Gain | None) -> list[str]:
    """What to try next: the challenge that is nearest to done, and stronger computers."""
    lines = []
    if gain and (step := gain.next_step):
        goal = GOALS[step.challenge]
        challenge = say.plain(f"challenge-{step.challenge}", goal=goal)
        lines.append(say("next-challenge", challenge=challenge, progress=step.progress, goal=goal))
    was_eased = table.traits.is_alone and table.options.level is NEWCOMERS_LEVEL
    if gain and was_eased and FIRST_WIN.id in gain.achievements:
        lines.append(say("next-level"))
    return lines


def _winner(scene: Scene, own: Standing | None) -> str:
    view, say = scene.view, scene.say
    assert view.winner is not None
    if view.seat is not None and view.teams[view.seat] == view.winner:
        if own is Standing.PLAYED:
            return say("match-won-you")
        return say("match-won-without-you" if own is Standing.LEFT else "match-won-uncounted")
    team = scene.team_name(view.winner)
    return say("match-won-alone" if scene.is_individual else "match-won-pair", team=team)


def _gain_lines(say: Say, name: str, gain: Gain, *, brief: bool = False) -> list[str]:
    parts = [
        say("gain-xp", xp=gain.xp)
        if gain.standing is Standing.PLAYED
        else say(f"gain-{gain.standing.value}")
    ]
    if gain.coins:
        parts.append(say("gain-coins", coins=gain.coins))
    if gain.rating_change is not None:
        parts.append(say("gain-rating", change=f"{gain.rating_change:+}"))
    lines = [f"<b>{escaped(name)}</b>: {' · '.join(parts)}"]
    if gain.level_after > gain.level_before:
        title = say.plain(f"level-{title_of(gain.level_after)}")
        lines.append(say("gain-level", level=gain.level_after, title=title))
    if brief:
        done = _goals_in(gain)
        return [*lines, say("gain-goals", count=done)] if done else lines
    lines += (f"🎯 {challenge_text(say, challenge)}" for challenge in gain.challenges)
    if gain.achievements:
        lines.append("🏅 " + ", ".join(say(f"achievement-{one}") for one in gain.achievements))
    return lines


def _goals_in(gain: Gain) -> int:
    return len(gain.challenges) + len(gain.achievements)
