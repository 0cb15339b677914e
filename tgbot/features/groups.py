"""What becomes of tables and tournaments when their group changes under them.

Each change may be told twice, by an update and by a refused call, and acts once.
"""

from dataclasses import dataclass, replace

from core.options import Options
from core.snapshot import Json
from core.tournament import entering, organising
from tgbot.features.notify import Watchers
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.commands.options import FollowSettings, under_settings
from tgbot.tables.commands.seating import Leave, Remove
from tgbot.tables.commands.upkeep import LoseGroup, MoveTo
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.stored import Rule
from tgbot.tables.view import Group


@dataclass(eq=False)
class Groups:
    _tables: Registry
    _tournaments: Tournaments
    _preferences: Preferences
    _watchers: Watchers

    async def choose(self, chat_id: int, choices: Json, by: int | None = None) -> bool:
        """Store a group's or a person's options. False if an open lobby cannot follow them."""
        options = await self._preferences.choose(chat_id, choices)
        tables = [
            one
            for one in self._tables.involving(chat_id)
            if one.state.takes_options_from == chat_id
        ]
        for table in tables:
            await table.tell(FollowSettings(options, by))
            # A new pace is refused if it gives someone one seat too many. The rest still applies.
            if not _follows(table, options):
                at_its_pace = replace(options, pace=table.state.options.pace)
                await table.tell(FollowSettings(at_its_pace, by))
        await self._tournaments.tell_in(chat_id, Rule(organising.follow_options, options))
        return all(_follows(table, options) for table in tables)

    async def member_left(self, group_id: int, person_id: int, *, by: int) -> None:
        for table in await self._all_in(group_id):
            if person_id in table.state.attending:
                is_put_out = by != person_id and person_id in table.state.seated
                await table.tell(Remove(person_id, by) if is_put_out else Leave(person_id))
        await self._tournaments.tell_in(group_id, Rule(entering.leave_group, person_id, by))

    async def lost(self, group_id: int) -> None:
        for table in await self._all_in(group_id):
            await table.tell(LoseGroup())

    async def removed_from(self, group_id: int) -> None:
        """A sign-up outlasts the bot's being muted, as groups do at night, but not its removal."""
        await self.lost(group_id)
        await self._watchers.remove(group_id, *await self._watchers.of(group_id))
        await self._tournaments.tell_in(group_id, Rule(organising.abandon))

    async def found(self, group_id: int) -> None:
        for table in await self._all_in(group_id):
            if table.state.is_group_lost and table.state.group:
                await table.tell(MoveTo(table.state.group, table.state.number))

    async def topic_lost(self, topic: Group, successor: Group | None) -> None:
        await self._tables.wake(topic.id)
        is_welcome = successor and await self._preferences.welcomes(successor)
        for table in self._tables.at(topic):
            await self._move(table, successor if is_welcome else None)

    async def without_topics(self, group_id: int) -> None:
        """The group is no forum, so what was in its topics belongs in the group itself."""
        for table in self._tables.in_group(group_id):
            if _is_a_topic(table.state.group):
                await self._move(table, Group(group_id))
        tournament = self._tournaments.in_group(group_id)
        if tournament and _is_a_topic(tournament.state.group):
            await tournament.tell(Rule(replace, group=Group(group_id)))

    async def moved(self, old_id: int, new_id: int) -> None:
        for table in await self._all_in(old_id):
            await self._move(table, Group(new_id))
        await self._tournaments.tell_in(old_id, Rule(replace, group=Group(new_id)))
        # This comes last, so that a match which ends meanwhile does not stay in the old ranking.
        await self._preferences.move(old_id, new_id)

    async def _all_in(self, group_id: int) -> list[RunningTable]:
        await self._tables.wake(group_id)
        return self._tables.in_group(group_id)

    async def _move(self, table: RunningTable, group: Group | None) -> None:
        stays = not table.state.traits.is_shown_in_group or table in self._tables.at(group)
        number = table.state.number if stays else group and self._tables.free_number(group)
        await table.tell(MoveTo(group, number) if group and number else LoseGroup())


def _follows(table: RunningTable, settings: Options) -> bool:
    """A match has nothing to follow, since it keeps the rules that it started with."""
    state = table.state
    return not state.is_lobby or state.options == under_settings(state, settings).options


def _is_a_topic(group: Group | None) -> bool:
    return bool(group and group.topic and not group.post)
