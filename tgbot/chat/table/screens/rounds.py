"""The end of a round."""

from collections.abc import Sequence

from core.cards import points
from core.events import RoundWon
from tgbot.chat.cards import faces, round_picture
from tgbot.chat.screen import CAPTION_LIMIT, Row, Screen, escaped, paragraphs, quoted, shown_length
from tgbot.chat.table.screens.moves import closing_moves
from tgbot.chat.table.screens.scene import Scene


def last_round(scene: Scene, result: RoundWon) -> str:
    """A round's end in a hand, with the winning card, which the player has not yet seen."""
    return paragraphs(quoted(closing_moves(scene)), round_summary(scene, result))


def round_screen(scene: Scene, result: RoundWon, keyboard: tuple[Row, ...] = ()) -> Screen:
    """A round's end in the group, where it stays as the record of that round."""
    totals = [0] * len(scene.view.scores)
    for event in scene.history:
        if isinstance(event, RoundWon) and event.seat is not None and event.round <= result.round:
            totals[scene.view.teams[event.seat]] += event.points
    standings = score_lines(scene, totals)
    caption = paragraphs(round_summary(scene, result), standings)
    if shown_length(caption) > CAPTION_LIMIT:
        caption = paragraphs(round_summary(scene, result, with_faces=False), standings)
    return Screen(caption, keyboard, round_picture(result, scene.theme), silent=True)


def round_summary(scene: Scene, result: RoundWon, *, with_faces: bool = True) -> str:
    say = scene.say
    if result.seat is None:
        return paragraphs([*_blocked(scene, result), say("round-tie")])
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
    if result.is_blocked:
        return paragraphs([*_blocked(scene, result), *hands, total])
    won = scene.who(result.seat, _place_of(scene, result))
    return paragraphs([say("round-won", **won, round=result.round), *hands, total])


def _blocked(scene: Scene, result: RoundWon) -> list[str]:
    """Why the round ended, and the two sides that came nearest to winning it."""
    first, second, *_ = sorted(range(len(result.held)), key=result.held.__getitem__)
    return [
        scene.say("round-blocked", round=result.round),
        scene.say(
            "round-fewest",
            team=scene.team_name(first),
            points=result.held[first],
            other=scene.team_name(second),
            theirs=result.held[second],
        ),
    ]


def _place_of(scene: Scene, result: RoundWon) -> int | None:
    places = reversed(range(len(scene.history)))
    return next((place for place in places if scene.history[place] == result), None)


def score_lines(scene: Scene, scores: Sequence[int]) -> list[str]:
    best_first = sorted(range(len(scores)), key=lambda team: -scores[team])
    return [
        f"<b>{scene.say.number(scores[team])}</b> · {escaped(scene.team_name(team))}"
        for team in best_first
    ]
