"""The buttons that are for a tournament's organiser, and its group's admins."""

from core.tournament import organising
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap
from tgbot.chat.live.tournament.display import TournamentDisplays
from tgbot.chat.screens.buttons import InTournament
from tgbot.chat.screens.tournament import buttons
from tgbot.chat.screens.tournament.buttons import Controls, Panel
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament
from tgbot.tables.declined import Declined
from tgbot.tables.stored import Rule


@on_tap
async def start(
    tap: Tap[buttons.Start], tournaments: Tournaments, screens: TournamentDisplays
) -> Answer:
    tournament = await _theirs(tap, tournaments)
    if tap.is_on_its_message:
        screens.of(tournament).tapped(tap.message)
    await tournaments.start(tournament)
    return tap.toast("tournament-has-started")


@on_tap
async def choose(tap: Tap[buttons.Choose], tournaments: Tournaments) -> Answer:
    tournament = await _theirs(tap, tournaments)
    await tournament.submit(Rule(organising.choose, tap.button.setting, tap.button.value))
    return tap.toast("saved")


@on_tap
async def show_controls(
    tap: Tap[buttons.Show], tournaments: Tournaments, screens: TournamentDisplays
) -> None:
    tournament, panel, pair = await _theirs(tap, tournaments), tap.button.panel, tap.button.pair
    if panel is Panel.REMOVE:
        organising.remove_pair(tournament.state, pair, tap.person.id)  # Or they are not asked.
    screens.of(tournament).show_controls(Controls(panel, pair))


@on_tap
async def pause(tap: Tap[buttons.Pause], tournaments: Tournaments) -> Answer:
    tournament = await _theirs(tap, tournaments)
    await tournament.submit(Rule(organising.pause, is_on=tap.button.is_on))
    return tap.toast("tournament-pausing" if tap.button.is_on else "tournament-going-on")


@on_tap
async def remove_pair(
    tap: Tap[buttons.RemovePair], tournaments: Tournaments, screens: TournamentDisplays
) -> Answer:
    tournament = await _theirs(tap, tournaments)
    await tournament.submit(Rule(organising.remove_pair, tap.button.pair, tap.person.id))
    screens.of(tournament).show_controls(Controls())
    return tap.toast("tournament-pair-removed")


@on_tap
async def cancel(tap: Tap[buttons.Cancel], tournaments: Tournaments) -> Answer:
    await (await _theirs(tap, tournaments)).submit(Rule(organising.cancel, tap.person.id))
    return tap.toast("tournament-cancelled")


async def _theirs(tap: Tap[InTournament], tournaments: Tournaments) -> RunningTournament:
    state = tournaments.under_way(tap.button.tournament).state
    is_there = tap.address.chat_id == state.group.id
    if tap.person.id != state.organiser and not (is_there and await tap.is_admin()):
        raise Declined("tournament-organiser-only")
    return tournaments.under_way(state.id)  # Telegram may have taken long to answer.
