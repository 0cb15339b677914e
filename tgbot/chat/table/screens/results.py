"""The end of a match."""

from dataclasses import replace

from core.computers import NEWCOMERS_LEVEL
from core.outcome import Outcome, Verdict
from core.players import Player
from core.progress.achievements import FIRST_WIN
from core.progress.challenges import GOALS
from core.progress.experience import title_of
from core.progress.gain import Gain, Unrated
from tgbot.chat import buttons
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import Button, Row, Screen, escaped, filled, paragraphs, quoted
from tgbot.chat.table.screens.moves import closing_moves
from tgbot.chat.table.screens.rounds import round_summary, score_lines
from tgbot.chat.table.screens.scene import Scene
from tgbot.features.wording import challenge_text, credited_names, signed
from tgbot.locales import Say
from tgbot.tables.view import TableView

# With more people than this, the result counts each one's challenges instead of naming them.
MOST_PEOPLE_IN_DETAIL = 4
PLACES_SHOWN = 3
GOALS_SHOWN = 4

_UNPAID = {
    Verdict.LEFT: "gain-left",
    Verdict.FORFEITED: "gain-forfeited",
    Verdict.NOTHING: "gain-uncounted",
}


def match_screen(table: TableView, scene: Scene, reader: Player | None) -> Screen:
    """The group's has no reader. All but what fits a phone's screen is folded away."""
    view, say, match, outcome = scene.view, scene.say, table.match, table.outcome
    assert outcome
    gains = [(one.seat, table.gains[one.id]) for one in match.players if one.id in table.gains]
    credited = replace(scene, names=credited_names(outcome, scene.names))
    standings, brief = _standings(credited, outcome), len(gains) > MOST_PEOPLE_IN_DETAIL
    own = [
        _gain_lines(scene, outcome, seat, gain, brief=_goals_in(gain) > GOALS_SHOWN)
        for seat, gain in gains
        if seat == view.seat
    ]
    others = [
        _gain_lines(scene, outcome, seat, gain, brief=brief and seat != view.seat)
        for seat, gain in gains
        if seat != view.seat or _goals_in(gain) > GOALS_SHOWN
    ]
    reasons = {gain.unrated for seat, gain in gains if view.seat in (seat, None)}
    unrated = [say(f"gain-unrated-{reason}") for reason in Unrated if reason in reasons]
    rest = paragraphs(
        standings[PLACES_SHOWN:],
        # Only a player needs the last round here. The group has it in the message above.
        [*closing_moves(credited), round_summary(credited, view.result)]
        if view.result and view.seat is not None
        else None,
        *others,
        [say("deal-seed", seed=match.revealed_seed), say("deal-hash", hash=scene.commitment)],
    )
    text = paragraphs(
        [_winner(credited, outcome), *standings[:PLACES_SHOWN], *unrated],
        *own,
        None if gains else say("gains-to-follow"),
        _advice(say, table, table.gains.get(reader.id)) if reader else None,
        quoted([rest], folded=True),
    )
    return Screen(text, _keyboard(say, table, reader))


def review_row(say: Say, table: TableView) -> Row:
    button = Button(say.plain("button-review"), buttons.OpenReview(table.id).data)
    return (button,) if table.can_be_reviewed else ()


def _keyboard(say: Say, table: TableView, reader: Player | None) -> tuple[Row, ...]:
    if table.has_strangers:
        return filled(
            quick.result_row(say, table, reader), review_row(say, table) if reader else ()
        )
    rematch = Button(say.plain("button-rematch"), buttons.Rematch(table.id).data, style="primary")
    return (
        ((rematch, *review_row(say, table)), buttons.with_people_row(say))
        if reader
        else ((rematch,),)
    )


def _standings(scene: Scene, outcome: Outcome) -> list[str]:
    """The cards' score is left out where a forfeit has overturned it."""
    scores = (
        score_lines(scene, outcome.scores) if any(outcome.scores) or not outcome.forfeited else []
    )
    absent = (scene.say("match-forfeited", team=scene.team_name(one)) for one in outcome.forfeited)
    return [*scores, *absent]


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


def _winner(scene: Scene, outcome: Outcome) -> str:
    say, seat = scene.say, scene.view.seat
    if outcome.winner is None:
        return say("match-forfeited-both")
    if seat is not None and outcome.teams[seat] == outcome.winner:
        own = outcome.verdicts[seat]
        if own is Verdict.WON:
            return say("match-won-forfeit-you" if outcome.forfeited else "match-won-you")
        return say("match-won-without-you" if own is Verdict.LEFT else "match-won-uncounted")
    team = scene.team_name(outcome.winner)
    if outcome.forfeited:
        return say("match-won-forfeit", team=team)
    return say("match-won-alone" if scene.is_individual else "match-won-pair", team=team)


def _gain_lines(scene: Scene, outcome: Outcome, seat: int, gain: Gain, *, brief: bool) -> list[str]:
    say, name = scene.say, scene.names[seat]
    verdict = outcome.verdicts[seat] or Verdict.NOTHING
    parts = [say("gain-xp", xp=gain.xp) if verdict.is_played else say(_UNPAID[verdict])]
    if gain.coins:
        parts.append(say("gain-coins", coins=gain.coins))
    if gain.rating_change is not None:
        parts.append(say("gain-rating", change=signed(say, gain.rating_change)))
    lines = [f"<b>{escaped(name)}</b>{say('colon')}{' · '.join(parts)}"]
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
