"""The screens of a season, of /history, and /stats with rivals."""

from collections import Counter

from core.computers import Level
from core.outcome import Outcome, Verdict
from core.progress.career import Career
from core.progress.deeds import Deed
from core.progress.season import Figures, HeadToHead
from core.progress.shop import Looks
from core.review.verdicts import Grade
from storage.history import Mark, Page, PastTournament
from storage.matches import FinishedMatch
from storage.progress.boards import Row
from storage.progress.overview import Rival, Stats
from storage.seasons.standings import Line, Standings, Winners
from storage.tournaments import Finished, Place
from tests.core.progress.matches import NOON
from tgbot.chat.history import history_screen
from tgbot.chat.ranking import SeasonPage
from tgbot.chat.seasons import season_screen, winners_screen
from tgbot.chat.stats import stats_screen

MARCH, DAY, HUGE = 202603, 86_400, 9_999_999


def titled_names(stage):
    return {one: person.titled_name(stage.say) for one, person in stage.people.items()}


def seasons(stage):
    say, ids, names = stage.say, stage.ids, titled_names(stage)
    people = [
        Line(n, (one,), Figures(12, 10 - n, 990, 80 * n, n // 3)) for n, one in enumerate(ids, 1)
    ]
    pairs = [line._replace(people=(*line.people, ids[line.rank - 2])) for line in people]
    tables = {
        "people": (False, Standings(tuple(people[:4]), people[0], 1, 1, 202512, None)),
        "pairs": (True, Standings(tuple(pairs[1:]), pairs[0], HUGE, 2 * HUGE, 202602, 202604)),
        "empty": (False, Standings((), None, 1, 1, None, None)),
    }
    for title, (of_pairs, table) in tables.items():
        shown = SeasonPage(MARCH, of_pairs, table.number, ids[0])
        yield f"season, {title}", season_screen(say, table, shown, names, MARCH)
    yield "season, won", winners_screen(say, Winners(MARCH, people[:1], pairs[:1]), names)
    yield "season, all tied", winners_screen(say, Winners(MARCH, people, pairs), names)


def histories(stage):
    say, ids = stage.say, stage.ids
    names = {item: {one: stage.name(seat) for seat, one in enumerate(ids)} for item in "abcde"}

    def match(match_id, days_ago, people, outcome, kind=None):
        at = NOON - days_ago * DAY
        return FinishedMatch(match_id, -1, None, at, None, people, kind, None, outcome)

    won, lost, left, forfeited, nothing = Verdict
    pairs = Outcome((0, 1, 0, 1), (42, 117), 1, (lost, left, nothing, None))
    forfeit = Outcome((0, 1, 0, 1), (0, 0), 1, (forfeited, won) * 2, forfeited=(0,))
    ten = Outcome(tuple(range(10)), tuple(range(410, 510, 10)), 9, (*[lost] * 9, won))
    places = [Place(one, 2 + n // 2, 4 - n // 2) for n, one in enumerate(ids[1:])]
    items = (
        PastTournament(
            Finished("a", -1, NOON, rounds=4, pairs=7, podium=[[0, [4, 5]], [2, []], [2, []]]),
            places,
        ),
        match("b", 0, tuple(ids[4:8]), forfeit, "tournament"),
        match("c", 1, (ids[0], ids[7], None, None), pairs, "quick"),
        match("d", 1, tuple(ids), ten, "invited"),
        match("e", 400, tuple(ids[4:8]), None),
    )
    mark = Mark(NOON + 1 / 3, "0" * 12)
    yield "history", history_screen(say, Page(items, mark, mark), names, ids[7])
    yield "history, empty", history_screen(say, Page(()), {}, None)


def rivals(stage):
    ana, *others = stage.ids[:5]
    career = Career(*[HUGE] * 8, deeds=Counter(dict.fromkeys(Deed, HUGE)))
    met = tuple(Rival(one, HeadToHead(HUGE, HUGE, HUGE)) for one in others[1:])
    last = Row(HUGE, ana, HUGE)
    stats = Stats(
        career, (), (), last, last, others[0], met, HUGE, dict.fromkeys(Level, met[0].record)
    )
    names = {one: stage.name(seat) for seat, one in enumerate(others, 1)}
    screen = stats_screen(
        stage.say, titled_names(stage)[ana], Looks(), stats, names, form=[Grade(9, 9)] * 10
    )
    yield "stats with rivals", screen
