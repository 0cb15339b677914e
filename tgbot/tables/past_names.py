"""What people are called away from a table: on boards, and in what has been played."""

from collections.abc import Collection

from storage.database import Database
from storage.matches import FinishedMatch
from storage.progress import boards
from tgbot.locales import Say
from tgbot.locales.names import clean, namesake_numbers, numbered, told_apart
from tgbot.tables.naming import Roster, names_in
from tgbot.tables.people import People


async def board_names(
    database: Database, people: People, group_id: int | None, ids: Collection[int], say: Say
) -> dict[int, str]:
    """Namesakes are counted over all pages and all boards, so that each keeps one number."""
    found = await people.get_all(ids)
    written = {one: person.stored.name for one, person in found.items()}
    spellings = {*written.values(), *map(clean, written.values())}
    async with database.read() as connection:
        others = await boards.namesakes(connection, group_id, spellings)
    numbers = namesake_numbers(others | written)
    return {one: numbered(found[one].titled_name(say), numbers[one]) for one in found}


def names_apart(people: Roster, say: Say) -> dict[int, str]:
    ids = sorted(people)
    return dict(zip(ids, told_apart(people[one].name(say) for one in ids), strict=True))


async def players_of(match: FinishedMatch, people: People, say: Say) -> dict[int, str]:
    found = await people.get_all([one for one in match.people if one is not None])
    return _without_banned(names_in(match, found, say), people, say)


async def entrants(ids: Collection[int], people: People, say: Say) -> dict[int, str]:
    return _without_banned(names_apart(await people.get_all(ids), say), people, say)


def _without_banned(names: dict[int, str], people: People, say: Say) -> dict[int, str]:
    """They keep their place in others' past, but the name may be what they were banned for."""
    return names | dict.fromkeys(people.banned.intersection(names), say.plain("name-unknown"))
