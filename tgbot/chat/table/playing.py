"""Playing: moves, Última, hints, and finding one's screens again."""

from functools import partial

from core.actions import Play
from core.events import Exposed
from core.refusals import Refused
from tgbot.chat import buttons
from tgbot.chat.buttons import AskHint
from tgbot.chat.cards import face
from tgbot.chat.requests import Answer, Tap, Text
from tgbot.chat.screen import Screen
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.hand import warns_of_partner
from tgbot.chat.table.screens.keyboard import move_label
from tgbot.chat.table.screens.moves import ultima_toast
from tgbot.chat.table.screens.scene import scene_of
from tgbot.chat.table.which import WhichTable
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.features.wording import hint_text
from tgbot.tables.audience import TableHandle, Tables, hint_for
from tgbot.tables.commands.playing import MakeMove, PressUltima
from tgbot.tables.commands.seating import ComeBack
from tgbot.tables.declined import Declined


async def move(tap: Tap[buttons.Move], table: TableHandle, displays: Displays) -> Answer | None:
    displays.tapped(table, tap)
    action = tap.button.action
    try:
        before, after = await table.submit(MakeMove(tap.person.id, tap.button.step, action))
    except (Declined, Refused):
        displays.hurry_hand(tap.person.id, table)
        raise
    # Under load the hand may lag, and a toast costs no call.
    if Exposed(after.match.holder(tap.person.id).seat) in after.events_since(before):
        return tap.toast("ultima-now")
    if isinstance(action, Play):
        return tap.toast("move-played", who="you", name="", card=face(action.card, action.colour))
    return None


async def press_ultima(tap: Tap[buttons.Ultima], table: TableHandle, displays: Displays) -> Answer:
    displays.tapped(table, tap)
    person = tap.person
    was_warned = not tap.group and warns_of_partner(tap.text)
    press = PressUltima(person.id, tap.query.id, person.is_reachable, was_warned)
    before, after = await table.submit(press)
    scene = scene_of(after, table.people, person.say, person.id)
    return Answer(ultima_toast(scene, after.events_since(before)))


async def come_back(tap: Tap[buttons.Back], table: TableHandle, displays: Displays) -> Answer:
    displays.tapped(table, tap)
    await table.submit(ComeBack(tap.person.id))
    return tap.toast("welcome-back")


async def give_hint(tap: Tap[AskHint], table: TableHandle) -> Answer:
    state, person = table.state, tap.person
    hint = hint_for(state, person.id, tap.button.step)
    scene = scene_of(state, table.people, person.say, person.id)
    return Answer(hint_text(person.say, hint, move_label(scene, hint.action)))


async def show_hand(
    text: Text, tables: Tables, displays: Displays, tournament_displays: TournamentDisplays
) -> None:
    """With no hand yet, they get their private lobby or their tournament's news instead."""
    person, seats = text.person.id, tables.tables_of(text.person.id)
    lobbies = [displays.send_lobby_again(table, person) for table in seats]
    if not (
        displays.send_hand_again(person) or any(lobbies) or tournament_displays.show_news(person)
    ):
        raise Declined("no-hand-yet" if seats else "not-playing")


async def show_table(
    text: Text, which: WhichTable, displays: Displays, tournament_displays: TournamentDisplays
) -> None:
    tournament = which.tournament_meant_by(text)
    if tournament is None:
        await which.carry_out(text, partial(_show_table, text, displays))
    elif text.group:
        tournament_displays.of(tournament).send_again()
    else:
        tournament_displays.of(tournament).show_news(text.person.id, None)


async def _show_table(text: Text, displays: Displays, table: TableHandle) -> None:
    state = table.state
    if not text.group and displays.send_lobby_again(table, text.person.id):
        return
    if state.group == text.group and (state.group or state.is_lobby):
        displays.send_table_again(table)
        return
    # A copy to look at. It is not kept current, so it has no buttons.
    screen = chooser.shared_screen(state, table.people, text.say, text.bot_name)
    text.reply(Screen(screen.text, picture=screen.picture), "table")
