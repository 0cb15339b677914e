"""What Telegram tells us of people and chats, unasked. It says so once, hence the backlog."""

from functools import partial

from telegram import Chat, ChatMemberRestricted, Message, Update, User

from tgbot.handlers.requests import Services, is_in_chat, place_of


async def group_message(app: Services, message: Message) -> None:
    """Any that is not one of our commands."""
    chat_id, place = message.chat.id, place_of(message)
    if new_id := message.migrate_to_chat_id:
        app.house.backlog.add(partial(app.upsets.chat_moved, chat_id, new_id))
    elif old_id := message.migrate_from_chat_id:
        app.house.backlog.add(partial(app.upsets.chat_moved, old_id, chat_id))
    elif leaver := message.left_chat_member:
        _gone(app, chat_id, leaver, by=message.from_user)
    elif message.forum_topic_closed:
        # An admin may still post there. Sending the table again finds out whether we can.
        if runner := app.tables.at(place):
            runner.display.board.send_again()
    else:
        app.upsets.message_appeared(place, message.id)


async def member_changed(app: Services, update: Update) -> None:
    change = update.my_chat_member or update.chat_member
    assert change is not None
    chat_id, member = change.chat.id, change.new_chat_member
    is_muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
    if change.chat.type == Chat.PRIVATE:
        news = app.upsets.person_found if is_in_chat(member) else app.upsets.person_lost
        app.house.backlog.add(partial(news, chat_id))
    elif not is_in_chat(member) or (is_muted and update.my_chat_member):
        _gone(app, chat_id, member.user, by=change.from_user)


def _gone(app: Services, chat_id: int, user: User, by: User | None) -> None:
    if user.id == app.bot.id:
        app.house.backlog.add(partial(app.upsets.chat_lost, chat_id))
    else:
        app.house.backlog.add(partial(app.upsets.left_group, chat_id, user.id, by=(by or user).id))
