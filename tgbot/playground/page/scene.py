"""The page's cast, one group of four people, and what their screens show."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from dataclasses import asdict

from tgbot import locales
from tgbot.playground.standin import Chat, Message, Person, StandIn
from tgbot.playground.standin.params import Json

NAMES = ("Ana", "Rui", "Eva", "Tiago")
GROUP_TITLE = "Card night"
LANGUAGES = {code: locales.own_name(code) for code in locales.LANGUAGES}


class Scene:
    def __init__(self, telegram: StandIn) -> None:
        self.telegram = telegram
        people = [telegram.person(name) for name in NAMES]
        self.group = telegram.group(GROUP_TITLE, people)
        self.people = {person.id: person for person in people}
        self.chats: dict[int, Chat] = {self.group.id: self.group}
        self.chats |= {person.id: person.chat for person in people}
        # Tells a tab that was left open that its messages are from an earlier run.
        self._run = secrets.token_hex(8)
        self._changed = asyncio.Event()
        telegram.on_change.append(self.refresh)
        telegram.on_call.append(self.refresh)

    def refresh(self, _cause: object = None) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def snapshots(self) -> AsyncIterator[Json]:
        """The whole scene, now and whenever it differs. A slow reader skips to the newest."""
        shown = None
        while True:
            changed = self._changed
            if (snapshot := self._snapshot()) != shown:
                yield (shown := snapshot)
            await changed.wait()

    def _snapshot(self) -> Json:
        return {
            "run": self._run,
            "bot": {"name": self.telegram.bot.name, "username": self.telegram.bot.username},
            "languages": LANGUAGES,
            "group": {"id": self.group.id, "title": self.group.title},
            "people": [self._person(person) for person in self.people.values()],
            "messages": {
                chat.id: [_message(message) for message in chat.messages]
                for chat in self.chats.values()
            },
        }

    def _person(self, person: Person) -> Json:
        return {
            "id": person.id,
            "name": person.name,
            "language": person.language,
            "admin": person is self.group.creator,
            "about": self.telegram.profile.description(person.language),
            "app": self.telegram.apps.menu_button(person.id).get("text"),
            "menus": {chat.id: [*person.menu(chat).items()] for chat in (person.chat, self.group)},
        }


def _message(message: Message) -> Json:
    file, quoted = message.file, message.reply_to
    return {
        "id": message.id,
        "sender": None if message.sender.is_bot else message.sender.id,
        "date": message.date,
        "edits": message.edits,
        "silent": message.silent,
        "text": _as_shown(message),
        "entities": message.entities,
        "keyboard": [[asdict(button) for button in row] for row in message.keyboard],
        "quote": quoted and {"name": quoted.sender.name, "text": quoted.text},
        "file": file
        and {
            "url": f"/files/{file.id}",
            "kind": file.kind,
            "name": file.name,
            "size": len(file.content),
            "width": file.width,
            "height": file.height,
        },
    }


def _as_shown(message: Message) -> str:
    """Telegram's apps hide what a start link carries, and have words of their own for a notice."""
    if "write_access_allowed" in message.extra:
        return "You allowed this bot to message you."
    return "/start" if message.text.startswith("/start ") else message.text
