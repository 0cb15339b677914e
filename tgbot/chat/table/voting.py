"""/end and /kick, which take an admin's word or a vote."""

import asyncio
from functools import partial

from telegram import ChatMemberAdministrator, ChatMemberOwner, MessageEntity

from tgbot.chat import buttons
from tgbot.chat.members import ChatMembers
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.which import WhichTable
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.votes import End, Kick, WithdrawVote, check_may_kick
from tgbot.tables.declined import Declined
from tgbot.tables.naming import called
from tgbot.tables.view import Group, TableView


async def end(text: Text, which: WhichTable, members: ChatMembers, displays: Displays) -> None:
    await which.carry_out(text, partial(_end, text, members, displays), is_final=True)


async def _end(text: Text, members: ChatMembers, displays: Displays, table: TableHandle) -> None:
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
    target = await _named_target(text, table, members)
    if target is None:
        if not set(table.state.seated) - {text.sender_id}:
            raise Declined("kick-nobody")
        about = About.WHOM_ELSE_TO_KICK if text.argument else About.WHOM_TO_KICK
        _ask(text, table, displays, Asked(about, text.own_say.language, text.sender_id or 0))
    elif target in table.state.seated and await _may_be_playing_anonymously(
        text, table.state, members
    ):
        _ask(text, table, displays, Asked(About.WHO_KICKS, text.say.language, target))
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
    message, group, seated = text.message, table.state.group, table.state.seated
    for entity in message.entities:
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return entity.user.id
    if text.argument.startswith("@"):
        return await _with_username(text.argument, group, seated, members) if group else None
    if text.argument:
        matching = called(table.state, table.people, text.argument, text.say)
        return matching[0] if len(matching) == 1 else None
    # In a forum, every message is a reply to the one that opened its topic.
    replied = message.reply_to_message
    author = replied.from_user if replied and not replied.forum_topic_created else None
    return author.id if author and not author.is_bot and text.group else None


async def _with_username(
    mention: str, group: Group, people: tuple[int, ...], members: ChatMembers
) -> int | None:
    """Usernames are not stored, and Telegram looks people up only by id."""
    wanted = mention.removeprefix("@").lower()
    for person_id in people:
        member = await members.find(group.id, person_id)
        if member and member.user.username and member.user.username.lower() == wanted:
            return person_id
    return None
