"""The group's one message, from pairings to champions, and its picture after each round."""

from collections.abc import Callable, Sequence
from functools import partial

from core.tournament.prizes import MEDALS, prizes
from core.tournament.rounds import SIDES, Meeting, Round
from core.tournament.standings import Line
from core.tournament.tournament import Conclusion
from tgbot.chat.legend import Legend
from tgbot.chat.screen import Picture, Row, Screen, escaped, paragraphs, quoted, shown_length
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.controls import panel
from tgbot.chat.tournament.screens.endings import early_end, why_no_trophy
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.chat.tournament.screens.sign_up import sign_up_screen
from tgbot.features.wording import place_mark, signed
from tgbot.locales import Say
from tgbot.pictures.tournament import (
    COLUMN_TITLE,
    PODIUM_HEADING,
    PODIUM_NAME,
    ROWS_SHOWN,
    STANDINGS_HEADING,
    Entry,
    draw_podium,
    draw_standings,
    room_for_names,
)

MESSAGE_LIMIT = 4096
# Longer pairings or standings are folded, so that the message fits on a phone.
LINES_UNFOLDED = 4
NAMES_LISTED = 8

_ABSENCES = "tournament-column-absences"
# What decides the order, the weightiest first, by the title of its column.
_FIGURES: dict[str, Callable[[Say, Line], str]] = {
    "tournament-column-record": lambda _, line: f"{line.wins}–{line.losses}",
    _ABSENCES: lambda _, line: str(line.absences),
    "tournament-column-opponents": lambda _, line: str(line.opponents_wins),
    "tournament-column-points": lambda say, line: signed(say, line.difference),
}


def group_screen(scene: TournamentScene, controls: Controls) -> Screen:
    say, tournament = scene.say, scene.tournament
    match tournament.end:
        case Conclusion.EXPIRED:
            return Screen(say("tournament-expired"))
        case Conclusion.ABANDONED:
            why = "tournament-group-lost" if tournament.everyone else "tournament-deserted"
            return Screen(say(why))
        case Conclusion.CANCELLED:
            return Screen(_around_standings(scene, say("tournament-cancelled")))
        case Conclusion.FINISHED:
            last = [
                say("tournament-last-round"),
                *_pairings(scene, tournament.rounds[-1], len(tournament.rounds)),
            ]
            # The champions come last, since a chat shows the end of its newest message.
            below = paragraphs(early_end(scene), _champions(scene))
            return Screen(_around_standings(scene, quoted(last, folded=True), below), silent=True)
    if not tournament.has_started:
        return sign_up_screen(scene, controls)
    assert tournament.coming_round is not None
    opened, number = panel(scene, controls), len(tournament.rounds_over) + 1
    above = paragraphs(
        [say("tournament-round", round=number, rounds=tournament.planned_rounds), _status(scene)],
        _listed(_pairings(scene, tournament.coming_round, number)),
        _comings(scene),
    )
    text = _around_standings(scene, above, opened.text)
    return Screen(text, (*opened.keyboard, *_keyboard(scene)), silent=True)


def picture_screen(scene: TournamentScene) -> Screen:
    """The caption has the first pairs, and any other with a name that cannot be drawn."""
    say, tournament, legend = scene.say, scene.tournament, Legend()
    shown = tournament.podium or tournament.standings[:ROWS_SHOWN]
    columns = [one for one in _FIGURES if one != _ABSENCES or any(it.absences for it in shown)]
    if tournament.podium:
        heading = say.plain("tournament-podium")
        top, (title,) = legend.beside(f"<b>{escaped(heading)}</b>", [heading], PODIUM_HEADING)
        draw, room = partial(draw_podium, title), PODIUM_NAME
    else:
        heading = say.plain("tournament-after-round", round=len(tournament.rounds_over))
        top, (title,) = legend.beside(f"<b>{escaped(heading)}</b>", [heading], STANDINGS_HEADING)
        titles = [legend.label(say.plain(one), COLUMN_TITLE) for one in columns]
        draw, room = partial(draw_standings, title, titles), room_for_names(titles)
    entries, caption = [], [top, say("tournament-figures")]
    for index, (line, written) in enumerate(zip(shown, _standing_lines(scene), strict=False)):
        marked, names = legend.beside(written, scene.partners(line.pair), room)
        if index < MEDALS or marked != written:
            caption.append(marked)
        entries.append(Entry(names, tuple(_FIGURES[one](say, line) for one in columns)))
    draw = partial(draw, entries, tournament.theme)
    return Screen(
        paragraphs(caption, legend.key),
        picture=Picture(str(draw.args), draw),
        silent=tournament.end is not Conclusion.FINISHED,
    )


