"""/privacy and /export."""

from pydantic import TypeAdapter

from core.snapshot import Json
from tgbot.chat.handlers.hosting import Hosting
from tgbot.chat.handlers.requests import Text
from tgbot.chat.screens.privacy import privacy_screen, private_only_screen
from tgbot.chat.screens.screen import Document, Screen
from tgbot.features.privacy import Privacy

_FILE = TypeAdapter(Json)


async def show(text: Text, hosting: Hosting) -> None:
    text.reply(privacy_screen(text.say, hosting.keep_matches_days, hosting.contact))


async def send_export(text: Text, privacy: Privacy) -> None:
    if text.group:
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    rows = await privacy.export(text.person.id)
    content = _FILE.dump_json({"format": 1, "at": text.at, **rows}, indent=1)
    file = Document("maumau-data.json", content, apology=text.say("try-again"))
    text.reply(Screen(text.say("export"), document=file), "export")
