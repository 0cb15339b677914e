"""/start, /help and /rules, and the answer to what is not understood."""

import re

from core.progress.shop import DEFAULT_THEME
from tgbot.chat import buttons, lesson, notify
from tgbot.chat.buttons import LEARN, Invite, chat_link, learn_button
from tgbot.chat.cards import deck_picture
from tgbot.chat.invitations import follow_link
from tgbot.chat.members import ChatMembers
from tgbot.chat.profile import Listed, Menu
from tgbot.chat.requests import Request, Tap, Text
from tgbot.chat.review import handlers as review
from tgbot.chat.screen import Button, Screen, paragraphs
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.seating import join_by_link
from tgbot.chat.tournament import handlers as tournament
from tgbot.features import rules_words
from tgbot.features.admin import Admin
from tgbot.features.invitations import Invitations
from tgbot.features.notify import Watchers
from tgbot.features.progress import Progress
from tgbot.features.reviews import Reviews
from tgbot.features.seating import Seating
from tgbot.features.tournaments.registry import Tournaments
from tgbot.locales import Say
from tgbot.tables.audience import Tables
from tgbot.tables.preferences import Preferences
from tgbot.tables.runtime import Timing
from tgbot.tables.view import Group


def welcome_screen(say: Say, bot: str, *, is_new: bool) -> Screen:
    play, (invite, quick) = buttons.play_now_button(say), buttons.with_people_row(say)
    add = Button(say.plain("button-add-to-group"), url=f"{chat_link(bot)}?startgroup=new")
    if not is_new:
        return Screen(say("welcome"), ((play,), (invite, quick), (add,)))
    learn = learn_button(say)._replace(style="primary")
    return Screen(say("welcome-new"), ((learn,), (play._replace(style=None),), (invite,), (add,)))


def group_welcome_screen(say: Say, bot: str) -> Screen:
    return Screen(say("welcome-group", bot=bot))


def help_screen(say: Say, menu: Menu, *, is_at_a_table: bool) -> Screen:
    lines = [f"/{one.spelled(say)} – {say(f'command-{one.name}')}" for one in menu]
    at_a_table = say("help-at-a-table") if is_at_a_table else None
    return Screen(paragraphs(say("help"), lines, say("help-more"), at_a_table))


def deck_screen(say: Say, theme: str) -> Screen:
    """A message of its own, since the rules do not fit in a caption."""
    return Screen(say("rules-deck"), picture=deck_picture(theme), silent=True)


def rules_screen(say: Say, in_force: rules_words.InForce) -> Screen:
    play = Button(say.plain("button-play"), buttons.PlayHere().data, style="primary")
    return Screen(paragraphs(*rules_words.sections(say, in_force)), ((learn_button(say),), (play,)))


async def start(
    text: Text,
    tables: Tables,
    watchers: Watchers,
    members: ChatMembers,
    seating: Seating,
    invitations: Invitations,
    tournaments: Tournaments,
    displays: Displays,
    progress: Progress,
    reviews: Reviews,
) -> None:
    invite, _, subject = text.argument.partition("_")
    if text.group:
        text.reply(group_welcome_screen(text.say, text.bot_name))
    elif invite == Invite.JOIN:
        await join_by_link(text, subject, seating)
    elif invite == Invite.GUEST:
        await follow_link(text, subject, invitations, displays)
    elif invite == Invite.TOURNAMENT:
        await tournament.join_by_link(text, subject, tournaments)
    elif invite == Invite.NOTIFY and re.fullmatch("-[0-9]{1,16}", subject):
        await notify.notify_by_link(text, Group(int(subject)), watchers, tables, members)
    elif invite == Invite.REVIEW and re.fullmatch(r"\w{1,64}", subject):
        await review.send(text, subject, reviews, displays.app_links, displays.delivery)
    elif text.argument == LEARN:
        await lesson.begin(text)
    else:
        is_new = await progress.is_new(text.person.id)
        text.reply(welcome_screen(text.say, text.bot_name, is_new=is_new))


async def show_rules(
    request: Request, tables: Tables, preferences: Preferences, timing: Timing
) -> None:
    """The rules of the table in play, or else those that the next table would have."""
    chat_id, say = request.address.chat_id, request.say
    if near := tables.seats_of(chat_id) or tables.at(request.group):
        own = (table for table in near if request.sender_id in table.state.seated)
        in_force = rules_words.at_table(next(own, near[0]).state, timing)
    else:
        options = await preferences.options(chat_id)
        in_force = rules_words.at_next_table(options, timing, is_alone=not request.group)
    request.reply(deck_screen(say, request.sender.looks.theme if request.sender else DEFAULT_THEME))
    request.reply(rules_screen(say, in_force))


async def open_rules(
    tap: Tap[buttons.Rules], tables: Tables, preferences: Preferences, timing: Timing
) -> None:
    await show_rules(tap, tables, preferences, timing)


async def show_help(text: Text, menu: Menu, admin: Admin, tables: Tables) -> None:
    listed = _known_in(text, menu, admin).listed(
        Listed.IN_GROUPS if text.group else Listed.IN_PRIVATE
    )
    is_at_a_table = bool(tables.seats_of(text.address.chat_id) or tables.at(text.group))
    text.reply(help_screen(text.own_say, listed, is_at_a_table=is_at_a_table))


async def unknown_command(text: Text, menu: Menu, admin: Admin) -> None:
    typed = re.split(r"\W", (text.message.text or "").removeprefix("/"), maxsplit=1)[0]
    say, nearest = text.own_say, _known_in(text, menu, admin).nearest(typed)
    reply = say("unknown-nearest", name=nearest.spelled(say)) if nearest else say("unknown-command")
    text.reply(Screen(reply))


def _known_in(text: Text, menu: Menu, admin: Admin) -> Menu:
    return menu if text.address.chat_id in admin.owners else menu.public


async def anything_else(text: Text, displays: Displays) -> None:
    """Other text in private. A player gets no reply, which would push their cards further up."""
    if displays.has_hand(text.person.id):
        displays.delivery.appeared(text.address, text.message.id)
    else:
        text.reply(Screen(text.say("not-understood")))
