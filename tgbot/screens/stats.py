"""/stats: one person's progress, as a picture and a caption."""

from core.progress.career import Outcome
from core.progress.deeds import Deed
from core.progress.shop import Looks
from storage.progress import Row, Stats
from tgbot.locales import Say
from tgbot.pictures.stats import StatsCard
from tgbot.screens.art import stats_picture
from tgbot.screens.screen import Screen, paragraphs


def stats_screen(say: Say, name: str, looks: Looks, stats: Stats, partner: str | None) -> Screen:
    career, level, deeds = stats.career, stats.career.level, stats.career.deeds
    title = say.plain(f"level-{level.title}")
    card = StatsCard(
        level=level.number,
        title=title,
        xp_into_level=level.xp_into,
        xp_for_level=level.xp_for,
        results=tuple(outcome is Outcome.WON for outcome in stats.recent),
        ratings=stats.ratings,
        level_label=say.plain("picture-level"),
        results_label=say.plain("picture-results"),
        rating_label=say.plain("picture-rating"),
        empty_label=say.plain("picture-unrated"),
    )
    # The total comes before the name, so that it is the first "N XP" whatever the name.
    caption = paragraphs(
        [
            say("stats-level", xp=career.xp, level=level.number, title=title),
            say("stats-name", name=name, coins=career.coins),
            _rank(say, "stats-month", stats.month),
            _rank(say, "stats-skill", stats.skill),
        ],
        [
            say(
                "stats-matches",
                matches=career.matches,
                wins=career.wins,
                rate=round(100 * career.win_rate),
            ),
            say("stats-streak", streak=career.streak, best=career.best_streak),
            say("stats-best-round", points=career.best_round),
            say("stats-bluffs", away=deeds[Deed.BLUFF_ACCEPTED], caught=deeds[Deed.BLUFF_EXPOSED]),
            say("stats-challenges", won=deeds[Deed.CHALLENGE_WON]),
            say("stats-ultima", calls=deeds[Deed.CALL], catches=deeds[Deed.CATCH]),
            say("stats-goals", count=career.challenges_completed),
            say("stats-partner", name=partner) if partner else "",
        ],
        None if career.matches else say("stats-never-played"),
    )
    return Screen(caption, picture=stats_picture(card, looks.theme))


def _rank(say: Say, key: str, row: Row) -> str:
    if row.rank is None or row.score is None:
        return say(f"{key}-unranked")
    return say(key, rank=row.rank, score=row.score)
