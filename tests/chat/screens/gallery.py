"""Every screen, in its everyday form and at its fullest, for any cast and language."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

from core.cards import DECK, FACES, card, codes
from core.computers import Level
from core.lobby import Lobby
from core.options import SWITCHES, Options, Pace
from core.outcome import Verdict
from core.players import Presence
from core.progress.achievements import ACHIEVEMENTS
from core.progress.career import Career
from core.progress.challenges import CHALLENGES, Attempt, Tier
from core.progress.deeds import Deed
from core.progress.gain import Gain
from core.progress.shop import FREE, ITEMS, Looks
from core.rules import HouseRules
from storage.progress.boards import Board, Page, Row
from storage.progress.overview import Goals, Stats
from storage.progress.wardrobe import Shop
from tests.chat.screens.gallery_of_invitations import invitations
from tests.chat.screens.gallery_of_learning import learning
from tests.chat.screens.gallery_of_owners import owners, privacy_and_reports
from tests.chat.screens.gallery_of_quick import quick_matches
from tests.chat.screens.gallery_of_reviews import reviews
from tests.chat.screens.gallery_of_seasons import histories, rivals, seasons
from tests.chat.screens.gallery_of_tournaments import tournaments
from tests.chat.screens.stage import BOT, Stage, solo, with_players
from tests.core.notation import position
from tgbot.chat import guides, notify
from tgbot.chat.challenges import goals_screen
from tgbot.chat.guides import deck_screen, rules_screen
from tgbot.chat.privacy import forget_question
from tgbot.chat.profile import Listed
from tgbot.chat.ranking import OwnRanking, ranking_screen
from tgbot.chat.settings.screens import ACCESS, PAGES, settings_screen
from tgbot.chat.shop import shop_screen
from tgbot.chat.stats import stats_screen
from tgbot.chat.table.screens.questions import About, Asked, question_screen
from tgbot.chat.updates.routes import MENU
from tgbot.features.rules_words import InForce
from tgbot.tables.view import Ending

EVERY_RULE = dict.fromkeys(SWITCHES, True)
EVERY_OPTION = Options(HouseRules(500, **EVERY_RULE), Pace.RELAXED, Level.RANDOM)
HANDS = ["R2 B7 GS Y5 W", "B1 G4 G9 Y1 R+2 W4", "R9 Y3 G2 BR", "R7 B+2 G+2 Y8 W4 RS"]
HUGE = 9_999_999


def every_screen(stage):
    parts = (
        *(guidance, questions, learning, lobbies, in_pairs, ten_players, results, progress),
        *(owners, privacy_and_reports, quick_matches, invitations),
        *(seasons, histories, rivals, tournaments, reviews),
    )
    return {name: screen for part in parts for name, screen in part(stage)}


@cache
def every_screen_in(language):
    return every_screen(Stage(language))


def guidance(stage):
    say, ana, table = stage.say, stage.ids[0], "0" * 12
    names = {one: stage.name(seat) for seat, one in enumerate(stage.ids)}
    yield "welcome", guides.welcome_screen(say, BOT, is_new=False)
    yield "welcome in a group", guides.group_welcome_screen(say, BOT)
    yield "help", guides.help_screen(say, MENU.listed(Listed.IN_PRIVATE), is_at_a_table=False)
    yield (
        "help at a table",
        guides.help_screen(say, MENU.listed(Listed.IN_GROUPS), is_at_a_table=True),
    )
    yield "deck", deck_screen(say, "classic")
    yield "rules", rules_screen(say, InForce(HouseRules(), 45, None))
    yield "rules, all changed", rules_screen(say, InForce(EVERY_OPTION.rules, None, True))
    yield "settings", settings_screen(say, Options(), None, 45, in_group=False)
    yield "settings, all changed", settings_screen(say, EVERY_OPTION, "pt", 45, in_group=True)
    for page in (*PAGES, ACCESS):
        yield f"settings, {page}", settings_screen(say, EVERY_OPTION, "pt", 45, page, in_group=True)
    yield "notify", notify.watching_screen(say, ana, names[ana], -ana, table)
    yield "notify, unreachable", notify.unreachable_screen(say, BOT, names[ana], -ana, table)
    yield "notify, news", notify.news_screen(say, ana, -ana, "Card night", table)


def questions(stage):
    def ask(about, table, person=0):
        screen = question_screen(
            Asked(about, say.language, person), table, stage.people, in_private=True
        )
        assert screen.keyboard, f"{about} is not open"
        return screen

    say, ana = stage.say, stage.ids[0]
    dealt_in = stage.table(position("R4", HANDS))
    seats = {
        "leave": dealt_in,
        "leave for free": with_players(dealt_in, 0, is_tentative=True),
        "stand": stage.lobby(Lobby(seats=(ana, None, None, None))),
    }
    for (act, held), far in product(seats.items(), (False, True)):
        about = About.LEAVE_ELSEWHERE if far else About.LEAVE
        yield f"ask to {act}{' elsewhere' * far}", ask(about, held, ana)
    yield "ask to forget", forget_question(say, ana, stage.name(0), 2**32)
    ten = stage.table(position("R4", [codes([face]) for face in FACES[14:24]]))
    voting = replace(ten, end_votes=frozenset({ana}), kick_votes=frozenset({(stage.ids[1], ana)}))
    yield "ask to end", ask(About.END, voting)
    yield "ask who asks to end", ask(About.WHO_ENDS, ten)
    yield "ask who asks to kick", ask(About.WHO_KICKS, ten, ana)
    yield "ask whom to kick", ask(About.WHOM_ELSE_TO_KICK, ten)
    yield "ask to kick", ask(About.KICK, voting, ana)


def lobbies(stage):
    ana, rui, eva, *_ = stage.ids
    rematch = Lobby(False, (ana, None, None, None), reserved=(ana, rui, eva, None))
    alone = Lobby(True, (ana, None, None, None))
    yield "lobby", stage.shared(stage.lobby(Lobby(False, (ana, rui, None, None))))
    yield "lobby for a rematch", stage.shared(stage.lobby(rematch))
    yield "rematch, in private", stage.hand(stage.lobby(rematch), 1)
    yield "lobby in private", stage.shared(solo(stage.lobby(alone)))
    yield "lobby of ten", stage.shared(stage.lobby(Lobby(True, (*stage.ids,)), EVERY_OPTION))


def in_pairs(stage):
    def at(*moves, top="R4", hands=HANDS, people=3, turn=3, **options):
        game = position(top, hands, turn=turn, scores=(42, 17), **options)
        return stage.table(game, *moves, people=people)

    turn, four = at("3: R7"), at("3: W4=G")
    yield "hand on turn", stage.hand(turn)
    yield "hand waiting", stage.hand(turn, 1)
    yield "hand with the phrases open", stage.hand(turn, offers_phrases=True)
    yield "hand alone", stage.hand(solo(turn))
    yield "hand stuck", stage.hand(at(top="B4", hands=["R2 G1 Y7", *HANDS[1:]], turn=0))
    yield "hand after drawing", stage.hand(at("3: R7", "0: draw", pile="R5"))
    yield "hand in debt", stage.hand(at("3: B+2", top="B4"))
    yield (
        "hand that can answer",
        stage.hand(
            at("3: B+2", top="B4", direction=-1, turn=3, hands=[*HANDS[:2], HANDS[1], HANDS[3]]), 2
        ),
    )
    yield "hand after a debt", stage.hand(at("3: B+2", "0: draw", top="B4"))
    yield "hand facing a +4", stage.hand(four)
    yield "hand after a challenge", stage.hand(at("3: W4=G", "0: challenge"))
    yield "hand that could bluff", stage.hand(at("3: R7", "0: R2"), 1)
    yield "hand of two", stage.hand(at(hands=["R2 B7", *HANDS[1:]], turn=0))
    yield "hand after a missed turn", stage.hand(with_players(turn, 0, silent_turns=1))
    timed_out = with_players(at("3: R7", "0: draw", pile="G5"), 0, silent_turns=1)
    yield "hand as the time runs out", stage.hand(timed_out)
    yield "hand while away", stage.hand(with_players(turn, 0, presence=Presence.AWAY))
    yield "hand while paused", stage.hand(with_players(turn, 0, 1, 2, presence=Presence.AWAY))
    yield "hand without its group", stage.hand(replace(turn, is_group_lost=True))
    yield (
        "hand of a latecomer",
        stage.hand(with_players(at("3: R7 (auto)", "0: R2 (auto)"), 0, arrived=2)),
    )
    yield "hand of thirty", stage.hand(at(hands=[codes(DECK[::-3][:30]), "R1", "B1", "G1"], turn=0))
    race = at("0: R2", hands=["R2 B7", *HANDS[1:]], turn=0)
    for seat, whose in enumerate(["one's own", "a rival's", "a partner's"]):
        yield f"race, {whose}", stage.hand(race, seat)
    yield (
        "hand after a catch",
        stage.hand(at("0: R2", "1: catch", hands=["R2 B7", *HANDS[1:]], turn=0)),
    )
    yield "table", stage.shared(turn)
    yield "table with a +4", stage.shared(four)
    yield "table with a race", stage.shared(race)
    yield "hand that rings", stage.hand(four, rings=True)


def ten_players(stage):
    hands = [f"{codes(DECK[8 * seat : 8 * seat + 5])}" for seat in range(4, 13)]
    scores = tuple(range(490, 400, -10))
    game = position("R4", ["R7 B7 R1 W", *hands], scores=(*scores, 0), target=500, seven_zero=True)
    table = stage.table(game)
    yield "hand with a 7 to swap", stage.hand(table)
    yield "table of ten", stage.shared(table)

    # One of every face and more: the most buttons that a hand can have.
    others = ["R1 R2", "R3", "R5", "R6", "R8", "R9", "B1", "B2", "B3 W4"]
    fullest = Counter(DECK) - Counter(map(card, ["R7", *" ".join(others).split()]))
    game = position("R7", [codes(fullest.elements()), *others], target=500, seven_zero=True)
    yield "hand of nearly all the deck", stage.hand(stage.table(game))

    # A 0 leaves nearly everyone exposed at once, and every name carries a mark.
    hands = ["R0 R1", *(codes([face]) for face in FACES[14:22])]
    game = position("R4", hands, scores=scores, target=500, seven_zero=True)
    busy = stage.table(game, "0: R0", "1: call", "1: catch", end_votes=frozenset(stage.ids[:8]))
    busy = with_players(busy, *range(1, 9), presence=Presence.AWAY)
    busy = replace(busy, stage=replace(busy.match, waiting=(stage.ids[9],)))
    yield "hand at the busiest table", stage.hand(busy)
    yield "the busiest table", stage.shared(busy)

    game = position("R4", [*hands, "Y1"], scores=(*scores, 400), target=500, seven_zero=True)
    full = stage.table(game, "0: R0", "1: draw")
    yield "the fullest table", stage.shared(with_players(full, *range(10), presence=Presence.AWAY))


def results(stage):
    won = stage.table(position("R4", ["R2", *HANDS[1:]], target=500), "0: R2", people=3)
    yield "round, in a hand", stage.hand(won, 1)
    yield "round", stage.shared(won)

    rest = DECK[5:]
    hands = [codes([DECK[0]]), *(codes(rest[seat::9]) for seat in range(9))]
    last_card = f"0: {hands[0]}"
    game = position(codes([DECK[1]]), hands, target=500)
    yield (
        "round of ten",
        stage.shared(
            with_players(stage.table(game, last_card), *range(1, 10), presence=Presence.AWAY)
        ),
    )

    gains = [
        Gain(1, 2, 45, 35, 12, ("win-match",), ("first-match", "first-win")),
        Gain(3, 3, 14, 0, -9),
        Gain(1, 1, rating_change=-4),
    ]
    game = position("R4", ["R2", *HANDS[1:]], scores=(42, 17))
    over = stage.table(game, "0: R2", people=3, ending=Ending.FINISHED)
    over = replace(over, gains=dict(zip(stage.ids, gains, strict=False)))
    yield "match, in a hand", stage.hand(over)
    yield "match", stage.shared(over)
    away = stage.table(game, "0: R2 (auto)", people=3, ending=Ending.FINISHED)
    yield "match, for someone away", stage.hand(replace(away, gains={stage.ids[0]: gains[2]}))

    wordiest = tuple(one.id for one in _wordiest_challenges(stage.say))
    everything = tuple(one.id for one in ACHIEVEMENTS)
    most = Gain(39, 40, 999, 9999, -999, wordiest, everything)
    for seats in (4, 10):
        hands = [codes([DECK[0]]), *(codes(rest[seat :: seats - 1]) for seat in range(seats - 1))]
        game = position(codes([DECK[1]]), hands, teams=tuple(range(seats)))
        gains = dict.fromkeys(stage.ids[:seats], most)
        over = stage.table(game, last_card, ending=Ending.FINISHED, gains=gains)
        yield f"match of {seats}, in a hand", stage.hand(over, 1)
        yield f"match of {seats}", stage.shared(over)


def progress(stage):
    say, ana = stage.say, stage.ids[0]
    names = {one: person.titled_name(say) for one, person in stage.people.items()}
    unranked, last = Row(None, ana, None), Row(HUGE, ana, HUGE)
    newcomer = Stats(Career(), (), (), unranked, unranked, None, (), 0, {})
    career = Career(*[HUGE] * 8, deeds=Counter(dict.fromkeys(Deed, HUGE)))
    veteran = Stats(
        career, (Verdict.WON, Verdict.LOST) * 5, (0, 40, 25, 90), last, last, ana, (), 0, {}
    )
    yield "stats of a newcomer", stats_screen(say, names[ana], Looks(), newcomer, {})
    yield (
        "stats of a veteran",
        stats_screen(say, names[ana], Looks(), veteran, {ana: stage.name(1)}),
    )
    yield "stats, hidden", stats_screen(say, names[ana], Looks(), veteran, {}, with_ranks=False)

    rows = [Row(rank, one, 900 - 70 * rank) for rank, one in enumerate(stage.ids[1:], 1)]
    full = Page((*rows, Row(10, None, 5)), last, 2, HUGE, hidden=False)
    empty = Page((), unranked, 1, 1, hidden=True)
    here, world = OwnRanking(Board.MONTH, False, 2, ana), OwnRanking(Board.SKILL, True, 1, ana)
    others = {one: name for one, name in names.items() if one != ana}
    yield "ranking", ranking_screen(say, full, here, names, in_group=True)
    yield "ranking, empty", ranking_screen(say, empty, world, names, in_group=False)
    hiding = replace(full, hidden=True)
    yield "ranking of a hidden asker", ranking_screen(say, hiding, world, others, in_group=True)

    attempts = tuple(
        Attempt(one, 1, 400_000 if one.is_weekly else 30_000) for one in _wordiest_challenges(say)
    )
    goals = Goals(attempts, {one: one.goal // 2 for one in ACHIEVEMENTS}, ("first-match",))
    yield "challenges", goals_screen(say, stage.name(0), goals, 0)
    yield "shop", shop_screen(say, ana, names[ana], Shop(120, FREE | {"clover"}, FREE))
    yield "shop, all bought", shop_screen(say, ana, names[ana], Shop(HUGE, frozenset(ITEMS), FREE))


def _wordiest_challenges(say):
    def words(challenge):
        return len(say(f"challenge-{challenge.id}", goal=challenge.goal))

    return [max((one for one in CHALLENGES if one.tier is tier), key=words) for tier in Tier]
