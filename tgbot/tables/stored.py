"""Something in the database that takes commands: a table, a tournament, the quick queue."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from typing import Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from core.refusals import Refused
from storage.errors import Outdated, Unavailable
from tgbot.background import cause
from tgbot.tables.declined import Declined
from tgbot.tables.runtime import Runtime

log = logging.getLogger(__name__)

State = TypeVar("State")
State_co = TypeVar("State_co", covariant=True)
P = ParamSpec("P")


class Command(Protocol[State]):
    def apply(self, state: State, now: float, /) -> State:
        """The next state, with no other effect. Raises Refused or Declined to say no."""


class Rule(Generic[State]):
    """A function from one state to the next, with its other arguments, as a command."""

    def __init__(
        self, rule: Callable[Concatenate[State, P], State], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        self._rule: Callable[[State], State] = lambda state: rule(state, *args, **kwargs)

    def apply(self, state: State, _: float) -> State:
        return self._rule(state)


class Recommit:
    """Changes nothing, but a state that is new, or whose last commit failed, gets stored."""

    def apply(self, state: State, _: float) -> State:
        return state


class Change(NamedTuple, Generic[State_co]):
    before: State_co
    after: State_co


class Stored(ABC, Generic[State]):
    """Taps, timers and computers all enter by `submit`, one at a time."""

    def __init__(self, state: State, runtime: Runtime) -> None:
        self.state = state
        # The state does not change while this lock is held.
        self.lock = asyncio.Lock()
        self._runtime = runtime
        self._holders: set[Hashable] = set()

    async def submit(self, command: Command[State]) -> Change[State]:
        """Apply, commit, and only then publish. Whatever it raises, no change is half made."""
        async with self.lock:
            start = await self._starting_point(command)
            before = self.state
            try:
                await self._commit(command.apply(start, self._runtime.now()))
            except Outdated:
                # The connection broke during a commit, which the database nevertheless made.
                await self._reload()
                raise Unavailable("an earlier commit had gone through after all") from None
            return Change(before, self.state)

    async def tell(self, command: Command[State]) -> None:
        """Submit and ignore a refusal, for news that may come twice or too late."""
        with suppress(Refused, Declined):
            await self.submit(command)

    @property
    def is_held(self) -> bool:
        return bool(self._holders)

    def hold(self, holder: Hashable) -> None:
        """Keep it in memory, and in the database after it ends, until that holder releases it."""
        self._holders.add(holder)

    def release(self, holder: Hashable) -> None:
        self._holders.discard(holder)

    async def _starting_point(self, command: Command[State]) -> State:
        """The state to apply the command to. Raises Declined if it takes no such command now."""
        return self.state

    @abstractmethod
    async def _commit(self, after: State) -> None:
        """Store that state if it differs, make it the current one, and publish it."""

    @abstractmethod
    async def _reload(self) -> None:
        """Replace the current state with the one in the database."""


@contextmanager
def unreadable_skipped(name: str) -> Iterator[None]:
    """Whatever is wrong with one stored table or tournament, the others play on."""
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:
        log.error("%s is unreadable (%s), and left as it is", name, cause(error))
