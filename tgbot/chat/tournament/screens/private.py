"""What each player is told in private: how they stand, and how their match ended."""

from core.players import MatchView, Player
from core.seats import has_no_stake
from core.tournament.prizes import prizes, winners
from core.tournament.tournament import Conclusion
from tgbot.chat.screen import Screen, escaped, filled, heading, paragraphs
from tgbot.chat.table.screens.results import review_row
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.endings import early_end, why_no_trophy
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.features.tournaments.outlook import Next, next_for, outlook
from tgbot.locales import Say
from tgbot.tables.view import Ending, TableView


def news_screen(scene: TournamentScene, person: int, *, asks_to_quit: bool = False) -> Screen:
    """For someone who was in the draw, or whose sign-up has come to nothing."""
    say, tournament = scene.say, scene.tournament
    title, pair = _title(scene), tournament.pair_of(person)
    if pair is None:
        return Screen(paragraphs([title, _why_it_stopped(scene)]))
    if person not in tournament.playing:
        return _gone_screen(scene, pair, person)
    if tournament.end is Conclusion.CANCELLED:
        return Screen(paragraphs([title, *_cancellation(scene, pair)]))
    so_far = [title, *_so_far(scene, pair, person)]
    if tournament.end:
        return Screen(paragraphs(so_far, early_end(scene), _verdict(scene, pair, person)))
    text = paragraphs(so_far, _changes(scene, pair), _next(scene, pair, person))
    own = tournament.id
    if not asks_to_quit:
        leave = scene.button("button-tournament-withdraw", buttons.AskToQuit(own, True))
        return Screen(text, ((leave,),))
    yes = scene.button("button-tournament-yes-withdraw", buttons.Quit(own), "danger")
    stay = scene.button("button-tournament-stay", buttons.AskToQuit(own, False))
    return Screen(paragraphs(text, say("tournament-ask-withdraw")), ((yes, stay),))


def partner_gone_screen(scene: TournamentScene) -> Screen:
    return Screen(paragraphs([_title(scene), scene.say("tournament-partner-gone")]))


def finished_screen(say: Say, table: TableView, result: Screen) -> Screen:
    """A match's result without Rematch, since the next round follows by itself."""
    why = say("tournament-time-up") if table.match.has_run_out_of_time else None
    return Screen(
        paragraphs(result.text, why, _what_follows(say, table)), filled(review_row(say, table))
    )


def stopped_screen(say: Say, table: TableView) -> Screen:
    if table.ending is Ending.ENDED:
        return Screen(say("tournament-match-stopped"))
    return Screen(paragraphs(say("tournament-match-empty"), _what_follows(say, table)))


def leave_warning(say: Say, match: MatchView, player: Player, name: str) -> str:
    key = "tournament-ask-leave-free" if has_no_stake(match, player) else "tournament-ask-leave"
    return paragraphs(say(key, name=name), say("tournament-may-forfeit"))


def left_screen(say: Say, table: TableView, *, is_a_loss: bool) -> Screen:
    left = say("left-as-loss" if is_a_loss else "tournament-you-left-free")
    fixture = table.fixture
    goes_on = fixture and fixture.round < fixture.rounds and not fixture.is_cancelled
    return Screen(paragraphs(left, say("tournament-still-in") if goes_on else None))


def _gone_screen(scene: TournamentScene, pair: int, person: int) -> Screen:
    """Their pair keeps its results, so at the finish they learn where it came."""
    is_removed = person in scene.tournament.removed
    out = scene.say("tournament-you-were-removed" if is_removed else "tournament-you-withdrew")
    if scene.tournament.end is not Conclusion.FINISHED:
        return Screen(paragraphs([_title(scene), out]))
    so_far = [_title(scene), out, _place(scene, pair)]
    return Screen(paragraphs(so_far, _verdict(scene, pair, person)))


def _title(scene: TournamentScene) -> str:
    parts = scene.say.plain("table-tournament"), scene.tournament.title
    return heading(" · ".join(filter(None, parts)))


def _what_follows(say: Say, table: TableView) -> str:
    is_cancelled = table.fixture and table.fixture.is_cancelled
    return say("tournament-no-more-rounds" if is_cancelled else "tournament-news-follows")


def _why_it_stopped(scene: TournamentScene) -> str:
    say, tournament = scene.say, scene.tournament
    if tournament.end is Conclusion.EXPIRED:
        return say("tournament-expired")
    if tournament.end is Conclusion.ABANDONED:
        return say("tournament-group-lost")
    if tournament.cancelled_by is None:
        return say("tournament-called-off")
    return say(
        "tournament-was-cancelled" if tournament.has_started else "tournament-sign-up-cancelled"
    )


def _cancellation(scene: TournamentScene, pair: int) -> list[str]:
    place = scene.tournament.cancellers_place
    plays_on = place is not None and pair in scene.tournament.rounds[-1].meetings[place].pairs
    return [
        _why_it_stopped(scene),
        scene.say("tournament-match-goes-on") if plays_on else "",
    ]


