"""The picture that a group gets after each round: the standings, and at the end the podium."""

from functools import partial

from core.tournament.tournament import End
from tgbot.chat.screens.screen import Picture, Screen, paragraphs
from tgbot.chat.screens.tournament.board import MEDALS, standing_lines
from tgbot.chat.screens.tournament.scene import TournamentScene
from tgbot.pictures.tournament import ROWS_SHOWN, Entry, can_draw, draw_podium, draw_standings


def picture_screen(scene: TournamentScene) -> Screen:
    """A pair whose names cannot be drawn goes by a number, which the caption explains."""
    say, tournament = scene.say, scene.tournament
    if tournament.champions is None:
        heading = say.plain("tournament-after-round", round=len(tournament.rounds_over))
        draw, shown = draw_standings, tournament.standings[:ROWS_SHOWN]
    else:
        heading = say.plain("tournament-podium")
        draw, shown = draw_podium, tournament.standings[: len(MEDALS)]
    entries, caption = [], [f"<b>{heading}</b>"]
    for index, (line, written) in enumerate(zip(shown, standing_lines(scene), strict=False)):
        names = scene.partners(line.pair)
        if not all(map(can_draw, names)):
            names = (say.plain("tournament-pair-number", number=line.pair + 1),)
            caption.append(f"{written} ({names[0]})")
        elif index < len(MEDALS):
            caption.append(written)
        entries.append(Entry(names, line.wins, line.losses, line.difference))
    picture = Picture(f"{heading}:{entries}", partial(draw, heading, entries, tournament.theme))
    return Screen(paragraphs(caption), picture=picture, silent=tournament.end is not End.FINISHED)
