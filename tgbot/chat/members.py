"""Who belongs to a group. Telegram may refuse to say, and then what we have seen counts."""

import logging
from contextlib import suppress

from cachetools import TTLCache
from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from tgbot.chat.delivery.faults import insist
from tgbot.features.askers import Asker
from tgbot.locales.names import clean_title
from tgbot.tables.declined import Declined
from tgbot.tables.view import Group

log = logging.getLogger(__name__)

REMEMBERED = 50_000
REMEMBERED_SECONDS = 24 * 3600


class ChatMembers:
    """Answers the questions of `features.askers.Members` by asking Telegram."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        # By group and person: whether we last saw them there, or saw them go.
        self.seen: TTLCache[tuple[int, int], bool] = TTLCache(REMEMBERED, REMEMBERED_SECONDS)

    async def check(self, group: Group, person_id: int, *, was_there: bool) -> None:
        try:
            member = await self._look_up(group.id, person_id)
        except (ChatMigrated, Forbidden):
            raise Declined("not-a-member") from None
        has_shown = self.seen.get((group.id, person_id), was_there)
        if member is None:
            if not has_shown:
                raise Declined("members-hidden")
        elif group.post and member.status == ChatMember.LEFT:
            # People comment on a channel's posts without joining its group.
            if not has_shown:
                raise Declined("not-a-member")
        elif not is_in_chat(member):
            raise Declined("not-a-member")

    async def require(self, asker: Asker, group: Group, *, was_there: bool) -> None:
        """Links and buttons can be forwarded, so coming by one proves nothing."""
        if not _is_in(asker, group):
            await self.check(group, asker.person.id, was_there=was_there)

    async def is_outsider(self, asker: Asker, group: Group) -> bool:
        is_known = group.post or _is_in(asker, group)
        return not is_known and await self._status(group.id, asker.person.id) == ChatMember.LEFT

    async def is_banned(self, group: Group, person_id: int) -> bool:
        return await self._status(group.id, person_id) == ChatMember.BANNED

    async def is_admin(self, group_id: int, person_id: int) -> bool:
        status = await self._status(group_id, person_id)
        return status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def has_left(self, group_id: int, person_id: int) -> bool:
        member = await self.find(group_id, person_id)
        return member is not None and not is_in_chat(member)

    def has_been_seen_leaving(self, group_id: int, person_id: int) -> bool:
        return not self.seen.get((group_id, person_id), True)

    async def title_of(self, asker: Asker, group: Group) -> str:
        """A title is stored only while its group has a table, so elsewhere Telegram is asked."""
        if _is_in(asker, group):
            return asker.group_title
        with suppress(TelegramError):
            return clean_title((await self._bot.get_chat(group.id)).title or "")
        return ""

    async def find(self, group_id: int, person_id: int) -> ChatMember | None:
        """None when Telegram will not say."""
        with suppress(ChatMigrated, Forbidden):
            return await self._look_up(group_id, person_id)
        return None

    async def _status(self, group_id: int, person_id: int) -> str | None:
        member = await self.find(group_id, person_id)
        return member.status if member else None

    async def _look_up(self, group_id: int, person_id: int) -> ChatMember | None:
        """A group that hides its members still lists its admins."""
        try:
            with suppress(BadRequest):
                return await insist(lambda: self._bot.get_chat_member(group_id, person_id))
            with suppress(BadRequest):
                admins = await insist(lambda: self._bot.get_chat_administrators(group_id))
                return next((admin for admin in admins if admin.user.id == person_id), None)
        except (ChatMigrated, Forbidden):
            raise
        except TelegramError as error:
            log.warning("Asked someone to try again: %s", error)
            raise Declined("try-again") from None
        return None


def is_in_chat(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _is_in(asker: Asker, group: Group) -> bool:
    return asker.group is not None and asker.group.id == group.id
