"""Who belongs to a group. Telegram may refuse to say, and then what we have seen counts."""

from collections.abc import Callable

from cachetools import TTLCache
from telegram import Bot, ChatMember
from telegram.error import ChatMigrated, Forbidden

from tgbot.chat.handlers.requests import Request, is_in_chat, look_up
from tgbot.tables.declined import Declined
from tgbot.tables.view import Group

REMEMBERED = 50_000
REMEMBERED_SECONDS = 24 * 3600


class Members:
    def __init__(self) -> None:
        # By group and person: whether we last saw them there, or saw them go.
        self._is_there: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, REMEMBERED_SECONDS)
        # Told the group and the person.
        self.on_leaving: list[Callable[[int, int], None]] = []

    def saw(self, group_id: int, person_id: int) -> None:
        self._is_there[group_id, person_id] = True

    def saw_go(self, group_id: int, person_id: int) -> None:
        self._is_there[group_id, person_id] = False
        for tell in self.on_leaving:
            tell(group_id, person_id)

    async def is_outsider(self, request: Request, group: Group) -> bool:
        """Known not to be in the group, and not banned from it: someone who could be its guest."""
        if group.post or group.id == request.address.chat_id:
            return False
        member = await request.member(group.id, request.person.id)
        return member is not None and member.status == ChatMember.LEFT

    async def require(self, request: Request, group: Group | None, *, was_there: bool) -> None:
        """Links and buttons can be forwarded, so coming by one proves nothing.

        `was_there` is what stored facts say, such as that they have played in that group.
        """
        if group and group.id != request.address.chat_id:
            await self.check(request.chat.get_bot(), group, request.person.id, was_there=was_there)

    async def check(self, bot: Bot, group: Group, person_id: int, *, was_there: bool) -> None:
        try:
            member = await look_up(bot, group.id, person_id)
        except (ChatMigrated, Forbidden):
            raise Declined("not-a-member") from None
        has_shown = self._is_there.get((group.id, person_id), was_there)
        if member is None:
            if not has_shown:
                raise Declined("members-hidden")
        elif group.post and member.status == ChatMember.LEFT:
            # People comment on a channel's posts without joining its group.
            if not has_shown:
                raise Declined("not-a-member")
        elif not is_in_chat(member):
            raise Declined("not-a-member")
