"""The end of a round, and of a match."""

from collections.abc import Sequence
from html import escape

from core.cards import points
from core.events import RoundWon
from core.progress.experience import title_of
from core.progress.gain import Gain
from core.seats import Standing
from tgbot.locales import Say
from tgbot.screens.art import round_picture
from tgbot.screens.buttons import Press
from tgbot.screens.faces import faces
from tgbot.screens.goals import challenge_text
from tgbot.screens.moves import closing_moves
from tgbot.screens.scene import Scene
from tgbot.screens.screen import (
    CAPTION_LIMIT,
    Button,
    Row,
    Screen,
    paragraphs,
    quoted,
    shown_length,
)

# With more people than this, the result counts each one's challenges instead of naming them.
MOST_PEOPLE_IN_DETAIL = 4


def last_round(scene: Scene, result: RoundWon) -> str:
    """For a player, whose hand gave way to it before they could see the winning card."""
    return paragraphs(quoted(closing_moves(scene)), _round_summary(scene, result))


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
    return paragraphs(
        [say("round-won", **scene.who(result.seat), round=result.round), *hands, total]
    )


def round_screen(scene: Scene, result: RoundWon, keyboard: tuple[Row, ...] = ()) -> Screen:
    """For the group, where it stays as the record of that round."""
    totals = [0] * len(scene.view.scores)
    for event in scene.history:
        if isinstance(event, RoundWon) and event.round <= result.round:
            totals[scene.view.teams[event.seat]] += event.points
    standings = _standings(scene, totals)
    caption = paragraphs(_round_summary(scene, result), standings)
    if shown_length(caption) > CAPTION_LIMIT:
        caption = paragraphs(_round_summary(scene, result, with_faces=False), standings)
    return Screen(caption, keyboard, round_picture(result, scene.theme), silent=True)


def match_screen(scene: Scene, gains: Sequence[tuple[int, Gain]], seed: str) -> Screen:
    """`gains` go by seat. A player's copy also has the last round, which the group has above."""
    view, say = scene.view, scene.say
    assert view.winner is not None
    assert view.result is not None
    if view.seat is not None and view.teams[view.seat] == view.winner:
        heading = say("match-won-you")
    else:
        team = scene.team_name(view.winner)
        heading = say("match-won-alone" if scene.is_individual else "match-won-pair", team=team)
    brief = len(gains) > MOST_PEOPLE_IN_DETAIL
    text = paragraphs(
        # A phone shows the end of a long message, so the winner comes after the round.
        None if view.seat is None else last_round(scene, view.result),
        [heading, *_standings(scene, view.scores)],
        *(
            _gain_lines(say, scene.names[seat], gain, brief=brief and seat != view.seat)
            for seat, gain in gains
        ),
        quoted([say("deal-seed", seed=seed), say("deal-hash", hash=scene.commitment)], folded=True),
    )
    rematch = Button(
        say.plain("button-rematch"), Press.REMATCH.data(scene.table_id), style="primary"
    )
    return Screen(text, ((rematch,),))


def _standings(scene: Scene, scores: Sequence[int]) -> list[str]:
    best_first = sorted(range(len(scores)), key=lambda team: -scores[team])
    return [
        f"<b>{scores[team]}</b> · {escape(scene.team_name(team), quote=False)}"
        for team in best_first
    ]


def _gain_lines(say: Say, name: str, gain: Gain, *, brief: bool) -> list[str]:
    parts = [
        say("gain-xp", xp=gain.xp)
        if gain.standing is Standing.PLAYED
        else say(f"gain-{gain.standing.value}")
    ]
    if gain.coins:
        parts.append(say("gain-coins", coins=gain.coins))
    if gain.rating_change is not None:
        parts.append(say("gain-rating", change=f"{gain.rating_change:+}"))
    lines = [f"<b>{escape(name, quote=False)}</b>: {' · '.join(parts)}"]
    if gain.level_after > gain.level_before:
        title = say.plain(f"level-{title_of(gain.level_after)}")
        lines.append(say("gain-level", level=gain.level_after, title=title))
    if brief:
        done = len(gain.challenges) + len(gain.achievements)
        return [*lines, say("gain-goals", count=done)] if done else lines
    lines += (f"🎯 {challenge_text(say, challenge)}" for challenge in gain.challenges)
    if gain.achievements:
        lines.append("🏅 " + ", ".join(say(f"achievement-{one}") for one in gain.achievements))
    return lines
