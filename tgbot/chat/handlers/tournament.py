"""/tournament, and what its players do: join, find a partner, withdraw."""

import re
from dataclasses import replace

from core.progress.shop import DEFAULT_THEME
from core.tournament import entering
from core.tournament.signup import SignUp
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.handlers.threads import place_for_a_table
from tgbot.chat.live.tournament.display import TournamentDisplays
from tgbot.chat.screens.buttons import InTournament, Invite
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.tournament import buttons
from tgbot.features.progress import Progress
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import GroupTournament
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.preferences import Preferences
from tgbot.tables.stored import Rule


async def tournament(
    text: Text,
    tournaments: Tournaments,
    screens: TournamentDisplays,
    people: People,
    preferences: Preferences,
    progress: Progress,
) -> None:
    if text.group is None:
        _show_own(text, tournaments, screens)
        return
    group, organiser = await place_for_a_table(text, text.group), text.sender
    if current := tournaments.in_group(group.id):
        screens.of(current).send_board_again()
        if current.state.group != group:
            raise Declined("tournament-exists")
        return
    options = await preferences.options(group.id)
    if (options.only_admins_organise or not organiser) and not await text.is_admin():
        raise Declined("tournament-admins-only" if organiser else "anonymous")
    tournaments.check_room()
    say, theme = (organiser or text).say, organiser.looks.theme if organiser else DEFAULT_THEME
    state = GroupTournament(
        group=group,
        title=text.group_title,
        organiser=text.sender_id,
        language=say.language,
        theme=theme,
        options=options,
    )
    if organiser:
        people.check_not_banned(organiser.id)
        if await text.reach():
            state = replace(state, sign_up=SignUp((organiser.id,)))
    await tournaments.open(state)
    progress.name_winners_soon(group, options.language or say.language)


@on_tap
async def join(tap: Tap[buttons.Join], tournaments: Tournaments) -> Answer:
    return await _join(tap, None, tournaments)


@on_tap
async def join_with(tap: Tap[buttons.JoinWith], tournaments: Tournaments) -> Answer:
    return await _join(tap, tap.button.partner, tournaments)


@on_tap
async def withdraw(tap: Tap[buttons.Withdraw], tournaments: Tournaments) -> Answer:
    own = tournaments.under_way(tap.button.tournament)
    await own.submit(Rule(entering.withdraw_before_start, tap.person.id))
    return tap.toast("tournament-withdrawn")


@on_tap
async def ask_to_quit(
    tap: Tap[buttons.AskToQuit], tournaments: Tournaments, screens: TournamentDisplays
) -> Answer | None:
    own = tournaments.under_way(tap.button.tournament)
    if not own.state.has_started or tap.person.id not in own.state.playing:
        raise Declined("refused-not-in-tournament")
    screens.of(own).show_news(tap.person.id, tap.message, asks_to_quit=tap.button.is_asked)
    return tap.toast("tournament-confirm-in-private") if tap.group else None


@on_tap
async def quit_for_good(tap: Tap[buttons.Quit], tournaments: Tournaments) -> Answer:
    await tournaments.under_way(tap.button.tournament).submit(
        Rule(entering.withdraw, tap.person.id)
    )
    return tap.toast("tournament-withdrawn")


def _show_own(text: Text, tournaments: Tournaments, screens: TournamentDisplays) -> None:
    person = text.person.id
    if not screens.show_news(person):
        has_joined = any(person in one.state.playing for one in tournaments.naming(person))
        raise Declined("refused-joined-already" if has_joined else "tournament-in-groups")


async def join_by_link(text: Text, subject: str, tournaments: Tournaments) -> None:
    own, _, rest = subject.partition("_")
    partner = int(rest) if re.fullmatch("[0-9]{1,16}", rest) else None
    if entry := await tournaments.join(text, own, partner):
        text.reply(Screen(text.say(entry)))


async def _join(tap: Tap[InTournament], partner: int | None, tournaments: Tournaments) -> Answer:
    if entry := await tournaments.join(tap, tap.button.tournament, partner):
        return tap.toast(entry)
    subject = tap.button.tournament + ("" if partner is None else f"_{partner}")
    return Answer(url=Invite.TOURNAMENT.link(tap.bot_name, subject))
