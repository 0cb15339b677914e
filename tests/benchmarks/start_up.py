"""How soon a new process answers, and its memory when idle, in turns with an earlier commit's.

python -m tests.benchmarks.start_up REVISION
"""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.load import host, usage
from tests.benchmarks.load.evening import ROUND_TRIP_SECONDS
from tests.support.postgres import free_port
from tests.support.process import Process
from tests.support.templates import migrate
from tgbot.playground.standin import TELEGRAM_LIMITS, StandIn

LAPS = 7
# The menus are set once no call has been made for this long.
QUIET_SECONDS = 1
MOST_GROWTH = 1.1


async def start_once(installation):
    """With the live table on. A /start is already waiting, and the menus have yet to be set."""
    with tempfile.TemporaryDirectory() as folder:
        url, port = f"sqlite:///{folder}/maumau.db", free_port()
        await asyncio.to_thread(migrate, url)
        async with StandIn(limits=TELEGRAM_LIMITS, round_trip=ROUND_TRIP_SECONDS) as telegram:
            bot = Process(telegram, url, Path(folder), port=port)
            bot.variables = {name: it for name, it in bot.variables.items() if "MAUMAU" not in name}
            bot.variables["MAUMAU_APP_URL"] = f"http://127.0.0.1:{port}"
            try:
                return await measure(bot, telegram, installation)
            finally:
                await bot.stop()


async def measure(bot, telegram, installation):
    ana = telegram.person("Ana")
    ana.say("/start")
    launched = time.monotonic()
    await bot.launch(host.maumau_run(installation))
    await ana.chat.wait_for("Welcome")
    answered, calls = time.monotonic(), None
    while calls != (calls := telegram.calls.total()):  # noqa: ASYNC110
        await asyncio.sleep(QUIET_SECONDS)
    return {
        "first answer (s)": answered - launched,
        "idle memory (MB)": usage.memory(bot.pid),
        "429s": telegram.flood_waits,
    }


def main(revision):
    host.install_earlier(revision)
    host.install_current()
    versions = host.EARLIER, host.CURRENT
    laps = [[asyncio.run(start_once(one)) for one in versions] for _ in range(LAPS)]
    print(f"{'':20}{revision:>10}{'current':>10}")
    missed = False
    for figure in laps[0][0]:
        summary = sum if figure == "429s" else median
        earlier, current = (
            summary(one[figure] for one in runs) for runs in zip(*laps, strict=True)
        )
        is_met = current <= MOST_GROWTH * earlier
        missed |= not is_met
        print(f"{figure:20}{earlier:10.4g}{current:10.4g}   {'met' if is_met else 'MISSED'}")
    sys.exit(missed)


if __name__ == "__main__":
    main(sys.argv[1])
