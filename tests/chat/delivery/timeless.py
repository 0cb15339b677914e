"""An event loop that skips to its next timer, so that minutes pass in no time and exactly."""

import asyncio
import functools
import selectors


class _SkippingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "Nothing will ever happen again"
        # Real time also moves on while the loop works.
        self.now += max(timeout, 1e-6)
        return []


class _TimelessLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _SkippingSelector()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now


def timeless(test):
    """Run an async test on such a loop."""

    @functools.wraps(test)
    def run(*arguments, **named):
        with asyncio.Runner(loop_factory=_TimelessLoop) as runner:
            return runner.run(test(*arguments, **named))

    return run


def now():
    return asyncio.get_running_loop().time()
