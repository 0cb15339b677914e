"""Which screen a table calls for, in its group and in each private chat."""

from itertools import takewhile

from core import seats
from core.actions import CHALLENGE, DRAW, Action, Deal, is_turn_move
from core.events import Dealt, Played, RoundWon
from core.players import MatchView, Player, Presence
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import Screen, headed, paragraphs
from tgbot.chat.table.screens.group import table_keyboard, table_screen
from tgbot.chat.table.screens.hand import Holder, hand_screen
from tgbot.chat.table.screens.lobby import lobby_screen, rematch_notice
from tgbot.chat.table.screens.results import match_screen
from tgbot.chat.table.screens.rounds import round_screen
from tgbot.chat.table.screens.scene import scene_of, table_language
from tgbot.chat.tournament.screens import private as tournament
from tgbot.locales import Say
from tgbot.tables.clocks import turn_seconds
from tgbot.tables.naming import Roster, computer_name, names_at, table_name
from tgbot.tables.runtime import Timing
from tgbot.tables.view import Ending, TableView


def shared_screen(table: TableView, people: Roster, say: Say, bot: str) -> Screen:
    """The lobby, the table, or how it all ended."""
    if table.ending:
        return _closing_screen(table, people, say, None)
    return headed(table_name(table, people, say), _open_screen(table, people, say, bot))


def round_record(table: TableView, people: Roster, number: int) -> Screen | None:
    """What the group's message for a past round is left showing; 0 is the lobby's."""
    say = table_language(table)
    if number == 0:
        return None if table.is_lobby else Screen(say("lobby-started"))
    results = (event for event in table.match.history if isinstance(event, RoundWon))
    result = next((one for one in results if one.round == number), None)
    record = result and round_screen(scene_of(table, people, say, None), result)
    return headed(table_name(table, people, say), record) if record else None


def private_screen(
    table: TableView,
    people: Roster,
    person_id: int,
    timing: Timing,
    *,
    rings: bool = False,
    has_come_back: bool = False,
) -> Screen:
    say = people[person_id].say
    if table.is_lobby and not table.ending:
        return rematch_notice(say, table, person_id)
    player = None if table.is_lobby else table.match.player(person_id)
    if player is None:
        return _never_dealt_in(table, people, say, person_id)
    if player.presence is Presence.LEFT:
        return _left_screen(table, say, player)
    if table.ending:
        return _closing_screen(table, people, say, player)
    if player.presence is Presence.REMOVED:
        return Screen(say("you-were-removed"))
    if player.presence is Presence.EXCUSED:
        return Screen(say("you-were-excused"))
    match, seat = table.match, player.seat
    took_over = seats.has_just_arrived(match, player) and not _was_dealt_in_late(match, player)
    is_first_private_round = not table.traits.is_shown_in_group and table.round == 1
    has_just_tapped = _last_turn_move(match) in ((seat, DRAW), (seat, CHALLENGE))
    holder = Holder(
        seconds=turn_seconds(table, timing),
        is_last_call=table.is_last_call,
        just_drawn=match.just_drawn(player.id),
        is_away=player.presence is Presence.AWAY,
        missed_a_turn=player.silent_turns > 0,
        # With no group's table to show the deal's hash, the first hands show it.
        shows_commitment=is_first_private_round and not _has_played(match, seat),
        took_over_from=computer_name(seat) if took_over else None,
        follows_own_tap=has_come_back or has_just_tapped,
        has_hints=table.traits.offers_hints,
        rings=rings,
        greeting=quick.greeting(table, people[person_id], player),
    )
    return hand_screen(scene_of(table, people, say, player.id), holder)


def _open_screen(table: TableView, people: Roster, say: Say, bot: str) -> Screen:
    if table.is_lobby:
        return lobby_screen(say, table, names_at(table, people, say, titled=True))
    scene = scene_of(table, people, say, None)
    keyboard = table_keyboard(scene, bot, has_room=seats.has_room(table.match))
    if result := scene.view.result:
        return round_screen(scene, result, keyboard)
    return table_screen(scene, keyboard)


def _left_screen(table: TableView, say: Say, player: Player) -> Screen:
    if table.traits.is_for_strangers:
        return quick.left_screen(say, table, player)
    if player.put_out_while_away:
        return Screen(say("you-were-removed-away"))
    is_free = seats.has_no_stake(table.match, player)
    if fixture := table.fixture:
        is_last_round = fixture.round == fixture.rounds
        return tournament.left_screen(say, is_a_loss=not is_free, is_last_round=is_last_round)
    return Screen(say("you-left-free" if is_free else "you-left"))


def _never_dealt_in(table: TableView, people: Roster, say: Say, person_id: int) -> Screen:
    if not table.is_lobby and person_id not in table.match.waiting:
        return Screen(say("rematch-missed"))
    if not table.ending:
        return Screen(say("seated-next-round"))
    closing = _closing_screen(table, people, say, None).text
    # Only the text is kept, since Rematch is for those who played.
    is_finished = table.ending is Ending.FINISHED
    return Screen(paragraphs(closing, say("never-dealt-in") if is_finished else None))


def _closing_screen(table: TableView, people: Roster, say: Say, reader: Player | None) -> Screen:
    if table.fixture and table.ending is not Ending.FINISHED:
        return tournament.stopped_screen(say, table.ending)
    if table.ending is not Ending.FINISHED:
        return Screen(say(f"closed-{table.ending}"))
    scene = scene_of(table, people, say, reader.id if reader else None)
    result = match_screen(table, scene, reader)
    if table.fixture:
        return tournament.finished_screen(say, result, is_time_up=table.match.has_run_out_of_time)
    return result


def _last_turn_move(match: MatchView) -> tuple[int, Action] | None:
    this_round = takewhile(lambda move: not isinstance(move.action, Deal), reversed(match.moves))
    return next(((one.seat, one.action) for one in this_round if is_turn_move(one.action)), None)


def _was_dealt_in_late(match: MatchView, player: Player) -> bool:
    """Whether they came to a seat added at a deal, rather than to a computer's."""
    deals = (move.action for move in match.moves if isinstance(move.action, Deal))
    return player.seat >= len(match.public.teams) - sum(deal.newcomers for deal in deals)


def _has_played(match: MatchView, seat: int) -> bool:
    this_round = takewhile(lambda event: not isinstance(event, Dealt), reversed(match.history))
    return any(isinstance(event, Played) and event.seat == seat for event in this_round)
