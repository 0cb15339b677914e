"""Ways out of a table: /leave, /end and /kick."""

import asyncio

from telegram import ChatMemberAdministrator, ChatMemberOwner, MessageEntity

from tgbot.chat import buttons
from tgbot.chat.members import ChatMembers
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.screen import Screen
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.which import WhichTable
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import Seating
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.seating import Withdraw
from tgbot.tables.commands.votes import End, Kick, WithdrawVote, check_may_kick
from tgbot.tables.declined import Declined
from tgbot.tables.naming import called
from tgbot.tables.view import TableView


async def ask_to_leave(
    text: Text,
    tables: Tables,
    which: WhichTable,
    displays: Displays,
    queue: QuickQueue,
    tournament_displays: TournamentDisplays,
) -> None:
    """Someone with two seats who points to neither gets a question for each."""
    person, own = text.person, which.own(text)
    here = [table for table in own if table in tables.in_group(text.chat.id)]
    # Cancel a wait for a quick match, rather than a slow seat that they have not pointed to.
    points_to_one = here or (own and text.message.reply_to_message)
    if not (points_to_one or tables.seat_of(person.id)) and await queue.cancel(person.id):
        raise Declined("quick-cancelled")
    if not (own or tournament_displays.show_news(person.id, asks_to_quit=True)):
        raise Declined("not-playing")
    if not own and text.group:
        raise Declined("tournament-confirm-in-private")
    meant = which.meant_by(text, here or own)
    for table in meant:
        is_elsewhere = text.group is not None and not here
        is_plain = len(meant) == 1 and not is_elsewhere and not table.state.has_dealt_in(person.id)
        if is_plain or person.id not in table.state.seated:
            await table.submit(Withdraw(person.id))
            text.reply(Screen(person.say("stood-up")))
        else:
            about = About.LEAVE_ELSEWHERE if is_elsewhere else About.LEAVE
            displays.ask(table, text.address, Asked(about, person.say.language, person.id))


async def leave(
    tap: Tap[buttons.Leave], table: TableHandle, seating: Seating, displays: Displays
) -> None:
    tap.require_own(tap.button.person)
    await seating.leave(tap.person.id, table)
    _ask(tap, table, displays, Asked(About.LEAVE, tap.person.say.language, tap.person.id))


async def withdraw(tap: Tap[buttons.Withdraw], table: TableHandle) -> Answer:
    tap.require_own(tap.button.person)
    await table.submit(Withdraw(tap.person.id))
    return tap.toast("stood-up")


async def dismiss(tap: Tap[buttons.Dismiss], table: TableHandle, displays: Displays) -> Answer:
    if tap.button.person or not await tap.is_admin():
        tap.require_own(tap.button.person)
    if displays.dismiss(table, tap.message):
        return tap.toast("cancelled")
    has_left = table.state.has_dealt_in(tap.person.id) and tap.person.id not in table.state.seated
    return tap.toast("already-out" if has_left else "already-answered")


async def end(text: Text, table: TableHandle, members: ChatMembers, displays: Displays) -> None:
    if await _may_be_playing_anonymously(text, table.state, members):
        _ask(text, table, displays, Asked(About.WHO_ENDS, text.say.language))
        return
    is_admin = await text.is_admin_of(table.state.group)
    has_hand = text.sender is not None and text.sender.is_reachable
    after = (await table.submit(End(text.sender_id, is_admin, has_hand=has_hand))).after
    # A lobby or a hand closes by an edit that may be out of sight, so the command gets a reply.
    if not after.ending or after.is_lobby or not text.group:
        _ask(text, table, displays, Asked(About.END, text.say.language))


async def agree_to_end(tap: Tap[buttons.End], table: TableHandle, displays: Displays) -> Answer:
    person, is_admin = tap.person, await tap.is_admin_of(table.state.group)
    await table.submit(End(person.id, is_admin, tap.button.round, person.is_reachable))
    _ask(tap, table, displays, Asked(About.END, tap.say.language))
    return tap.toast("vote-counted")


async def kick(text: Text, table: TableHandle, members: ChatMembers, displays: Displays) -> None:
    check_may_kick(table.state)
    target, language = await _named_target(text, table, members), text.say.language
    if target is None:
        if not set(table.state.seated) - {text.sender_id}:
            raise Declined("kick-nobody")
        about = About.WHOM_ELSE_TO_KICK if text.argument else About.WHOM_TO_KICK
        _ask(text, table, displays, Asked(about, language, text.sender_id or 0))
    elif target in table.state.seated and await _may_be_playing_anonymously(
        text, table.state, members
    ):
        _ask(text, table, displays, Asked(About.WHO_KICKS, language, target))
    else:
        await _kick(text, table, displays, target)


async def vote_to_kick(tap: Tap[buttons.Kick], table: TableHandle, displays: Displays) -> Answer:
    await _kick(tap, table, displays, tap.button.person)
    return tap.toast("vote-counted")


async def withdraw_vote(tap: Tap[buttons.Unvote], table: TableHandle) -> Answer:
    await table.submit(WithdrawVote(tap.person.id, tap.button.person or None))
    return tap.toast("vote-withdrawn")


async def _kick(request: Request, table: TableHandle, displays: Displays, target: int) -> None:
    await table.submit(
        Kick(request.sender_id, target, await request.is_admin_of(table.state.group))
    )
    _ask(request, table, displays, Asked(About.KICK, request.say.language, target))


def _ask(request: Request, table: TableHandle, displays: Displays, asked: Asked) -> None:
    """A command gets a new message. A tap's own message shows the question, or its outcome."""
    if not isinstance(request, Tap):
        displays.ask(table, request.address, asked)
    elif request.is_on_its_message:
        displays.ask(table, request.address, asked, request.message)


async def _may_be_playing_anonymously(text: Text, table: TableView, members: ChatMembers) -> bool:
    """Whether an anonymous admin may be, or have been, one of the players.

    If so they are asked to tap a button, since a tap always says who sent it.
    """
    if text.sender or table.is_lobby or not await text.is_admin():
        return False
    found = await asyncio.gather(*(members.find(text.chat.id, one) for one in table.everyone))
    # If Telegram will not say who someone is, they may be that admin.
    return None in found or any(
        isinstance(member, ChatMemberOwner | ChatMemberAdministrator) and member.is_anonymous
        for member in found
    )


async def _named_target(text: Text, table: TableHandle, members: ChatMembers) -> int | None:
    """Whom /kick points to: by a mention, by a name that only one player has, or by a reply."""
    message, seated = text.message, table.state.seated
    for entity in message.entities:
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return entity.user.id
    if text.argument.startswith("@"):
        return await _with_username(text, seated, members) if text.group else None
    if text.argument:
        matching = called(table.state, table.people, text.argument, text.say)
        return matching[0] if len(matching) == 1 else None
    # In a forum, every message is a reply to the one that opened its topic.
    replied = message.reply_to_message
    author = replied.from_user if replied and not replied.forum_topic_created else None
    return author.id if author and not author.is_bot and text.group else None


async def _with_username(text: Text, people: tuple[int, ...], members: ChatMembers) -> int | None:
    """Usernames are not stored, and Telegram looks people up only by id."""
    wanted = text.argument.removeprefix("@").lower()
    for person_id in people:
        member = await members.find(text.chat.id, person_id)
        if member and member.user.username and member.user.username.lower() == wanted:
            return person_id
    return None
