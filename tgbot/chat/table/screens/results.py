"""The end of a round, and of a match."""

from collections.abc import Sequence

from core.cards import points
from core.computers import NEWCOMERS_LEVEL
from core.events import RoundWon
from core.players import Player
from core.progress.achievements import FIRST_WIN
from core.progress.challenges import GOALS
from core.progress.experience import title_of
from core.progress.gain import Gain
from core.seats import Standing, standing
from tgbot.chat import buttons
from tgbot.chat.cards import faces, round_picture
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import (
    CAPTION_LIMIT,
    Button,
    Row,
    Screen,
    escaped,
    paragraphs,
    quoted,
    shown_length,
)
from tgbot.chat.table.screens.moves import closing_moves
from tgbot.chat.table.screens.scene import Scene
from tgbot.chat.wording import challenge_text
from tgbot.locales import Say
from tgbot.tables.view import TableView

# With more people than this, the result counts each one's challenges instead of naming them.
MOST_PEOPLE_IN_DETAIL = 4
PLACES_SHOWN = 3
GOALS_SHOWN = 4


def last_round(scene: Scene, result: RoundWon) -> str:
    """A round's end in a hand, with the winning card, which the player has not yet seen."""
    return paragraphs(quoted(closing_moves(scene)), _round_summary(scene, result))


def round_screen(scene: Scene, result: RoundWon, keyboard: tuple[Row, ...] = ()) -> Screen:
    """A round's end in the group, where it stays as the record of that round."""
    totals = [0] * len(scene.view.scores)
    for event in scene.history:
        if isinstance(event, RoundWon) and event.round <= result.round:
            totals[scene.view.teams[event.seat]] += event.points
    standings = _standings(scene, totals)
    caption = paragraphs(_round_summary(scene, result), standings)
    if shown_length(caption) > CAPTION_LIMIT:
        caption = paragraphs(_round_summary(scene, result, with_faces=False), standings)
    return Screen(caption, keyboard, round_picture(result, scene.theme), silent=True)


def match_screen(table: TableView, scene: Scene, reader: Player | None) -> Screen:
    """The group's has no reader. All but what fits a phone's screen is folded away."""
    view, say, match = scene.view, scene.say, table.match
    gains = [(one.seat, table.gains[one.id]) for one in match.players if one.id in table.gains]
    standings, brief = _standings(scene, view.scores), len(gains) > MOST_PEOPLE_IN_DETAIL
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
        [*closing_moves(scene), _round_summary(scene, view.result)]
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


def _round_summary(scene: Scene, result: RoundWon, *, with_faces: bool = True) -> str:
    say = scene.say
    hands = [
        say(
            "round-hand",
            **scene.who(seat),
            cards=faces(hand) if with_faces else say.plain("cards", count=len(hand)),
            points=points(hand),
        )
        for seat, hand in result.counted
    ]
    winners = scene.team_name(scene.view.teams[result.seat])
    total = say("round-total", points=result.points, team=winners)
    won = scene.who(result.seat, _place_of(scene, result))
    return paragraphs([say("round-won", **won, round=result.round), *hands, total])


def _place_of(scene: Scene, result: RoundWon) -> int | None:
    places = reversed(range(len(scene.history)))
    return next((place for place in places if scene.history[place] == result), None)


def _winner(scene: Scene, own: Standing | None) -> str:
    view, say = scene.view, scene.say
    assert view.winner is not None
    if view.seat is not None and view.teams[view.seat] == view.winner:
        if own is Standing.PLAYED:
            return say("match-won-you")
        return say("match-won-without-you" if own is Standing.LEFT else "match-won-uncounted")
    team = scene.team_name(view.winner)
    return say("match-won-alone" if scene.is_individual else "match-won-pair", team=team)


def _standings(scene: Scene, scores: Sequence[int]) -> list[str]:
    best_first = sorted(range(len(scores)), key=lambda team: -scores[team])
    return [f"<b>{scores[team]}</b> · {escaped(scene.team_name(team))}" for team in best_first]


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
