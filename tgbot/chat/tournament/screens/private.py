"""What each player is told in private: how they stand, and how their match ended."""

from core.players import MatchView, Player
from core.seats import has_no_stake
from core.tournament.prizes import prizes
from core.tournament.tournament import Conclusion
from tgbot.chat.screen import Screen, heading, paragraphs
from tgbot.chat.tournament.screens import buttons
from tgbot.chat.tournament.screens.scene import TournamentScene
from tgbot.locales import Say
from tgbot.tables.view import Ending


def news_screen(scene: TournamentScene, person: int, *, asks_to_quit: bool = False) -> Screen:
    """The person must have been in the draw."""
    say, tournament = scene.say, scene.tournament
    pair = tournament.pair_of(person)
    assert pair is not None
    title = heading(" · ".join(filter(None, (say.plain("table-tournament"), tournament.title))))
    if person not in tournament.playing:
        is_removed = tournament.pairs[pair].is_removed
        out = say("tournament-you-were-removed" if is_removed else "tournament-you-withdrew")
        return Screen(paragraphs([title, out]))
    if tournament.end is Conclusion.CANCELLED:
        return Screen(paragraphs([title, say("tournament-was-cancelled")]))
    so_far = [title, *_so_far(scene, pair)]
    if tournament.end:
        return Screen(paragraphs(so_far, _verdict(scene, pair, person)))
    text, own = paragraphs(so_far, _next(scene, pair, person)), tournament.id
    if not asks_to_quit:
        leave = scene.button("button-tournament-withdraw", buttons.AskToQuit(own, True))
        return Screen(text, ((leave,),))
    # Stay comes last, where the thumb still is, so that a double tap withdraws nobody.
    yes = scene.button("button-tournament-yes-withdraw", buttons.Quit(own), "danger")
    stay = scene.button("button-tournament-stay", buttons.AskToQuit(own, False))
    return Screen(paragraphs(text, say("tournament-ask-withdraw")), ((yes,), (stay,)))


def finished_screen(say: Say, result: Screen, *, is_time_up: bool) -> Screen:
    """A match's result without Rematch, since the next round follows by itself."""
    why = say("tournament-time-up") if is_time_up else None
    return Screen(paragraphs(why, result.text, say("tournament-news-follows")))


def stopped_screen(say: Say, ending: Ending | None) -> Screen:
    if ending is Ending.ENDED:
        return Screen(say("tournament-match-stopped"))
    return Screen(paragraphs(say("tournament-match-empty"), say("tournament-news-follows")))


def leave_warning(say: Say, match: MatchView, player: Player, name: str) -> str:
    key = "tournament-ask-leave-free" if has_no_stake(match, player) else "tournament-ask-leave"
    return paragraphs(say(key, name=name), say("tournament-may-forfeit"))


def left_screen(say: Say, *, is_a_loss: bool, is_last_round: bool) -> Screen:
    left = say("tournament-you-left" if is_a_loss else "tournament-you-left-free")
    return Screen(paragraphs(left, None if is_last_round else say("tournament-still-in")))


def _so_far(scene: TournamentScene, pair: int) -> list[str]:
    tournament = scene.tournament
    if not tournament.rounds_over:
        return []
    place, line = next(one for one in enumerate(tournament.standings, 1) if one[1].pair == pair)
    standing = scene.say(
        "tournament-your-place",
        place=place,
        count=len(tournament.pairs),
        wins=line.wins,
        losses=line.losses,
    )
    return [_result(scene, pair), standing]


def _result(scene: TournamentScene, pair: int) -> str:
    say, rounds = scene.say, scene.tournament.rounds_over
    meeting, number = rounds[-1].meeting_of(pair), len(rounds)
    if meeting is None or meeting.outcome is None:
        return say("tournament-you-had-the-bye", round=number)
    side, outcome = meeting.pairs.index(pair), meeting.outcome
    has_won, team = outcome.winner == side, scene.pair_name(meeting.pairs[1 - side])
    if outcome.is_forfeit:
        key = "tournament-you-won-by-forfeit" if has_won else "tournament-you-forfeited"
        return say.plain(key, round=number)
    us, them = outcome.points[side], outcome.points[1 - side]
    result = say(
        "tournament-you-won" if has_won else "tournament-you-lost",
        round=number,
        us=us,
        them=them,
        team=team,
    )
    return f"{result} {say('tournament-level')}" if us == them else result


def _next(scene: TournamentScene, pair: int, person: int) -> list[str]:
    say, tournament = scene.say, scene.tournament
    assert tournament.coming_round is not None
    meeting, number = tournament.coming_round.meeting_of(pair), len(tournament.rounds_over) + 1
    if meeting is None:
        line = say("tournament-your-bye", round=number)
    elif meeting.outcome:
        line = say("tournament-news-follows")
    else:
        rivals = meeting.pairs[1 - meeting.pairs.index(pair)]
        line = say("tournament-you-meet", round=number, team=scene.pair_name(rivals))
    is_held = tournament.is_paused and not tournament.round_in_play
    return [
        line,
        say("tournament-paused") if is_held else "",
        say("tournament-stand-in") if person in scene.awaited else "",
    ]


def _verdict(scene: TournamentScene, pair: int, person: int) -> list[str]:
    say, pairs, rounds = scene.say, scene.tournament.pairs, scene.tournament.rounds
    first, won = scene.tournament.champions, prizes(pairs, rounds)
    if first is None:
        return [say("tournament-nobody-won")]
    if first != pair:
        return [say("tournament-they-won", team=scene.pair_name(first))]
    prize = say("tournament-your-trophy", coins=won[person]) if person in won else ""
    return [say("tournament-you-are-first"), prize]
