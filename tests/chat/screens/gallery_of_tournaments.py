"""A tournament's screens."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random

from core.options import Options
from core.tournament import advancing, entering, organising
from core.tournament.rounds import Outcome
from core.tournament.signup import SignUp
from core.tournament.tournament import Conclusion, Setting
from tests.chat.screens.stage import FIRST_ID, GROUP
from tgbot.chat.tournament.screens.buttons import Controls, Panel
from tgbot.chat.tournament.screens.group import group_screen, picture_screen
from tgbot.chat.tournament.screens.private import news_screen
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.tournaments.running import GroupTournament
from tgbot.tables.people import Person

LEVEL = Outcome(0, (0, 0), played=(0, 1, 2, 3))


def signed_up(size, computer_pairs=0):
    ids = tuple(range(FIRST_ID, FIRST_ID + size))
    return GroupTournament(
        group=GROUP,
        id="cup",
        title="Card night",
        organiser=ids[0],
        language="en",
        theme="classic",
        options=Options(),
        sign_up=SignUp(ids, (ids[:2],) if size > 1 else (), ids[3:], computer_pairs),
    )


def scene_on(stage, state, awaited=()):
    """With the stage's people and, if it needs more, others with the same names."""
    cast = zip(sorted(state.everyone), cycle(stage.people.values()))
    people = {one: Person(like.stored._replace(id=one), like.looks) for one, like in cast}
    scores = dict.fromkeys(state.table_ids.values(), (499, 499))
    return TournamentScene(stage.say, state, people, scores, awaited)


def tournaments(stage, size=9, outcome=None):
    def shown(state, panel=Panel.CLOSED, awaited=()):
        return group_screen(scene(state, awaited), Controls(panel))

    scene, state = partial(scene_on, stage), signed_up(size)
    ids = state.sign_up.people
    yield "tournament, sign-up", shown(state)
    yield "tournament, set-up", shown(state, Panel.OPEN)
    for setting in Setting:
        yield f"tournament, choice of {setting}", shown(state, Panel(setting))
    yield "tournament, too short", shown(replace(state, chosen_rounds=2))
    yield "tournament, never started", news_screen(scene(organising.cancel(state, 0)), ids[0])
    yield "tournament, expired", shown(replace(state, end=Conclusion.EXPIRED))
    yield "tournament, abandoned", shown(replace(state, end=Conclusion.ABANDONED))

    state = _with_results(organising.start(state, Random(0)), outcome)
    yield "tournament, paused", shown(replace(state, is_paused=True))
    yield "tournament, picture", picture_screen(scene(state))
    yield "tournament, news", news_screen(scene(state), ids[0], asks_to_quit=True)
    rivals = state.pairs[state.coming_round.meetings[0].pairs[1]]
    changed = organising.remove_pair(state, state.pairs.index(rivals), by=0)
    told = state.pairs[state.coming_round.meetings[0].pairs[0]].people[0]
    yield "tournament, rivals removed", news_screen(scene(changed), told)
    late = ids[-1] + 1
    joined = entering.join(entering.withdraw(state, ids[0]), late)
    yield "tournament, with a latecomer", shown(joined, Panel.OPEN, awaited=ids[1:])
    yield "tournament, latecomer's news", news_screen(scene(joined), late)
    for person in ids:
        changed = changed if changed.end else entering.leave_group(changed, person)
    yield "tournament, ended early", shown(changed)
    state = advancing.begin_round(state)
    for panel in (one for one in Panel if not one.setting):
        yield f"tournament, {panel}", shown(state, panel, awaited=ids)
    yield "tournament, stand-in", news_screen(scene(state, ids), ids[0])
    waiting = replace(state, rounds=(state.rounds[0], state.rounds[1].with_outcome(0, LEVEL)))
    early = waiting.pairs_at(0)[0].people[0]
    yield "tournament, done early", news_screen(scene(waiting), early)
    stopped = _with_results(state, Outcome(None))
    yield "tournament, stopped", news_screen(scene(stopped), early)
    yield "tournament, withdrawn", news_screen(scene(entering.withdraw(state, ids[0])), ids[0])
    yield "tournament, cancelled", shown(organising.cancel(state, ids[0]))
    yield "tournament, told so", news_screen(scene(organising.cancel(state, ids[0])), ids[0])

    while not (state := _with_results(state, outcome)).end:
        state = advancing.begin_round(state)
    champion = state.pairs[state.standings[0].pair].people[0]
    yield "tournament, podium", picture_screen(scene(state))
    yield "tournament, last news", news_screen(scene(state), champion)
    unseen = [replace(one, meetings=tuple(map(_unplayed, one.meetings))) for one in state.rounds]
    yield "tournament, won for them", news_screen(scene(replace(state, rounds=unseen)), champion)
    second = state.standings[1].pair
    pairs = [one.with_put_out(*one.people) for one in state.pairs]
    runner_up = pairs[second].people[0]
    yield "tournament, removed", news_screen(scene(replace(state, pairs=pairs)), runner_up)
    yield "tournament, last screen", shown(state)


def _unplayed(meeting):
    return replace(meeting, outcome=meeting.outcome._replace(played=()))


def _with_results(state, outcome):
    for table_id, place in state.table_ids.items():
        won = Outcome(0, (612, 499 - place), played=(0, 1, 2, 3))
        state = advancing.record(state, table_id, outcome or won)
    return state
