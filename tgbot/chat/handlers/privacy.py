"""/privacy and /export."""

from pydantic import TypeAdapter

from core.snapshot import Json
from storage import personal_data
from storage.database import Database
from tgbot.chat.handlers.hosting import Hosting
from tgbot.chat.handlers.requests import Text
from tgbot.chat.screens.privacy import privacy_screen, private_only_screen
from tgbot.chat.screens.screen import Document, Screen
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.audience import Tables

_FILE = TypeAdapter(Json)


async def show(text: Text, hosting: Hosting) -> None:
    text.reply(privacy_screen(text.say, hosting.keep_matches_days, hosting.contact))


async def send_export(
    text: Text, database: Database, tables: Tables, tournaments: Tournaments
) -> None:
    if text.group:
        text.reply(private_only_screen(text.say, text.bot_name))
        return
    person_id = text.person.id
    async with database.read() as connection:
        rows = await personal_data.export(connection, person_id)
    # No cards and no seed: the match is still being played.
    rows["tables"] = [
        {"id": state.id, "kind": state.kind, "seated": person_id in state.seated}
        for state in (table.state for table in tables.naming(person_id))
    ]
    rows["open_tournaments"] = [
        {"id": it.id, "playing": person_id in it.playing, "organiser": person_id == it.organiser}
        for it in (tournament.state for tournament in tournaments.naming(person_id))
    ]
    content = _FILE.dump_json({"format": 1, "at": text.at, **rows}, indent=1)
    file = Document("maumau-data.json", content, apology=text.say("try-again"))
    text.reply(Screen(text.say("export"), document=file), "export")
