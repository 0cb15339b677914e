"""/tournament, and the buttons of its players and its organiser."""

import re

from core.tournament import entering, organising
from tgbot.chat.buttons import InTournament, Invite
from tgbot.chat.requests import Answer, Tap, Text, place_for_a_table
from tgbot.chat.screen import Screen
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.features.progress import Progress
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament, SetPause
from tgbot.tables.declined import Declined
from tgbot.tables.stored import Rule


async def open_sign_up(
    text: Text, tournaments: Tournaments, displays: TournamentDisplays, progress: Progress
) -> None:
    if text.group is None:
        _show_own(text, tournaments, displays)
        return
    group = await place_for_a_table(text, text.group)
    if current := tournaments.in_group(group.id):
        displays.of(current).send_again()
        if current.state.group != group:
            raise Declined("tournament-exists")
        return
    opened = (await tournaments.open_sign_up(text, group)).state
    progress.name_winners_soon(group, opened.options.language or opened.language)
    if (organiser := text.sender) and organiser.id not in opened.playing:
        say = organiser.say
        text.reply(Screen(say("tournament-tap-join", name=organiser.name(say))))


async def join(tap: Tap[buttons.Join], tournaments: Tournaments) -> Answer:
    return await _join(tap, None, tournaments)


async def join_with(tap: Tap[buttons.JoinWith], tournaments: Tournaments) -> Answer:
    return await _join(tap, tap.button.partner, tournaments)


async def join_by_link(text: Text, subject: str, tournaments: Tournaments) -> None:
    own, _, rest = subject.partition("_")
    partner = int(rest) if re.fullmatch("[0-9]{1,16}", rest) else None
    if entry := await tournaments.join(text, own, partner):
        text.reply(Screen(text.own_say(entry)))


async def withdraw(tap: Tap[buttons.Withdraw], tournaments: Tournaments) -> Answer:
    own = tournaments.under_way(tap.button.tournament)
    await own.submit(Rule(entering.withdraw_before_start, tap.person.id))
    return tap.toast("tournament-withdrawn")


async def ask_to_quit(
    tap: Tap[buttons.AskToQuit], tournaments: Tournaments, displays: TournamentDisplays
) -> Answer | None:
    own = tournaments.under_way(tap.button.tournament)
    if not own.state.has_started or tap.person.id not in own.state.playing:
        raise Declined("refused-not-in-tournament")
    displays.of(own).show_news(tap.person.id, tap.message, asks_to_quit=tap.button.is_asked)
    return tap.toast("tournament-confirm-in-private") if tap.group else None


async def quit_for_good(tap: Tap[buttons.Quit], tournaments: Tournaments) -> Answer:
    own = tournaments.under_way(tap.button.tournament)
    await own.submit(Rule(entering.withdraw, tap.person.id))
    return tap.toast("tournament-withdrawn")


async def start(
    tap: Tap[buttons.Start], tournaments: Tournaments, displays: TournamentDisplays
) -> Answer:
    await tournaments.start(await _organised(tap, tournaments, displays))
    return tap.toast("tournament-has-started")


async def choose(
    tap: Tap[buttons.Choose], tournaments: Tournaments, displays: TournamentDisplays
) -> Answer:
    tournament = await tournaments.organised_by(tap, tap.button.tournament)
    await tournament.submit(Rule(organising.choose, tap.button.setting, tap.button.value))
    displays.of(tournament).back_to_menu(tap.button.setting)
    return tap.toast("saved")


async def show_controls(
    tap: Tap[buttons.Show], tournaments: Tournaments, displays: TournamentDisplays
) -> None:
    tournament = await _organised(tap, tournaments, displays)
    panel, number = tap.button.panel, tap.button.number
    # Trial runs, so that nobody is asked to confirm what would then be refused.
    if panel is Panel.REMOVE:
        organising.remove_pair(tournament.state, number, tap.person.id)
    elif panel is Panel.CANCEL:
        organising.cancel(tournament.state, tap.person.id)
    displays.of(tournament).show_controls(Controls(panel, number))


async def pause(
    tap: Tap[buttons.Pause], tournaments: Tournaments, displays: TournamentDisplays
) -> Answer:
    tournament = await _organised(tap, tournaments, displays)
    await tournament.submit(SetPause(tap.button.is_on))
    return tap.toast("tournament-pausing" if tap.button.is_on else "tournament-going-on")


async def remove_pair(
    tap: Tap[buttons.RemovePair], tournaments: Tournaments, displays: TournamentDisplays
) -> Answer:
    tournament = await tournaments.organised_by(tap, tap.button.tournament)
    await tournament.submit(Rule(organising.remove_pair, tap.button.pair, tap.person.id))
    displays.of(tournament).show_controls(Controls())
    return tap.toast("tournament-pair-removed")


async def cancel(tap: Tap[buttons.Cancel], tournaments: Tournaments) -> Answer:
    tournament = await tournaments.organised_by(tap, tap.button.tournament)
    await tournament.submit(Rule(organising.cancel, tap.person.id))
    return tap.toast("tournament-cancelled")


def _show_own(text: Text, tournaments: Tournaments, displays: TournamentDisplays) -> None:
    person = text.person.id
    if not displays.show_news(person):
        has_joined = any(person in one.state.playing for one in tournaments.involving(person))
        raise Declined("refused-joined-already" if has_joined else "tournament-in-groups")


async def _organised(
    tap: Tap[InTournament], tournaments: Tournaments, displays: TournamentDisplays
) -> RunningTournament:
    """For a tap on the live message, which may be a stray copy."""
    tournament = await tournaments.organised_by(tap, tap.button.tournament)
    if tap.is_on_its_message:
        displays.of(tournament).tapped(tap.message)
    return tournament


async def _join(tap: Tap[InTournament], partner: int | None, tournaments: Tournaments) -> Answer:
    if entry := await tournaments.join(tap, tap.button.tournament, partner):
        return tap.toast(entry)
    subject = tap.button.tournament + ("" if partner is None else f"_{partner}")
    return Answer(url=Invite.TOURNAMENT.link(tap.bot_name, subject))


TAPS = (
    join,
    join_with,
    withdraw,
    ask_to_quit,
    quit_for_good,
    start,
    choose,
    show_controls,
    pause,
    remove_pair,
    cancel,
)
