"""What Telegram tells us of people and chats, unasked. It says so once, hence the retries."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import ParamSpec

from telegram import Chat, ChatMemberRestricted, ChatMemberUpdated, Message, User

from tgbot.background import Background
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.requests import is_in_chat
from tgbot.chat.handlers.threads import address_of
from tgbot.chat.handlers.watchers import Watchers
from tgbot.chat.live.chat_changes import ChatChanges
from tgbot.tables.registry import Registry

P = ParamSpec("P")


class Membership:
    def __init__(
        self,
        changes: ChatChanges,
        background: Background,
        tables: Registry,
        delivery: Delivery,
        watchers: Watchers,
        members: Members,
    ) -> None:
        self._changes = changes
        self._background = background
        self._tables = tables
        self._delivery = delivery
        self._watchers = watchers
        self._members = members

    def group_message(self, message: Message) -> None:
        """Any that is not one of our commands."""
        chat, address = message.chat, address_of(message, self._tables)
        if new_id := message.migrate_to_chat_id:
            self._tell(new_id, self._changes.chat_moved, chat.id, new_id)
        elif old_id := message.migrate_from_chat_id:
            self._tell(chat.id, self._changes.chat_moved, old_id, chat.id)
        elif leaver := message.left_chat_member:
            self._gone(chat, leaver, by=message.from_user or leaver)
        elif not (message.forum_topic_closed or message.forum_topic_reopened):
            if message.from_user:
                self._members.saw(chat.id, message.from_user.id)
            self._delivery.appeared(address, message.id)
        else:
            self._tell(chat.id, self._changes.topic_changed, address)

    def member_changed(self, change: ChatMemberUpdated) -> None:
        chat, member = change.chat, change.new_chat_member
        is_muted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
        if chat.type == Chat.PRIVATE:
            news = self._changes.person_found if is_in_chat(member) else self._changes.person_lost
            self._tell(chat.id, news, chat.id)
        elif not is_in_chat(member) or (is_muted and member.user.id == chat.get_bot().id):
            self._gone(chat, member.user, by=change.from_user)
        elif member.user.id == chat.get_bot().id:
            self._tell(chat.id, self._changes.chat_found, chat.id)

    def _gone(self, chat: Chat, user: User, by: User) -> None:
        if user.id == chat.get_bot().id:
            self._tell(chat.id, self._changes.chat_lost, chat.id)
        else:
            self._members.saw_go(chat.id, user.id)
            self._tell(chat.id, self._changes.left_group, chat.id, user.id, by=by.id)
            self._tell(chat.id, self._watchers.remove, chat.id, user.id)

    def _tell(
        self, chat_id: int, news: Callable[P, Awaitable[None]], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Later updates from that chat or person wait for it."""
        self._background.add(f"Following chat {chat_id}", partial(news, *args, **kwargs), chat_id)
