"""A few people, their two groups, and the bot's process, which can be killed and started again."""

import asyncio
from dataclasses import dataclass
from datetime import UTC, datetime

from storage.database import Database
from tests.support.games import Games
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person
from tgbot.tables.stored import Rule
from tgbot.tables.view import Group

NAMES = dict(enumerate(("Ana", "Rui", "Eva", "Joe", "Lia", "Max"), 1))
# Ana is the admin of both groups, and Max starts in neither.
ADMIN, OUTSIDER = 1, 6
GROUPS = LIVE_GROUP, SLOW_GROUP = Group(-1001), Group(-1002)

# A month is about to end, so that seasons change too.
EPOCH = datetime(2026, 3, 31, 23, tzinfo=UTC).timestamp()
TIMING = {
    "turn_seconds": 45,
    "challenge_seconds": 30,
    "ultima_seconds": 6,
    "think_seconds": 0.25,
    "break_seconds": 1,
    "quick_seconds": 30,
}


# Timers ring on a tick and people act between ticks, so nothing changes while they choose.
TICK = 0.125


def now():
    return EPOCH + asyncio.get_running_loop().time()


async def wait(seconds=0):
    """That long, and until the bot has nothing left to do."""
    await asyncio.sleep(_to_a_tick(seconds) + TICK / 2)


def _to_a_tick(seconds):
    return seconds + -(asyncio.get_running_loop().time() + seconds) % TICK


class _TickingGames(Games):
    def interrupt_timers(self):
        self.stop_timers()
        for job in self._jobs:
            job.cancel()

    def _schedule(self, seconds, ring):
        return super()._schedule(_to_a_tick(seconds), ring)


class Members:
    """Who is in each group, as Telegram would tell it."""

    def __init__(self):
        self.inside = {(group.id, one) for group in GROUPS for one in NAMES if one != OUTSIDER}

    def has(self, group, person_id):
        return (group.id, person_id) in self.inside

    def has_been_seen_leaving(self, group_id, person_id):
        return person_id != OUTSIDER and (group_id, person_id) not in self.inside

    async def check(self, group, person_id, *, was_there):
        if not self.has(group, person_id):
            raise Declined("not-a-member")

    async def require(self, asker, group, *, was_there):
        await self.check(group, asker.person.id, was_there=was_there)

    async def is_outsider(self, asker, group):
        return not self.has(group, asker.person.id)

    async def is_admin(self, group_id, person_id):
        return person_id == ADMIN

    async def is_banned(self, group, person_id):
        return False

    async def has_left(self, group_id, person_id):
        return (group_id, person_id) not in self.inside

    async def title_of(self, asker, group):
        return Visitor.group_title


@dataclass(frozen=True)
class Visitor:
    """Someone who types or taps, in a group or else in private."""

    person: Person
    group: Group | None = None
    group_title = "Card night"
    is_in_a_forum = False

    @property
    def id(self):
        return self.person.id

    @property
    def sender(self):
        return self.person

    @property
    def say(self):
        return self.person.say

    async def reach(self):
        return self.person.is_reachable

    async def is_admin_of(self, group):
        return self.id == ADMIN and self.group == group


class World:
    def __init__(self, database_url, rng, witness):
        self.rng, self.witness = rng, witness
        self.members = Members()
        # Those who have blocked the bot.
        self.out_of_touch = set()
        self.forgotten_at = {}
        self._database_url = database_url

    async def start(self):
        self.database = Database(self._database_url)
        assert await self.database.try_to_lead()
        self.games = _TickingGames(
            self.database, calendar=now, members=self.members, now=now, **TIMING
        )
        self.witness.listen_to(self.games.runtime.events)
        await self.games.resume()

    async def kill(self):
        """Nothing is left to finish: a transaction that is under way is rolled back."""
        self.games.interrupt_timers()
        await self.games.runtime.background.close(0)
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)
        self.games.stop_timers()
        await self.database.close()

    def groups_of(self, who):
        return [group for group in GROUPS if self.members.has(group, who.id)]

    async def visit(self, person_id):
        """What the dispatcher does before any handler."""
        await self.games.tables.wake(person_id)
        in_private = person_id not in self.out_of_touch
        name = NAMES[person_id]
        return Visitor(await self.games.people.meet(person_id, name, "en", in_private=in_private))

    async def handle(self, table):
        """Raises Declined if the table has closed."""
        await self.games.tables.wake(table.id)
        return self.games.tables.still_open(table.id)

    async def change(self, tournament, rule, *arguments, **named):
        await self.games.tournaments.under_way(tournament.id).submit(
            Rule(rule, *arguments, **named)
        )

    async def submit(self, table, command):
        await (await self.handle(table)).submit(command)
