"""/replay: the last finished match, as a file that anyone can check."""

from core.replay import BadReplay, write_replay
from storage import matches
from tgbot.handlers.requests import Command
from tgbot.screens.names import clean
from tgbot.screens.screen import Document, Screen
from tgbot.tables.changes import Declined


async def send(command: Command) -> None:
    house, place = command.app.house, command.place
    async with house.database.read() as connection:
        if place.is_private:
            match = await matches.latest_of(connection, command.person.id)
        else:
            match = await matches.latest_in(connection, *place)
    if match is None:
        raise Declined("no-replay")
    people = await house.people.get_all([one for one in match.people if one is not None])
    unknown = command.say.plain("name-unknown")
    names = [
        None if one is None else clean(people[one].stored.name) or unknown for one in match.people
    ]
    try:
        file = Document(f"maumau-{match.id}.json", write_replay(match.record, names))
    except BadReplay:
        # A rule has been corrected since, so the file would fail its check.
        raise Declined("replay-outdated") from None
    command.reply(Screen(command.say("replay", file=file.name), document=file), key="replay")
