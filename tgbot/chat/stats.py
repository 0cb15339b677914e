"""/stats: one person's progress, as a picture and a caption."""

from collections.abc import Mapping, Sequence

from core.outcome import Verdict
from core.progress.deeds import Deed
from core.progress.season import HeadToHead
from core.progress.shop import Looks
from core.review.verdicts import Grade
from storage.progress.boards import Row
from storage.progress.overview import Stats
from tgbot.chat.buttons import Shortcut, shortcut_rows
from tgbot.chat.cards import stats_picture
from tgbot.chat.legend import Legend
from tgbot.chat.requests import Text
from tgbot.chat.screen import CAPTION_LIMIT, Screen, escaped, paragraphs, shown_length
from tgbot.features.progress import Progress
from tgbot.features.review_words import on_form
from tgbot.features.reviews import Reviews
from tgbot.locales import Say
from tgbot.pictures.stats import EMPTY_LABEL, HEADING, LEVEL_LABEL, TITLE, StatsCard


def stats_screen(
    say: Say,
    name: str,
    looks: Looks,
    stats: Stats,
    names: Mapping[int, str],
    *,
    with_ranks: bool = True,
    form: Sequence[Grade] = (),
) -> Screen:
    """A best partner or a rival who is not in `names` is hidden."""
    career, level, deeds = stats.career, stats.career.level, stats.career.deeds
    title = say.plain(f"level-{level.title}")
    legend, ratings = Legend(), stats.ratings if with_ranks else ()
    level_line, (drawn_title,) = legend.beside(
        say("stats-level", xp=career.xp, level=level.number, title=title), [title], TITLE
    )
    empty = say.plain("picture-unrated" if with_ranks else "picture-private")
    card = StatsCard(
        level=level.number,
        title=drawn_title,
        xp_into_level=level.xp_into,
        xp_for_level=level.xp_for,
        results=tuple(verdict is Verdict.WON for verdict in stats.recent),
        ratings=ratings,
        xp_figure=f"{say.number(level.xp_into)} / {say.number(level.xp_for)}",
        rating_figure=say.number(round(ratings[-1])) if ratings else "",
        level_label=legend.label(say.plain("picture-level"), LEVEL_LABEL),
        results_label=legend.label(say.plain("picture-results"), HEADING),
        rating_label=legend.label(say.plain("picture-rating"), HEADING),
        empty_label="" if ratings else legend.label(empty, EMPTY_LABEL),
    )
    ranks = [_rank(say, "stats-month", stats.month), _rank(say, "stats-skill", stats.skill)]
    partner = names.get(stats.best_partner_id or 0)
    rivals = [_rival(say, names.get(rival.id), rival.record) for rival in stats.rivals]
    levels = [
        f"{say(f'computers-{level.value}')} · {record.won}–{record.lost}"
        for level, record in stats.levels.items()
    ]
    partner_line = say("stats-partner", name=partner) if partner else say("stats-partner-hidden")
    # The total comes before the name, so that it is the first "N XP" whatever the name.
    record = paragraphs(
        [
            level_line,
            say("stats-name", name=name, coins=career.coins),
            say("stats-trophies", count=stats.trophies) if stats.trophies else "",
            *(ranks if with_ranks else [say("stats-ranks-hidden")]),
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
            partner_line if stats.best_partner_id else "",
        ],
        on_form(say, form),
        [say("stats-levels"), *levels] if levels else None,
        None if career.matches else say("stats-never-played"),
    )
    # In a wordy language, the caption may have no room for the last of the rivals.
    for count in range(len(rivals), -1, -1):
        listed = [say("stats-rivals"), *rivals[:count]] if count else None
        if shown_length(caption := paragraphs(record, listed, legend.key)) <= CAPTION_LIMIT:
            break
    more = shortcut_rows(
        say, Shortcut.CHALLENGES, Shortcut.RANKING, Shortcut.SHOP, Shortcut.HISTORY
    )
    return Screen(caption, more, stats_picture(card, looks.theme))


def _rank(say: Say, key: str, row: Row) -> str:
    if row.rank is None or row.score is None:
        return say(f"{key}-unranked")
    return say(key, rank=row.rank, score=row.score)


def _rival(say: Say, name: str | None, record: HeadToHead) -> str:
    called = escaped(name) if name else say("name-hidden")
    return f"{called} · {record.won}–{record.lost} {say('stats-rival-met', count=record.played)}"


async def show(text: Text, progress: Progress, reviews: Reviews) -> None:
    person, say = text.person, text.person.say
    figures, names = await progress.stats(person)
    # A rank or a rating would tell the group which of the hidden rows is theirs.
    with_ranks = text.group is None or not person.is_hidden
    async with text.aside():
        # What a review says of their play is for them alone.
        form = () if text.group else await reviews.form(person.id)
    screen = stats_screen(
        say, person.titled_name(say), person.looks, figures, names, with_ranks=with_ranks, form=form
    )
    text.reply(screen, ("stats", person.id))
