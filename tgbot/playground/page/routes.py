"""What the page can ask for: its files, the stream of snapshots, and a person's actions."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeVar

from aiohttp import web
from pydantic import BaseModel, StringConstraints, ValidationError

from tgbot.playground.page.scene import LANGUAGES, Scene
from tgbot.playground.standin import Chat, Person
from tgbot.playground.standin.keyboards import MAX_DATA_BYTES
from tgbot.playground.standin.links import bot_link, shared_text
from tgbot.playground.standin.messaging import MAX_TEXT

STATIC = Path(__file__).parent.parent / "static"
RECONNECT_MS = 500
T = TypeVar("T")


class Action(BaseModel):
    person: int


class Say(Action):
    chat: int
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)
    ]


class Press(Action):
    chat: int
    message: int
    data: Annotated[str, StringConstraints(min_length=1, max_length=MAX_DATA_BYTES)]


class Follow(Action):
    # Where they found it.
    chat: int
    url: str


class OpenApp(Action):
    # A button's address; None for the menu button.
    app: str | None = None


class ChooseLanguage(Action):
    language: str


A = TypeVar("A", bound=Action)


class Routes:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def table(self) -> list[web.AbstractRouteDef]:
        return [
            web.get("/", self._index),
            web.static("/static", STATIC),
            web.get("/events", self._events, allow_head=False),
            web.get("/files/{id}", self._file),
            web.post("/say", self._say),
            web.post("/tap", self._tap),
            web.post("/follow", self._follow),
            web.post("/open-app", self._open_app),
            web.post("/allow-writing", self._allow_writing),
            web.post("/language", self._choose_language),
        ]

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(STATIC / "index.html")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        with suppress(ConnectionError):
            await stream.prepare(request)
            await stream.write(f"retry: {RECONNECT_MS}\n\n".encode())
            async for snapshot in self._scene.snapshots():
                await stream.write(f"data: {json.dumps(snapshot)}\n\n".encode())
        return stream

    async def _file(self, request: web.Request) -> web.Response:
        file = self._scene.telegram.files.get(request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound(text="That file is gone.")
        headers = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=file.content, content_type=file.media_type, headers=headers)

    async def _say(self, request: web.Request) -> web.Response:
        person, action = await self._read(request, Say)
        person.say(action.text, to=self._chat(person, action.chat))
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        person, action = await self._read(request, Press)
        message = self._chat(person, action.chat).message(action.message)
        if message is None:
            raise web.HTTPNotFound(text="That message is gone.")
        try:
            answer = await person.send_data(message, action.data)
        except TimeoutError:
            raise web.HTTPGatewayTimeout(text="The bot did not answer.") from None
        return web.json_response({"text": answer.text, "alert": answer.alert, "url": answer.url})

    async def _follow(self, request: web.Request) -> web.Response:
        """Opens a link within Telegram, and names the chat or the app that it leads to."""
        person, action = await self._read(request, Follow)
        telegram, group = self._scene.telegram, self._scene.group
        if text := shared_text(action.url):
            # It is the one chat that these people have in common.
            person.say(text[:MAX_TEXT], to=group)
            return web.json_response({"chat": group.id, "shared": True})
        link = bot_link(action.url, telegram.bot)
        if link is None or (link.action == "startapp" and telegram.apps.main is None):
            raise web.HTTPBadRequest(text="That link leads nowhere in the playground.")
        if link.action == "startapp":
            launch = person.follow_to_app(action.url, self._chat(person, action.chat))
            return web.json_response({"launch": asdict(launch)})
        chat = person.follow(action.url, group).chat if link.action else person.chat
        return web.json_response({"chat": chat.id})

    async def _open_app(self, request: web.Request) -> web.Response:
        person, action = await self._read(request, OpenApp)
        # Signed data goes only to an address that the bot has given that person.
        buttons = (one for message in person.chat.messages for one in message.buttons)
        button = next((one for one in buttons if one.app and one.app == action.app), None)
        try:
            return web.json_response({"launch": asdict(person.open_app(button))})
        except ValueError:
            raise web.HTTPNotFound(text="The bot has no Mini App.") from None

    async def _allow_writing(self, request: web.Request) -> web.Response:
        person, _ = await self._read(request, Action)
        person.allow_writing()
        return web.json_response({})

    async def _choose_language(self, request: web.Request) -> web.Response:
        person, action = await self._read(request, ChooseLanguage)
        if action.language not in LANGUAGES:
            raise web.HTTPBadRequest(text="No such language.")
        person.language = action.language
        self._scene.refresh()
        return web.json_response({})

    async def _read(self, request: web.Request, shape: type[A]) -> tuple[Person, A]:
        try:
            action = shape.model_validate_json(await request.read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=error.errors()[0]["msg"]) from None
        return _pick(self._scene.people, action.person, "person"), action

    def _chat(self, person: Person, chat_id: int) -> Chat:
        theirs = {chat.id: chat for chat in (person.chat, self._scene.group)}
        return _pick(theirs, chat_id, "chat")


def _pick(choices: Mapping[int, T], key: int, noun: str) -> T:
    if key not in choices:
        raise web.HTTPBadRequest(text=f"No such {noun}.")
    return choices[key]
