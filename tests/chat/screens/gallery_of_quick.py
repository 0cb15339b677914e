"""The screens of quick matches."""

from dataclasses import replace

from core.kinds import Kind
from core.players import Presence
from tests.chat.screens.stage import BOT, with_players
from tests.core.notation import position
from tgbot.chat.buttons import open_bot_screen
from tgbot.chat.quick import screens
from tgbot.chat.table.screens.questions import About, Asked, question_screen
from tgbot.features.quick import Status, WaitEnd
from tgbot.tables.view import Ending, Phrase, Remark

HANDS = ["R2", "B1 G4 G9", "R9 Y3 G2 BR", "R7 B+2 W4"]


def quick_matches(stage):
    say, fresh = stage.say, Status(2, 30, 30, 0, is_held_up=False)
    worst = Status(5000, 510, 0, 480, is_held_up=True)
    yield "quick, waiting", screens.wait_screen(say, fresh, is_hidden=False)
    yield "quick, held up", screens.wait_screen(say, worst, is_hidden=True)
    as_pair = worst._replace(partner=stage.people[stage.ids[1]])
    yield "quick, as a pair", screens.wait_screen(say, as_pair, is_hidden=False)
    yield "quick, asked in a group", open_bot_screen(say, say("quick-in-private"), BOT)
    for outcome in WaitEnd:
        yield f"quick, {outcome}", screens.ended_screen(say, outcome)

    def at(*moves, **fields):
        game = position("R4", HANDS, scores=(90, 17))
        table = stage.table(game, *moves, people=2, kind=Kind.QUICK, group=None, **fields)
        return with_players(replace(table, id="0" * 12), 0, 1, is_tentative=True)

    asked = Asked(About.LEAVE, say.language, stage.ids[0])
    yield "quick, first hand", stage.hand(at())
    remarks = (Remark(stage.ids[1], Phrase.GOOD_GAME, 0),)
    yield "quick, phrases", stage.hand(at(remarks=remarks), offers_phrases=True)
    yield "quick, ask to leave", question_screen(asked, at(), stage.people, in_private=True)
    yield "quick, left", stage.hand(with_players(at(), 0, presence=Presence.LEFT))
    yield "quick, result", stage.hand(at("0: R2", ending=Ending.FINISHED))
