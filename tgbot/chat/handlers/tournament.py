"""/tournament, and what its players do: join, find a partner, withdraw."""

import re
from dataclasses import replace

from core.progress.shop import DEFAULT_THEME
from core.tournament import entering
from core.tournament.signup import SignUp
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.greeting import Greeter
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.handlers.season import WinnerNews
from tgbot.chat.handlers.threads import place_for_a_table
from tgbot.chat.live.tournament.display import TournamentDisplays
from tgbot.chat.screens.buttons import InTournament, Invite
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.tournament import buttons
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import GroupTournament, RunningTournament
from tgbot.locales.names import clean_title
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.stored import Rule


class Entrance:
    """The way in, by a button or by the start link that it answers with."""

    def __init__(
        self, tournaments: Tournaments, tables: Registry, greeter: Greeter, members: Members
    ) -> None:
        self._tournaments = tournaments
        self._tables = tables
        self._greeter = greeter
        self._members = members

    async def by_tap(self, tap: Tap[InTournament], partner: int | None) -> Answer:
        tournament = self._tournaments.under_way(tap.button.tournament)
        await self._check(tap, tournament.state, partner)
        if not await self._greeter.reaches(tap):
            subject = tournament.state.id + ("" if partner is None else f"_{partner}")
            return Answer(url=Invite.TOURNAMENT.link(tap.bot_name, subject))
        return tap.toast(await self._enter(tournament, tap.person.id, partner))

    async def by_link(self, text: Text, subject: str) -> None:
        own, _, rest = subject.partition("_")
        partner = int(rest) if re.fullmatch("[0-9]{1,16}", rest) else None
        tournament = self._tournaments.under_way(own)
        await self._check(text, tournament.state, partner)
        text.reply(Screen(text.say(await self._enter(tournament, text.person.id, partner))))

    async def _check(self, request: Request, state: GroupTournament, partner: int | None) -> None:
        """With no place to be had, they are spared the greeting."""
        person = request.person
        self._tables.people.check_not_banned(person.id)
        await self._members.require(request, state.group, was_there=person.id in state.everyone)
        if person.id not in state.playing:
            entering.join(state, person.id, partner)

    async def _enter(self, tournament: RunningTournament, person: int, partner: int | None) -> str:
        """Returns the key of what to tell them."""
        state = tournament.state
        if state.has_started and person in state.playing:
            self._tournaments.reconsider(person)  # A seat may be kept for them.
            seat = self._tables.seat_of(person)
            is_here = seat is not None and seat.state.id in state.table_ids
            is_free = is_here or self._tables.is_free(person)
            return "tournament-cards-come" if is_free else "seated-elsewhere"
        sign_up = (await tournament.submit(Rule(entering.join, person, partner))).after.sign_up
        if person in sign_up.asking:
            return "tournament-joined-asking"
        return "tournament-joined" if person in sign_up.alone else "tournament-joined-paired"


async def tournament(
    text: Text,
    tournaments: Tournaments,
    screens: TournamentDisplays,
    tables: Registry,
    preferences: Preferences,
    greeter: Greeter,
    winners: WinnerNews,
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
    title = clean_title(text.chat.title or "")
    state = GroupTournament(
        group=group,
        title=title,
        organiser=text.sender_id,
        language=say.language,
        theme=theme,
        options=options,
    )
    if organiser:
        tables.people.check_not_banned(organiser.id)
        if await greeter.reaches(text):
            state = replace(state, sign_up=SignUp((organiser.id,)))
    await tournaments.open(state)
    winners.tell_soon(group, options.language or say.language)


@on_tap
async def join(tap: Tap[buttons.Join], entrance: Entrance) -> Answer:
    return await entrance.by_tap(tap, partner=None)


@on_tap
async def join_with(tap: Tap[buttons.JoinWith], entrance: Entrance) -> Answer:
    return await entrance.by_tap(tap, tap.button.partner)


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
