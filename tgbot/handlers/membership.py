"""What Telegram tells us of people and chats, unasked."""

from telegram import Chat, ChatMemberRestricted, ChatMemberUpdated, Message, Update, User

from tgbot.handlers.requests import Services, is_in_chat, place_of


async def group_message(app: Services, message: Message) -> None:
    """Any that is not one of our commands."""
    chat_id, place = message.chat.id, place_of(message)
    if new_id := message.migrate_to_chat_id:
        await app.upsets.chat_moved(chat_id, new_id)
    elif old_id := message.migrate_from_chat_id:
        await app.upsets.chat_moved(old_id, chat_id)
    elif leaver := message.left_chat_member:
        await _gone(app, chat_id, leaver, by=message.from_user)
    elif message.forum_topic_closed:
        # An admin may still post there. Sending the table again finds out whether we can.
        if runner := app.tables.at(place):
            runner.display.board.send_again()
    else:
        app.upsets.message_appeared(place, message.id)


async def member_changed(app: Services, update: Update) -> None:
    change = update.my_chat_member or update.chat_member
    assert change is not None
    member = change.new_chat_member
    if change.chat.type == Chat.PRIVATE:
        await _blocked_or_unblocked(app, change)
    elif not is_in_chat(member):
        await _gone(app, change.chat.id, member.user, by=change.from_user)
    elif (
        update.my_chat_member
        and isinstance(member, ChatMemberRestricted)
        and not member.can_send_messages
    ):
        await app.upsets.chat_lost(change.chat.id)


async def _blocked_or_unblocked(app: Services, change: ChatMemberUpdated) -> None:
    if not is_in_chat(change.new_chat_member):
        await app.upsets.person_lost(change.chat.id)
    elif app.tables.seat_of(change.chat.id):
        person = await app.house.people.get(change.chat.id)
        await app.house.people.update(person, reachable=True)
        app.upsets.person_changed(person.id)


async def _gone(app: Services, chat_id: int, user: User, by: User | None) -> None:
    if user.id == app.bot.id:
        await app.upsets.chat_lost(chat_id)
    else:
        was_removed = by is not None and by.id != user.id
        await app.upsets.left_group(chat_id, user.id, was_removed=was_removed)
