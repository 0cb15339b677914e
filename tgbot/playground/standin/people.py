"""A person with a Telegram client. Each action sends the bot the updates that Telegram would."""

from yarl import URL

from tgbot.playground.standin import errors
from tgbot.playground.standin.apps import Launch
from tgbot.playground.standin.chats import Chat, PrivateChat
from tgbot.playground.standin.formatting import parse
from tgbot.playground.standin.groups import Group, Topic
from tgbot.playground.standin.hub import Hub
from tgbot.playground.standin.keyboards import Button
from tgbot.playground.standin.links import bot_link
from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.params import Json
from tgbot.playground.standin.profile import Menu
from tgbot.playground.standin.users import (
    ABSENT,
    ANONYMOUS_ADMIN,
    CHANNEL,
    CHANNEL_POSTER,
    Status,
    User,
    member_json,
)
from tgbot.playground.standin.waiting import Tap

FIRST_ID = 7_000_000_000  # Past 32 bits, like real ids.


class Person(User):
    def __init__(
        self, hub: Hub, name: str, language: str | None, username: str | None, *, started: bool
    ) -> None:
        super().__init__(FIRST_ID + next(hub.serials), name, username, language)
        self.chat = PrivateChat(hub, self, started=started)
        self._hub = hub

    def say(
        self,
        text: str,
        to: Chat | Topic | None = None,
        *,
        reply_to: Message | None = None,
        anonymously: bool = False,
        as_channel: bool = False,
        forwarded: bool = False,
        seconds_ago: float = 0,
    ) -> Message:
        """Write in a group or a topic, or else to the bot in private."""
        place = to or self.chat
        chat = place.group if isinstance(place, Topic) else place
        message = Message(chat, self, parse(text), reply_to=reply_to)
        message.date -= seconds_ago
        if isinstance(place, Topic):
            # Whatever is said in a topic counts as a reply to the topic's opening.
            message.topic_id, message.reply_to = place.id, reply_to or place.opening
        if anonymously and isinstance(chat, Group):
            chat.anonymous.add(self)
            message.sender, message.extra["sender_chat"] = ANONYMOUS_ADMIN, chat.to_json()
        if as_channel:
            message.sender, message.extra["sender_chat"] = CHANNEL_POSTER, CHANNEL
        if forwarded:
            origin = {"type": "hidden_user", "sender_user_name": "Someone", "date": 1}
            message.extra["forward_origin"] = origin
        if chat is self.chat:
            self._open_chat()
        self._tell_bot("message", chat.post(message))
        return message

    def edit(self, message: Message, text: str) -> None:
        message.body = parse(text)
        message.chat.mark_edited(message)
        self._tell_bot("edited_message", message)

    def tap(self, message: Message, button: str | Button) -> Tap:
        """Tap the button with this label, or a button kept from before an edit."""
        button = message.button(button) if isinstance(button, str) else button
        if button.data is None:
            raise ValueError(f"{button.label!r} is a link or an app: follow or open it instead")
        return self.send_data(message, button.data)

    def send_data(self, message: Message, data: str) -> Tap:
        """Send any callback data, as a modified client can."""
        query_id = str(next(self._hub.serials))
        query: Json = {"id": query_id, "from": self.to_json(), "message": message.to_json()}
        query |= {"chat_instance": str(message.chat.id), "data": data}
        update = self._hub.updates.push("callback_query", query)
        self._hub.expire_taps()
        tap = self._hub.open_taps[query_id] = Tap(message, data, update, self._hub.patience)
        return tap

    def follow(self, url: str | None, group: Group | None = None) -> Message:
        """Open a start link and press Start. A startgroup link needs the group to pick."""
        link = bot_link(url or "", self._hub.bot)
        if link is None or link.action in (None, "startapp"):
            raise ValueError(f"{url!r} is not one of the bot's start links")
        if link.action == "start":
            return self.say(f"/start {link.payload}")
        if group is None:
            raise ValueError(f"{url!r} asks for a group")
        if group.status(self._hub.bot) in ABSENT:
            group.add_bot(by=self)
        return self.say(f"/start@{self._hub.bot.username} {link.payload}", to=group)

    def open_app(self, button: Button | None = None) -> Launch:
        """By a `web_app` button of their own chat, or else by the bot's menu button."""
        apps = self._hub.apps
        url = button.app if button else apps.menu_button(self.id).get("web_app", {}).get("url")
        if url is None:
            raise ValueError("That button opens no Mini App")
        return apps.launch(url, self._as_app_user(), query_id=str(next(self._hub.serials)))

    def follow_to_app(self, url: str | None, chat: Chat) -> Launch:
        """Open a startapp link that they found in that chat."""
        link, main = bot_link(url or "", self._hub.bot), self._hub.apps.main
        if link is None or link.action != "startapp" or main is None:
            raise ValueError(f"{url!r} leads to no Main Mini App")
        kind = "sender" if chat is self.chat else chat.to_json()["type"]
        context = {"chat_instance": str(chat.id), "chat_type": kind}
        if link.payload:
            context["start_param"] = link.payload
            main = str(URL(main).update_query(tgWebAppStartParam=link.payload))
        return self._hub.apps.launch(main, self._as_app_user(), **context)

    def allow_writing(self) -> None:
        """Say yes when a Mini App asks whether the bot may write to them."""
        self._open_chat()
        notice = Message(self.chat, self, extra={"write_access_allowed": {"from_request": True}})
        self._tell_bot("message", self.chat.post(notice))

    def menu(self, chat: Chat | None = None) -> Menu:
        """The commands that this person's client offers, with their descriptions."""
        return self._hub.profile.menu((chat or self.chat).menu_scopes(self), self.language)

    def join(self, group: Group) -> None:
        group.set_status(self, "member", by=self)

    def leave(self, group: Group) -> None:
        group.set_status(self, "left", by=self)

    def block(self, *, notify: bool = True) -> None:
        self.chat.refusal = errors.BLOCKED
        if notify:
            self._report_bot("member", "kicked")

    def unblock(self) -> None:
        self.chat.refusal = None
        self._report_bot("kicked", "member")

    def deactivate(self) -> None:
        """Delete the account. Telegram does not tell the bot."""
        self.chat.refusal = errors.DEACTIVATED

    def _as_app_user(self) -> Json:
        user = {key: value for key, value in self.to_json().items() if key != "is_bot"}
        user["photo_url"] = f"https://t.me/i/userpic/320/{self.id}.svg"
        return user if self.chat.refusal else user | {"allows_write_to_pm": True}

    def _open_chat(self) -> None:
        if self.chat.refusal is errors.BLOCKED:
            self.unblock()
        elif self.chat.refusal is errors.NEVER_STARTED:
            self.chat.refusal = None

    def _report_bot(self, old: Status, new: Status) -> None:
        bot = self._hub.bot
        self.chat.report_member(self, member_json(bot, old), member_json(bot, new))

    def _tell_bot(self, kind: str, message: Message) -> None:
        if message.chat.bot_sees(message):
            self._hub.updates.push(kind, message.to_json())
