"""Ways out of a table: /leave, /end and /kick."""

import asyncio
from functools import partial

from telegram import ChatMemberAdministrator, ChatMemberOwner, MessageEntity

from tgbot.handlers.requests import Answer, Command, Request, Tap
from tgbot.screens import questions
from tgbot.screens.names import clean
from tgbot.screens.screen import Screen
from tgbot.tables import changes, votes
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Runner
from tgbot.tables.scenes import names_at
from tgbot.tables.table import Table


async def ask_to_leave(command: Command) -> None:
    person = command.person
    runner = command.app.tables.seat_of(person.id)
    if runner is None:
        raise Declined("not-playing")
    if runner.table.has_dealt_in(person.id):
        name = person.name(command.say)
        command.reply(questions.leave(command.say, runner.table.id, person.id, name))
    else:
        await runner.change(partial(changes.stand_up, person=person.id))
        command.reply(Screen(command.say("stood-up")))


async def leave(tap: Tap, table_id: str, person_id: int) -> None:
    tap.require_owner(person_id)
    await tap.table(table_id).change(partial(changes.leave, person=person_id))
    tap.rewrite(Screen(tap.say("has-left", name=tap.person.name(tap.say))))


async def end(command: Command) -> None:
    runner = command.table_here()
    if await _may_be_playing_anonymously(command, runner):
        table = runner.table
        command.reply(questions.who_asks_to_end(command.say, table.id, table.round), key="end")
    elif question := await _end(command, runner):
        command.reply(question, key="end")
    elif runner.table.is_lobby or command.place.is_private:
        # A lobby or a hand closes where it stands, which may be out of sight.
        command.reply(Screen(command.say("end-agreed")), key="end")


async def agree_to_end(tap: Tap, table_id: str, round_number: int) -> Answer:
    screen = await _end(tap, tap.table(table_id), round_number)
    tap.rewrite(screen or Screen(tap.say("end-agreed")))
    return tap.toast("vote-counted")


async def kick(command: Command) -> None:
    if command.place.is_private:
        raise Declined("groups-only")
    runner = command.table_here()
    target = await _named_target(command, runner)
    table, say = runner.table, command.say
    names = names_at(table, runner.people, say)
    if target is None:
        seated = {person: names[person] for person in table.seated}
        command.reply(questions.whom_to_kick(say, table.id, seated))
    elif target in table.seated and await _may_be_playing_anonymously(command, runner):
        question = questions.who_asks_to_kick(say, table.id, target, names[target])
        command.reply(question, key=("kick", target))
    else:
        command.reply(await _kick(command, runner, target), key=("kick", target))


async def vote_to_kick(tap: Tap, table_id: str, target: int) -> Answer:
    tap.rewrite(await _kick(tap, tap.table(table_id), target))
    return tap.toast("vote-counted")


async def _end(request: Request, runner: Runner, asked_in: int | None = None) -> Screen | None:
    """Who has yet to agree; None once the table is closed."""
    is_admin = await _is_admin_of(request, runner)

    def close_or_vote(table: Table) -> Table:
        if asked_in not in (None, table.round):
            raise Declined("stale-tap")
        return votes.end(table, request.sender_id, is_admin=is_admin)

    table = await runner.change(close_or_vote)
    if table.ending:
        return None
    names = names_at(table, runner.people, request.say)
    missing = sorted(names[one] for one in votes.yet_to_agree(table))
    return questions.agree_to_end(request.say, table.id, table.round, missing)


async def _kick(request: Request, runner: Runner, target: int) -> Screen:
    is_admin, say = await _is_admin_of(request, runner), request.say
    table = await runner.change(
        partial(votes.kick, asker=request.sender_id, target=target, is_admin=is_admin)
    )
    name = names_at(table, runner.people, say).get(target) or runner.people[target].name(say)
    if target not in table.seated:
        return Screen(say("kicked", name=name))
    return questions.vote_to_kick(say, table.id, target, name, *votes.kick_tally(table, target))


async def _is_admin_of(request: Request, runner: Runner) -> bool:
    return request.group_id == runner.table.place.chat_id and await request.is_admin()


async def _may_be_playing_anonymously(command: Command, runner: Runner) -> bool:
    """Or may have played, and left. They are asked for a tap, which always says whose it is."""
    if command.sender or runner.table.is_lobby or not await command.is_admin():
        return False
    members = await asyncio.gather(
        *(command.member(command.place.chat_id, person) for person in runner.table.everyone)
    )
    return any(
        isinstance(member, ChatMemberOwner | ChatMemberAdministrator) and member.is_anonymous
        for member in members
    )


async def _named_target(command: Command, runner: Runner) -> int | None:
    """By a mention, a name that only one player has, or a reply."""
    message = command.message
    for entity in message.entities:
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            return entity.user.id
    if command.argument.startswith("@"):
        return await _with_username(command, runner, command.argument[1:])
    if wanted := clean(command.argument).casefold():
        names = {one: clean(runner.people[one].stored.name) for one in runner.table.seated}
        matching = [one for one, name in names.items() if name.casefold() == wanted]
        return matching[0] if len(matching) == 1 else None
    # In a forum, every message is a reply to the one that opened its topic.
    replied = message.reply_to_message
    author = replied.from_user if replied and not replied.forum_topic_created else None
    return author.id if author and not author.is_bot else None


async def _with_username(command: Command, runner: Runner, username: str) -> int | None:
    """Usernames are not stored, and Telegram looks people up only by id."""
    for person_id in runner.table.seated:
        member = await command.member(command.place.chat_id, person_id)
        if member and member.user.username and member.user.username.lower() == username.lower():
            return person_id
    return None
