"""Playing: moves, Última, and finding one's screens again."""

from core import match, ultima
from core.actions import CALL, Act, Action, Play, is_turn_move
from core.events import Caught
from core.refusals import Refused
from tgbot.handlers.requests import Answer, Command, Tap
from tgbot.screens.faces import face
from tgbot.screens.screen import Screen
from tgbot.tables import changes, scenes
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Runner
from tgbot.tables.table import Table


async def move(tap: Tap, table_id: str, step: int, action: Action) -> Answer | None:
    if not is_turn_move(action):
        raise Declined("stale-tap")
    runner = _table_of(tap, table_id)
    try:
        await runner.change(lambda table: changes.move(table, tap.person.id, step, action))
    except (Declined, Refused):
        if own_hand := runner.display.hands.get(tap.person.id):
            own_hand.hurry()
        raise
    # Under load the hand may lag, so the toast confirms the move.
    if isinstance(action, Play):
        return tap.toast("move-played", who="you", name="", card=face(action.card, action.colour))
    return None


async def press_ultima(tap: Tap, table_id: str) -> Answer:
    runner, person, now = _table_of(tap, table_id), tap.person.id, tap.app.house.now()
    pressed: Act | None = None

    def press(table: Table) -> Table:
        nonlocal pressed
        if tap.query.id in table.presses:
            raise Declined("stale-tap")
        cooling_down = now < runner.cooling_down.get(person, 0)
        seat = table.match.holder(person).seat
        pressed = ultima.press(table.match.game, seat, cooling_down=cooling_down)
        if pressed is None:
            runner.cooling_down[person] = now + ultima.COOLDOWN_SECONDS
            raise Declined("ultima-too-soon" if cooling_down else "ultima-missed")
        table = changes.press(table, person, pressed, tap.query.id)
        # The group's button works for someone who has blocked the bot, but they have no hand.
        return table if tap.person.is_reachable else changes.lose_touch(table, person)

    table = await runner.change(press)
    if pressed is CALL:
        return tap.toast("ultima-called")
    caught = next(event for event in reversed(table.match.history) if isinstance(event, Caught))
    names = scenes.scene(table, runner.people, tap.person.say, None).names
    return tap.toast("ultima-caught", name=names[caught.seat])


async def come_back(tap: Tap, table_id: str) -> Answer:
    await _table_of(tap, table_id).change(
        lambda table: changes.at_stage(table, match.come_back(table.match, tap.person.id))
    )
    return tap.toast("welcome-back")


async def hand(command: Command) -> None:
    runner = command.app.tables.seat_of(command.person.id)
    own_hand = runner and runner.display.hands.get(command.person.id)
    if not own_hand:
        raise Declined("no-hand-yet" if runner else "not-playing")
    own_hand.send_again()


async def table(command: Command) -> None:
    runner = command.table_here()
    if runner.table.place == command.place and (runner.table.is_lobby or command.group_id):
        runner.display.board.send_again()
        return
    # A copy to look at. It is not kept current, so it has no buttons.
    bot = command.app.house.bot_name
    screen = scenes.shared_screen(runner.table, runner.people, command.say, bot)
    command.reply(Screen(screen.text, picture=screen.picture), key="table")


def _table_of(tap: Tap, table_id: str) -> Runner:
    runner = tap.table(table_id)
    display = runner.display
    if tap.is_on_its_message:
        (display.hands.get(tap.place.chat_id) or display.board).tapped(tap.message)
    return runner
