"""/start, /rules and /help."""

import re

from core.progress.shop import DEFAULT_THEME
from core.rules import is_individual
from tgbot.chat.handlers import lesson, lobby, notify, tournament
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.hosting import Hosting
from tgbot.chat.handlers.invite import follow_link
from tgbot.chat.handlers.members import ChatMembers
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens import buttons, guides
from tgbot.chat.screens.buttons import Invite
from tgbot.chat.screens.learn_buttons import LEARN
from tgbot.chat.screens.menu import Menu
from tgbot.chat.screens.rules import deck_screen, rules_screen
from tgbot.chat.screens.screen import Screen
from tgbot.features.invitations import Invitations
from tgbot.features.notify import Watchers
from tgbot.features.progress import Progress
from tgbot.features.seating import Seating
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.audience import Tables
from tgbot.tables.preferences import Preferences
from tgbot.tables.runtime import Timing
from tgbot.tables.view import Group


async def start(
    text: Text,
    tables: Tables,
    watchers: Watchers,
    members: ChatMembers,
    seating: Seating,
    invitations: Invitations,
    tournaments: Tournaments,
    screens: Displays,
    progress: Progress,
) -> None:
    invite, _, subject = text.argument.partition("_")
    if text.group:
        text.reply(guides.group_welcome_screen(text.say, text.bot_name))
    elif invite == Invite.JOIN:
        await lobby.join_by_link(text, subject, seating)
    elif invite == Invite.GUEST:
        await follow_link(text, subject, invitations, screens)
    elif invite == Invite.TOURNAMENT:
        await tournament.join_by_link(text, subject, tournaments)
    elif invite == Invite.NOTIFY and re.fullmatch("-[0-9]{1,16}", subject):
        await notify.notify_by_link(text, Group(int(subject)), watchers, tables, members)
    elif text.argument == LEARN:
        await lesson.begin(text)
    else:
        is_new = await progress.is_new(text.person.id)
        text.reply(guides.welcome_screen(text.say, text.bot_name, is_new=is_new))


async def rules(request: Request, tables: Tables, preferences: Preferences, timing: Timing) -> None:
    """Those of the table in play, else those that the next one would have."""
    chat_id, say = request.address.chat_id, request.say
    if near := tables.seats_of(chat_id) or tables.at(request.group):
        own = (table for table in near if request.sender_id in table.state.seated)
        state = next(own, near[0]).state
        options, is_solo = state.options, state.traits.is_alone
        individual = (
            state.lobby.individual if state.is_lobby else is_individual(state.match.public.teams)
        )
    else:
        options, is_solo, individual = await preferences.options(chat_id), not request.group, None
    turn_seconds = None if is_solo else timing.turn_seconds * options.pace.stretch
    request.reply(deck_screen(say, request.sender.looks.theme if request.sender else DEFAULT_THEME))
    request.reply(rules_screen(say, options.rules, turn_seconds, individual=individual))


@on_tap
async def open_rules(
    tap: Tap[buttons.Rules], tables: Tables, preferences: Preferences, timing: Timing
) -> None:
    await rules(tap, tables, preferences, timing)


async def show_help(text: Text, menu: Menu, hosting: Hosting) -> None:
    is_an_owners_chat = text.address.chat_id in hosting.owners
    theirs = menu if is_an_owners_chat else menu.public
    text.reply(guides.help_screen(text.say, theirs, in_group=text.group is not None))


async def anything_else(text: Text, screens: Displays) -> None:
    """In private. A player gets no reply, which would only push their cards further up."""
    if screens.has_hand(text.person.id):
        screens.delivery.appeared(text.address, text.message.id)
    else:
        text.reply(Screen(text.say("not-understood")))
