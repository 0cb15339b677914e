"""Which screen a table calls for, in its group and in each private chat."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from core import seats
from core.actions import Deal
from core.events import Dealt, Played, RoundWon
from core.options import SWITCHES
from core.players import MatchView, Player, Presence
from core.rules import is_individual
from tgbot.chat.buttons import AskHint
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import Button, Row, Screen, escaped, filled, headed, paragraphs
from tgbot.chat.table.screens import talk
from tgbot.chat.table.screens.group import table_keyboard, table_screen
from tgbot.chat.table.screens.hand import Holder, hand_screen
from tgbot.chat.table.screens.lobby import lobby_screen, rematch_notice
from tgbot.chat.table.screens.results import match_screen
from tgbot.chat.table.screens.rounds import round_screen
from tgbot.chat.table.screens.scene import scene_of, table_language
from tgbot.chat.table.screens.set_up import CLOSED
from tgbot.chat.tournament.screens import private as tournament
from tgbot.features.option_words import option_line, unusual
from tgbot.locales import Say
from tgbot.tables.naming import Roster, computer_name, name_in_private, names_at, table_name
from tgbot.tables.people import Person
from tgbot.tables.view import Remark, TableView


class Riders(NamedTuple):
    """The parts of a hand whose change is worth no call by itself, and waits for the next edit."""

    # What is left of the turn.
    seconds: float | None
    remarks: tuple[Remark, ...] = ()
    offers_phrases: bool = False


def shared_screen(
    table: TableView, people: Roster, say: Say, bot: str, page: str = CLOSED
) -> Screen:
    """The lobby, with that page of its Set up; the table; or how it all ended."""
    name = table_name(table, people, say)
    if table.ending:
        return headed(name, _closing_screen(table, people, say, None))
    return headed(name, _open_screen(table, people, say, bot, page))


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
    riders: Riders,
    *,
    rings: bool = False,
    app: Row = (),
) -> Screen:
    """`app` leads to the Mini App."""
    say = people[person_id].say
    player = table.player(person_id)
    names = names_at(table, people, say) if riders.remarks else {}
    remarks = talk.remark_lines(say, riders.remarks, names)
    if player is None or table.ending or not player.holds_seat:
        screen = _without_cards(table, people, say, person_id)
        screen = replace(screen, text=paragraphs(screen.text, remarks))
        return headed(name_in_private(table, people, say), screen)
    match, seat = table.match, player.seat
    took_over = seats.has_just_arrived(match, player) and not _was_dealt_in_late(match, player)
    is_opening = table.round == 1 and not _has_played(match, seat)
    holder = Holder(
        seconds=riders.seconds,
        is_last_call=table.is_last_call,
        just_drawn=match.just_drawn(player.id),
        is_away=player.presence is Presence.AWAY,
        missed_a_turn=player.silent_turns > 0,
        # With no group's table to show the deal's hash, the first hands show it.
        shows_commitment=is_opening and not table.traits.is_shown_in_group,
        house_rules=_house_rules(say, table) if is_opening else "",
        took_over_from=computer_name(seat, table.fixture) if took_over else None,
        remarks=remarks,
        tools=_tools(table, people[person_id], app, offers_phrases=riders.offers_phrases),
        rings=rings,
        greeting=quick.greeting(table, people[person_id], player),
    )
    return hand_screen(scene_of(table, people, say, player.id), holder)


def _house_rules(say: Say, table: TableView) -> str:
    """Those that nothing else on a hand shows. Someone alone has chosen them all."""
    if table.traits.is_alone:
        return ""
    options = unusual(table.options, individual=is_individual(table.match.public.teams))
    lines = (option_line(say, *one) for one in options.items() if one[0] in SWITCHES)
    return escaped(" · ".join(lines))


def _tools(table: TableView, reader: Person, app: Row, *, offers_phrases: bool) -> tuple[Row, ...]:
    """A hand's buttons that make no move. They share one row, unless the phrases are open."""
    say, has_company = reader.say, len(table.seated) > 1 and not table.is_away(reader.id)
    if has_company and offers_phrases:
        return talk.phrase_rows(say, table.id, is_muted=reader.stored.is_muted)
    row = [talk.phrases_button(say, table.id)] if has_company else []
    if table.traits.offers_hints and table.person_on_turn == reader.id:
        row.append(
            Button(say.plain("button-hint"), AskHint(table.id, table.match.public.step).data)
        )
    return filled((*row, *app))


def _open_screen(table: TableView, people: Roster, say: Say, bot: str, page: str) -> Screen:
    if table.is_lobby:
        return lobby_screen(say, table, names_at(table, people, say, titled=True), page)
    scene = scene_of(table, people, say, None)
    keyboard = table_keyboard(scene, table, bot)
    if result := scene.view.result:
        return round_screen(scene, result, keyboard)
    return table_screen(scene, keyboard)


def _without_cards(table: TableView, people: Roster, say: Say, person_id: int) -> Screen:
    player = table.player(person_id)
    if player is None:
        return _never_dealt_in(table, people, say, person_id)
    if player.presence is Presence.LEFT:
        return _left_screen(table, say, player)
    if player.presence is Presence.EXCUSED:
        return Screen(say("you-were-excused"))
    if table.ending:
        return _closing_screen(table, people, say, player)
    return Screen(say("you-were-removed"))


def _left_screen(table: TableView, say: Say, player: Player) -> Screen:
    if table.traits.is_for_strangers:
        return quick.left_screen(say, table, player)
    if player.put_out_while_away:
        return Screen(say("you-were-removed-away"))
    verdict = table.verdict_for(player.id)
    is_a_loss = verdict.is_abandoned if verdict else not seats.has_no_stake(table.match, player)
    if table.fixture:
        return tournament.left_screen(say, table, is_a_loss=is_a_loss)
    return Screen(say("you-left" if is_a_loss else "you-left-free"))


def _never_dealt_in(table: TableView, people: Roster, say: Say, person_id: int) -> Screen:
    if person_id in table.barred:
        return Screen(say("guest-removed"))
    if not table.is_lobby and person_id not in table.match.waiting:
        return Screen(say("rematch-missed"))
    if table.ending:
        # Only the text is kept, since Rematch is for those who played.
        closing = _closing_screen(table, people, say, None).text
        return Screen(paragraphs(closing, say("never-dealt-in") if _has_result(table) else None))
    if table.is_lobby:
        return rematch_notice(say, table, person_id)
    return Screen(say("seated-next-round"))


def _closing_screen(table: TableView, people: Roster, say: Say, reader: Player | None) -> Screen:
    if _has_result(table):
        scene = scene_of(table, people, say, reader.id if reader else None)
        result = match_screen(table, scene, reader)
        return tournament.finished_screen(say, table, result) if table.fixture else result
    if table.fixture:
        return tournament.stopped_screen(say, table)
    return Screen(say(f"closed-{table.ending}"))


def _has_result(table: TableView) -> bool:
    return table.outcome is not None and table.outcome.has_result


def _was_dealt_in_late(match: MatchView, player: Player) -> bool:
    """Whether they came to a seat added at a deal, rather than to a computer's."""
    deals = (move.action for move in match.moves if isinstance(move.action, Deal))
    return player.seat >= len(match.public.teams) - sum(deal.newcomers for deal in deals)


def _has_played(match: MatchView, seat: int) -> bool:
    this_round = takewhile(lambda event: not isinstance(event, Dealt), reversed(match.history))
    return any(isinstance(event, Played) and event.seat == seat for event in this_round)
