"""Keeping to the topics that a forum's admins have chosen."""

from cachetools import TTLCache

from tgbot.chat.address import Address
from tgbot.chat.handlers.binding import Bound
from tgbot.chat.handlers.requests import Answer, Request
from tgbot.chat.screens.topics import Forum, signpost_screen
from tgbot.features.seating import Seating
from tgbot.tables.preferences import GENERAL_TOPIC, Preferences

# Any other topic is shown the way this seldom, and otherwise left in peace.
SIGNPOST_SECONDS = 3600
REMEMBERED_SIGNPOSTS = 10_000


class Topics:
    def __init__(self, preferences: Preferences, seating: Seating) -> None:
        self._preferences = preferences
        self._seating = seating
        self._signposted: TTLCache[Address, bool] = TTLCache(REMEMBERED_SIGNPOSTS, SIGNPOST_SECONDS)

    def guarding(self, command: Bound, *, lets_admins_by: bool) -> Bound:
        async def guarded(request: Request) -> Answer | None:
            forum = await forum_of(request, self._preferences)
            if not (forum and request.group) or await self._seating.is_welcome(request.group):
                return await command(request)
            if lets_admins_by and await request.is_admin():
                return await command(request)
            if request.address not in self._signposted:
                self._signposted[request.address] = True
                request.reply(signpost_screen(request.say, forum))
            return None

        return guarded


async def forum_of(request: Request, preferences: Preferences) -> Forum | None:
    if not request.chat.is_forum:
        return None
    here = request.address.thread_id or GENERAL_TOPIC
    return Forum(request.chat.id, here, await preferences.topics(request.chat.id))
