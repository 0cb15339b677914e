"""Keeping to the topics that a forum's admins have chosen."""

from cachetools import TTLCache

from tgbot.chat.address import Address
from tgbot.chat.handlers.binding import Bound
from tgbot.chat.handlers.requests import Answer, Request
from tgbot.chat.screens.topics import Forum, signpost_screen
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import GENERAL_TOPIC, Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.view import Group

# Any other topic is shown the way this seldom, and otherwise left in peace.
SIGNPOST_SECONDS = 3600
REMEMBERED_SIGNPOSTS = 10_000


class Topics:
    def __init__(self, preferences: Preferences, tables: Registry) -> None:
        self._preferences = preferences
        self._tables = tables
        self._signposted: TTLCache[Address, bool] = TTLCache(REMEMBERED_SIGNPOSTS, SIGNPOST_SECONDS)

    def guarding(self, command: Bound, *, lets_admins_by: bool) -> Bound:
        async def guarded(request: Request) -> Answer | None:
            forum = await forum_of(request, self._preferences)
            if forum is None or await self._is_open(request.group):
                return await command(request)
            if lets_admins_by and await request.is_admin():
                return await command(request)
            if request.address not in self._signposted:
                self._signposted[request.address] = True
                request.reply(signpost_screen(request.say, forum))
            return None

        return guarded

    async def require(self, request: Request, group: Group | None) -> None:
        """For the buttons that open a lobby, which outlive the admins' choice."""
        # The choice also outlives the forum, if its topics are switched off.
        may_be_a_forum = request.chat.is_forum or request.group is None
        if may_be_a_forum and not await self._is_open(group):
            raise Declined("other-topics")

    async def _is_open(self, group: Group | None) -> bool:
        """A table that was there before the choice is played out."""
        if group is None or self._tables.at(group):
            return True
        return await self._preferences.welcomes(group)


async def forum_of(request: Request, preferences: Preferences) -> Forum | None:
    if not request.chat.is_forum:
        return None
    here = request.address.thread_id or GENERAL_TOPIC
    return Forum(request.chat.id, here, await preferences.topics(request.chat.id))
