"""Playing: moves, Última, and finding one's screens again."""

from functools import partial

from core.actions import Play
from core.events import Exposed
from core.refusals import Refused
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.handlers.which_table import WhichTable
from tgbot.chat.live import scenes
from tgbot.chat.live.displays import Displays
from tgbot.chat.live.tournament.display import TournamentDisplays
from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import AtTable
from tgbot.chat.screens.faces import face
from tgbot.chat.screens.hand import warns_of_partner
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.toasts import ultima_toast
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.playing import MakeMove, PressUltima
from tgbot.tables.commands.seating import ComeBack
from tgbot.tables.declined import Declined


@on_tap
async def move(tap: Tap[buttons.Move], table: TableHandle, screens: Displays) -> Answer | None:
    _notice(tap, table, screens)
    action = tap.button.action
    try:
        change = await table.submit(MakeMove(tap.person.id, tap.button.step, action))
    except (Declined, Refused):
        screens.hurry_hand(tap.person.id, table)
        raise
    # Under load the hand may lag, and a toast costs no call.
    if Exposed(change.after.match.holder(tap.person.id).seat) in change.after.events_since(
        change.before
    ):
        return tap.toast("ultima-now")
    if isinstance(action, Play):
        return tap.toast("move-played", who="you", name="", card=face(action.card, action.colour))
    return None


@on_tap
async def press_ultima(tap: Tap[buttons.Ultima], table: TableHandle, screens: Displays) -> Answer:
    _notice(tap, table, screens)
    person = tap.person
    was_warned = not tap.group and warns_of_partner(tap.text)
    change = await table.submit(
        PressUltima(person.id, tap.query.id, person.is_reachable, was_warned)
    )
    return Answer(
        ultima_toast(
            scenes.scene(change.after, table.people, person.say, person.id),
            change.after.events_since(change.before),
        )
    )


@on_tap
async def tap_spacer(tap: Tap[buttons.Spacer]) -> Answer:
    return tap.toast("button-spacer")


@on_tap
async def come_back(tap: Tap[buttons.Back], table: TableHandle, screens: Displays) -> Answer:
    _notice(tap, table, screens)
    await table.submit(ComeBack(tap.person.id))
    return tap.toast("welcome-back")


async def show_hand(
    text: Text, tables: Tables, screens: Displays, boards: TournamentDisplays
) -> None:
    """Until the deal, an invited player's lobby stands for it, and so does a tournament's news."""
    person, seats = text.person.id, tables.seats_of(text.person.id)
    lobbies = [screens.send_lobby_again(table, person) for table in seats]
    if not (screens.send_hand_again(person) or any(lobbies) or boards.show_news(person)):
        raise Declined("no-hand-yet" if seats else "not-playing")


async def show_table(
    text: Text, which: WhichTable, screens: Displays, boards: TournamentDisplays
) -> None:
    tournament = which.tournament_meant_by(text)
    if tournament is None:
        await which.carry_out(text, partial(_show_table, text, screens))
    elif text.group:
        boards.of(tournament).send_board_again()
    else:
        boards.of(tournament).show_news(text.person.id, None)


async def _show_table(text: Text, screens: Displays, table: TableHandle) -> None:
    state = table.state
    if not text.group and screens.send_lobby_again(table, text.person.id):
        return
    if state.group == text.group and (state.group or state.is_lobby):
        screens.send_table_again(table)
        return
    # A copy to look at. It is not kept current, so it has no buttons.
    screen = scenes.shared_screen(state, table.people, text.say, text.bot_name)
    text.reply(Screen(screen.text, picture=screen.picture), "table")


def _notice(tap: Tap[AtTable], table: TableHandle, screens: Displays) -> None:
    if tap.is_on_its_message:
        screens.tapped(table, tap.message)