def _standing_lines(scene: TournamentScene) -> list[str]:
    tournament, lines = scene.tournament, []
    for rank, line in enumerate(tournament.standings, 1):
        place = place_mark(rank) if line in tournament.podium else f"{rank}."
        pair, name = tournament.pairs[line.pair], escaped(scene.pair_name(line.pair))
        name = f"<s>{name}</s>" if any(pair.named) and not any(pair.playing) else name
        record = " · ".join(
            figure(scene.say, line) for key, figure in _FIGURES.items() if key != _ABSENCES
        )
        absences = f" · 🏳{line.absences}" if line.absences else ""
        lines.append(f"{place} {name} · {record}{absences}")
    return lines


def _around_standings(scene: TournamentScene, above: str, below: str = "") -> str:
    """The standings between two texts. If they would not fit, the last places are left out."""
    if not scene.tournament.rounds_over:
        return paragraphs(above, below)
    lines, heading = (
        _standing_lines(scene),
        [scene.say("tournament-standings"), scene.say("tournament-figures")],
    )
    has_absences = any(line.absences for line in scene.tournament.standings)
    legend = scene.say("tournament-absences") if has_absences else ""
    while True:
        text = paragraphs(above, [*heading, _listed(lines), legend], below)
        if shown_length(text) <= MESSAGE_LIMIT or not lines:
            return text
        lines.pop()


def _listed(lines: Sequence[str]) -> str:
    return quoted(lines, folded=len(lines) > LINES_UNFOLDED)


def _champions(scene: TournamentScene) -> str:
    say, pairs, rounds = scene.say, scene.tournament.pairs, scene.tournament.rounds
    first = scene.tournament.champions
    if first is None:
        return say("tournament-no-champions")
    title = say("tournament-champions", team=scene.pair_name(first))
    won = prizes(pairs, rounds)
    if not won:
        return paragraphs([title, why_no_trophy(scene) if any(pairs[first].named) else ""])
    names, coins = " & ".join(map(scene.name, won)), max(won.values())
    return paragraphs([title, say("tournament-trophies", names=names, coins=coins)])


def _status(scene: TournamentScene) -> str:
    say, tournament = scene.say, scene.tournament
    if not tournament.round_in_play:
        return say("tournament-paused" if tournament.is_paused else "tournament-break")
    playing = say("tournament-playing", minutes=tournament.minutes)
    will_pause = tournament.is_paused and not tournament.is_last_round
    return paragraphs([playing, say("tournament-will-pause") if will_pause else ""])


def _pairings(scene: TournamentScene, shown: Round, number: int) -> list[str]:
    lines = [
        _pairing(scene, one, number, scene.scores.get(n)) for n, one in enumerate(shown.meetings)
    ]
    if shown.bye is not None:
        lines.append(scene.say("tournament-bye", team=scene.pair_name(shown.bye, number)))
    return lines


def _pairing(
    scene: TournamentScene, meeting: Meeting, number: int, running: Sequence[int] | None
) -> str:
    names = [escaped(scene.pair_name(pair, number)) for pair in meeting.pairs]
    outcome = meeting.outcome
    if outcome is None:
        mark, middle = ("▶️", f"{running[0]}–{running[1]}") if running else ("▫️", "×")
    elif outcome.is_forfeit:
        mark, middle = "🏳", "×"
        for side in (one for one in SIDES if one != outcome.winner):
            names[side] += f" ({scene.say('forfeit')})"
    elif outcome.winner is None:
        mark, middle = "⏹", "×"
    else:
        mark, middle = "✅", "–".join(map(scene.say.number, outcome.points))
    if outcome and outcome.winner is not None:
        names[outcome.winner] = f"<b>{names[outcome.winner]}</b>"
    return f"{mark} {names[0]}  {middle}  {names[1]}"


def _comings(scene: TournamentScene) -> list[str]:
    """Whom computers play for meanwhile, and whether anyone else can still come."""

    def names(people: Sequence[int]) -> str:
        listed, more = ", ".join(map(scene.name, people[:NAMES_LISTED])), len(people[NAMES_LISTED:])
        return f"{listed} {scene.say.plain('history-more', count=more)}" if more else listed

    say, tournament = scene.say, scene.tournament
    late, number = tournament.awaiting_first_deal, len(tournament.rounds) + 1
    return [
        say("tournament-stand-ins", names=names(scene.awaited)) if scene.awaited else "",
        say("tournament-latecomers", names=names(late), round=number) if late else "",
        say("tournament-open-place") if tournament.open_place else "",
    ]


def _keyboard(scene: TournamentScene) -> tuple[Row, ...]:
    own, is_paused, button = scene.tournament.id, scene.tournament.is_paused, scene.button
    has_a_seat = scene.awaited or scene.tournament.open_place
    seat = ((button("button-join", buttons.Join(own), "primary"),),) if has_a_seat else ()
    key = "button-tournament-go-on" if is_paused else "button-tournament-pause"
    pause = (
        () if scene.tournament.is_last_round else (button(key, buttons.Pause(own, not is_paused)),)
    )
    return *seat, (
        *pause,
        button("button-tournament-manage", buttons.Show(own, Panel.OPEN)),
        button("button-tournament-withdraw", buttons.AskToQuit(own, True)),
    )
