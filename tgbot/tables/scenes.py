"""From a table to its screens: who may see what, in which language."""

from collections.abc import Mapping
from itertools import takewhile

from core import seats
from core.cards import Cards
from core.events import Dealt, Drew, Played, Rotated, RoundWon, Swapped
from core.match import Match, Presence
from core.shuffle import commitment
from core.view import view
from tgbot.locales import Say
from tgbot.people import Person
from tgbot.screens.hand import Holder, hand_screen
from tgbot.screens.lobby import lobby_screen
from tgbot.screens.names import AWAY, COMPUTER, COMPUTER_NAMES, told_apart
from tgbot.screens.results import match_screen, round_screen
from tgbot.screens.scene import Scene
from tgbot.screens.screen import Screen, paragraphs
from tgbot.screens.table import table_keyboard, table_screen
from tgbot.settings import Settings
from tgbot.tables.clocks import turn_seconds
from tgbot.tables.table import Ending, Table

People = Mapping[int, Person]


def table_language(table: Table) -> Say:
    return Say(table.options.language or table.language)


def names_at(table: Table, people: People, say: Say, *, titled: bool = False) -> dict[int, str]:
    ids = sorted(table.everyone)
    name = Person.titled_name if titled else Person.name
    names = told_apart((name(people[one], say) for one in ids), reader=say.plain("you"))
    return dict(zip(ids, names, strict=True))


def scene(table: Table, people: People, say: Say, seat: int | None) -> Scene:
    match, names = table.match, names_at(table, people, say)
    return Scene(
        say=say,
        table_id=table.id,
        theme=table.theme,
        view=view(match.game, seat),
        history=match.history,
        names=[_seat_name(table, names, one) for one in range(len(match.game.teams))],
        commitment=commitment(match.record.seed),
        waiting=[names[one] for one in match.waiting],
        end_votes=len(table.end_votes),
    )


def shared_screen(table: Table, people: People, say: Say, bot: str) -> Screen:
    """The lobby, the table, or how it all ended."""
    if table.ending:
        return _closing_screen(table, people, say, None)
    if table.is_lobby:
        names, in_group = names_at(table, people, say, titled=True), not table.place.is_private
        return lobby_screen(say, table.id, table.lobby, names, table.options, in_group=in_group)
    seen, has_room = scene(table, people, say, None), seats.has_room(table.match)
    if result := seen.view.result:
        return round_screen(seen, result, table_keyboard(seen, bot, has_room=has_room))
    return table_screen(seen, bot, has_room=has_room)


def round_record(table: Table, people: People, number: int) -> Screen | None:
    """What the group's message for a past round is left showing; 0 is the lobby's."""
    say = table_language(table)
    if number == 0:
        return None if table.is_lobby else Screen(say("lobby-started"))
    results = (event for event in table.match.history if isinstance(event, RoundWon))
    result = next((one for one in results if one.round == number), None)
    return round_screen(scene(table, people, say, None), result) if result else None


def private_screen(table: Table, people: People, person_id: int, settings: Settings) -> Screen:
    say = people[person_id].say
    player = None if table.is_lobby else table.match.player(person_id)
    if player and player.presence is Presence.LEFT:
        return Screen(say("you-left"))
    if player is None and table.ending is Ending.FINISHED:
        # With no Rematch, which is for those who played.
        result = _closing_screen(table, people, say, None).text
        return Screen(paragraphs(result, say("never-dealt-in")))
    if table.ending or player is None:
        return _closing_screen(table, people, say, player.seat if player else None)
    if player.presence is Presence.REMOVED:
        return Screen(say("you-were-removed"))
    if player.presence is Presence.EXCUSED:
        return Screen(say("you-were-excused"))
    holder = Holder(
        seconds=turn_seconds(table, settings),
        just_drawn=_just_drawn(table.match, player.seat),
        is_away=player.presence is Presence.AWAY,
        missed_a_turn=player.silent_turns > 0,
        # With no group's table to show it, each round opens with it.
        shows_commitment=table.place.is_private and not _has_played(table.match, player.seat),
    )
    return hand_screen(scene(table, people, say, player.seat), holder)


def _closing_screen(table: Table, people: People, say: Say, seat: int | None) -> Screen:
    if table.ending is not Ending.FINISHED:
        return Screen(say(f"closed-{table.ending}"))
    match = table.match
    gains = [(one.seat, table.gains[one.id]) for one in match.players if one.id in table.gains]
    return match_screen(scene(table, people, say, seat), gains, match.record.seed.hex())


def _seat_name(table: Table, names: Mapping[int, str], seat: int) -> str:
    player = table.match.player_at(seat)
    if player is None:
        return f"{COMPUTER} {COMPUTER_NAMES[seat]}"
    # A result may be theirs although a computer is playing, unless they have given up the seat.
    has_a_stake = player.presence not in (Presence.LEFT, Presence.EXCUSED)
    if player.presence is Presence.PRESENT or (table.ending and has_a_stake):
        return names[player.id]
    return f"{AWAY if player.presence is Presence.AWAY else COMPUTER} {names[player.id]}"


def _has_played(match: Match, seat: int) -> bool:
    this_round = takewhile(lambda event: not isinstance(event, Dealt), reversed(match.history))
    return any(isinstance(event, Played) and event.seat == seat for event in this_round)


def _just_drawn(match: Match, seat: int) -> Cards:
    """The cards of the seat's last draw, while they are still the end of its hand."""
    for event in reversed(match.history):
        if isinstance(event, Drew) and event.seat == seat:
            return match.game.hands[seat][-event.count :] if event.count else ()
        if isinstance(event, Dealt | Swapped | Rotated) or (
            isinstance(event, Played) and event.seat == seat
        ):
            break
    return ()