def _so_far(scene: TournamentScene, pair: int, person: int) -> list[str]:
    over = len(scene.tournament.rounds_over)
    was_there = person in scene.tournament.pairs[pair].in_round(over).people
    return [_result(scene, pair) if was_there else "", _place(scene, pair)] if over else []


def _place(scene: TournamentScene, pair: int) -> str:
    tournament = scene.tournament
    place, line = next(one for one in enumerate(tournament.standings, 1) if one[1].pair == pair)
    return scene.say(
        "tournament-your-place",
        place=place,
        count=len(tournament.pairs),
        wins=line.wins,
        losses=line.losses,
    )


def _result(scene: TournamentScene, pair: int) -> str:
    say, rounds = scene.say, scene.tournament.rounds_over
    meeting, number = rounds[-1].meeting_of(pair), len(rounds)
    if meeting is None or meeting.outcome is None:
        return say("tournament-you-had-the-bye", round=number) if rounds[-1].bye == pair else ""
    side, outcome = meeting.pairs.index(pair), meeting.outcome
    has_won, team = outcome.winner == side, scene.pair_name(meeting.pairs[1 - side], number)
    if outcome.is_forfeit:
        key = "tournament-you-won-by-forfeit" if has_won else "tournament-you-forfeited"
        return say.plain(key, round=number)
    if outcome.winner is None:
        return say.plain("tournament-no-result", round=number)
    us, them = outcome.points[side], outcome.points[1 - side]
    result = say(
        "tournament-you-won" if has_won else "tournament-you-lost",
        round=number,
        us=us,
        them=them,
        team=team,
    )
    if outcome.is_replayed:
        return f"{result} {say('tournament-replayed')}"
    return f"{result} {say('tournament-level')}" if us == them else result


def _changes(scene: TournamentScene, pair: int) -> list[str]:
    """Who has gone from their next table, or by going has changed it, and who has come."""
    say, tournament = scene.say, scene.tournament
    assert tournament.coming_round is not None
    over, rivals = len(tournament.rounds_over), tournament.coming_round.rivals_of(pair)
    causes = [one.pair for one in tournament.departures_for(pair) if one.rounds_over == over]
    at_table = {pair} if rivals is None else {pair, rivals}
    pairs = [tournament.pairs[number] for number in sorted(at_table.union(causes))]
    gone = {
        "tournament-who-withdrew": [scene.name(one) for it in pairs for one in it.withdrawn],
        "tournament-who-was-removed": [scene.name(one) for it in pairs for one in it.removed],
    }
    is_new = any(one in tournament.pairs[pair].people for one in tournament.awaiting_first_deal)
    new_pair = say(
        "tournament-new-pair", round=len(tournament.rounds) + 1, team=scene.pair_name(pair)
    )
    return [
        say("tournament-changed", round=over + 1) if causes else "",
        *(say(key, names=", ".join(names)) for key, names in gone.items() if names),
        new_pair if is_new else "",
    ]


def _next(scene: TournamentScene, pair: int, person: int) -> list[str]:
    say, tournament = scene.say, scene.tournament
    assert tournament.coming_round is not None
    ahead, rivals = next_for(tournament, person), tournament.coming_round.rivals_of(pair)
    number, lines = len(tournament.rounds_over) + 1, []
    if rivals is not None and ahead in (Next.PAUSE, Next.DEAL, Next.MATCH):
        lines.append(_meeting(scene, pair, rivals, number))
    elif ahead is Next.PAUSE:
        lines.append(say("tournament-your-bye", round=number))
    # The cards themselves tell of a deal, which saves an edit in every player's chat.
    if ahead not in (Next.DEAL, Next.MATCH):
        lines.append(escaped(outlook(say, tournament, person)))
    return [
        *lines,
        say("tournament-stand-in") if person in scene.awaited else "",
    ]


def _meeting(scene: TournamentScene, own: int, rivals: int, number: int) -> str:
    say, pairs = scene.say, [pair.in_round(number) for pair in scene.tournament.pairs]
    meet = say("tournament-you-meet", round=number, team=scene.pair_name(rivals, number))
    if not pairs[rivals].is_in:
        return paragraphs([meet, say("tournament-walkover")])
    has_gaps = any(pairs[one].named != pairs[one].playing for one in (own, rivals))
    return paragraphs([meet, say("tournament-computers-replace") if has_gaps else ""])


def _verdict(scene: TournamentScene, pair: int, person: int) -> list[str]:
    say, pairs, rounds = scene.say, scene.tournament.pairs, scene.tournament.rounds
    first, won = scene.tournament.champions, prizes(pairs, rounds)
    if first is None:
        return [say("tournament-nobody-won")]
    if first != pair:
        return [say("tournament-they-won", team=scene.pair_name(first))]
    prize = (
        say("tournament-your-trophy", coins=won[person]) if person in won else why_no_trophy(scene)
    )
    is_theirs = person in winners(pairs, rounds)
    return [say("tournament-you-are-first" if is_theirs else "tournament-pair-is-first"), prize]
