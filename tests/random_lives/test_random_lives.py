from collections import Counter

from core.outcome import Verdict
from core.tournament.tournament import Conclusion
from tests.random_lives.habits import ACTIONS, HABITS
from tests.random_lives.life import live
from tgbot.tables.view import Ending

KINDS = "group", "slow group", "solo", "invited", "slow invited", "quick", "tournament"
TO_REACH = {
    *(action.__name__ for action in ACTIONS),
    *((what, kind) for what in ("play_on", "leave", Ending.FINISHED) for kind in KINDS),
    *(("tournament", end) for end in Conclusion),
    *Ending,
    *Verdict,
    ("refused", "seated-elsewhere"),
    ("refused", "seated-slow-elsewhere"),
    "restart",
    "latecomer",
    "blocked round",
    "vote carried as someone went",
    "forfeit against the cards",
}
# Any change to the bot gives the seeds new lives, which may need a few more to reach everything.
MOST_SEEDS = 40


def test_no_seat_is_lost_every_round_ends_offers_hold_and_records_agree(sqlite_template, tmp_path):
    reached = Counter()
    for seed in range(MOST_SEEDS):
        if seed >= len(HABITS) and reached.keys() >= TO_REACH:
            break
        reached += live(seed, sqlite_template, tmp_path).reached
    assert not TO_REACH - reached.keys()


def test_a_seed_lives_the_same_life_again(sqlite_template, tmp_path):
    first, second = (live(1, sqlite_template, tmp_path, steps=40) for _ in range(2))
    assert first.story == second.story
