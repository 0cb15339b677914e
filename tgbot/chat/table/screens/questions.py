"""Messages that ask before something is done."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from core.players import Presence
from core.refusals import Refused
from core.seats import has_no_stake
from core.votes import kick_tally, yet_to_agree
from tgbot.chat import buttons
from tgbot.chat.buttons import Press
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import Button, Screen, headed, paragraphs, rows_of_names
from tgbot.chat.tournament.screens import private as tournament
from tgbot.locales import Say
from tgbot.tables.naming import Roster, full_table_name, names_at, table_name
from tgbot.tables.view import Ending, TableView


class About(StrEnum):
    END = "end"
    KICK = "kick"
    LEAVE = "leave"
    # Asked in another chat than the table's own.
    LEAVE_ELSEWHERE = "elsewhere"
    WHOM_TO_KICK = "whom"
    WHOM_ELSE_TO_KICK = "again"
    # Put to an anonymous admin.
    WHO_ENDS = "ender"
    WHO_KICKS = "kicker"


class Asked(NamedTuple):
    about: About
    language: str
    # Who would go, or who is asked to choose; 0 for nobody in particular.
    person: int = 0


def leave(say: Say, table: TableView, person: int, name: str, *, is_elsewhere: bool) -> Screen:
    """It says what leaving would cost them."""
    player = None if table.is_lobby else table.match.player(person)
    if player is None:
        text = say("ask-stand-elsewhere" if is_elsewhere else "ask-stand", name=name)
    elif table.traits.is_for_strangers or table.fixture:
        text = (tournament if table.fixture else quick).leave_warning(
            say, table.match, player, name
        )
    elif has_no_stake(table.match, player):
        text = say("ask-leave-free", name=name)
    else:
        text = say("ask-leave-elsewhere" if is_elsewhere else "ask-leave", name=name)
    press = (buttons.Leave if player else buttons.Withdraw)(table.id, person)
    yes = Button(say.plain("button-leave"), press.data, style="danger")
    return Screen(text, ((yes, _cancel(say, buttons.Dismiss(table.id, person))),))


def agree_to_end(say: Say, table_id: str, round_number: int, missing: Sequence[str]) -> Screen:
    keyboard = (_agree(say, table_id, round_number),), (_unvote(say, table_id, 0),)
    return Screen(say("ask-end", names=", ".join(missing)), keyboard)


def who_asks_to_end(say: Say, table_id: str, round_number: int) -> Screen:
    return Screen(say("ask-end-who"), ((_agree(say, table_id, round_number),),))


def whom_to_kick(
    say: Say,
    table_id: str,
    asker: int,
    names: Mapping[int, str],
    how: str = "ask-kick-whom",
    *,
    after_no_match: bool = False,
) -> Screen:
    choices = [Button(name, buttons.Kick(table_id, person).data) for person, name in names.items()]
    text = paragraphs(say("kick-no-match") if after_no_match else None, say(how))
    cancel = _cancel(say, buttons.Dismiss(table_id, asker))
    return Screen(text, (*rows_of_names(choices), (cancel,)))


def vote_to_kick(
    say: Say, table_id: str, target: int, name: str, votes: int, needed: int
) -> Screen:
    keyboard = (_kick(say, table_id, target, name),), (_unvote(say, table_id, target),)
    return Screen(say("ask-kick", name=name, votes=votes, needed=needed), keyboard)


def who_asks_to_kick(say: Say, table_id: str, target: int, name: str) -> Screen:
    return Screen(say("ask-kick-who-asks", name=name), ((_kick(say, table_id, target, name),),))


def _kick(say: Say, table_id: str, target: int, name: str) -> Button:
    return Button(say.plain("button-kick", name=name), buttons.Kick(table_id, target).data)


def _agree(say: Say, table_id: str, round_number: int) -> Button:
    return Button(say.plain("button-agree"), buttons.End(table_id, round_number).data)


def _unvote(say: Say, table_id: str, target: int) -> Button:
    return Button(say.plain("button-unvote"), buttons.Unvote(table_id, target).data)


def _cancel(say: Say, press: Press) -> Button:
    return Button(say.plain("button-cancel"), press.data)


def question_screen(asked: Asked, table: TableView, people: Roster) -> Screen:
    """While it is open, it names its table."""
    screen = _question_screen(asked, table, people)
    # One group is not told another's title.
    is_named = screen.keyboard and (asked.about is not About.LEAVE_ELSEWHERE or table.is_slow)
    name = full_table_name if asked.about is About.LEAVE else table_name
    return headed(name(table, people, Say(asked.language)), screen) if is_named else screen


def _question_screen(asked: Asked, table: TableView, people: Roster) -> Screen:
    say, person = Say(asked.language), asked.person
    names = {one: it.name(say) for one, it in people.items()}
    if asked.about is not About.LEAVE_ELSEWHERE:  # An alias stays at its table.
        names |= names_at(table, people, say)
    names.setdefault(person, say.plain("name-unknown"))
    if asked.about in (About.END, About.WHO_ENDS) and table.ending is Ending.ENDED:
        return Screen(say("end-agreed"))
    if asked.about in (About.KICK, About.WHO_KICKS) and _was_put_out(table, person):
        return Screen(say("kicked", name=names[person]))
    if asked.about in (About.LEAVE, About.LEAVE_ELSEWHERE) and person not in table.stage.seated:
        key = "kicked" if _was_put_out(table, person) else "has-left"
        return Screen(say(key, name=names[person]))
    if table.ending:
        return Screen(say("question-closed"))
    with suppress(Refused):
        if screen := _still_open(asked, table, say, names):
            return screen
    return Screen(say("vote-lapsed"))


def _still_open(asked: Asked, table: TableView, say: Say, names: dict[int, str]) -> Screen | None:
    about, _, person = asked
    match about:
        case About.END if table.end_votes:
            missing = sorted(names[one] for one in yet_to_agree(table.stage, table.end_votes))
            return agree_to_end(say, table.id, table.round, missing)
        case About.KICK if (
            person in table.seated
            and (tally := kick_tally(table.stage, table.kick_votes, person)).cast
        ):
            return vote_to_kick(say, table.id, person, names[person], *tally)
        case About.LEAVE | About.LEAVE_ELSEWHERE:
            return leave(say, table, person, names[person], is_elsewhere=about is not About.LEAVE)
        case About.WHOM_TO_KICK | About.WHOM_ELSE_TO_KICK:
            others = {one: names[one] for one in table.seated if one != person}
            missed = about is About.WHOM_ELSE_TO_KICK
            how = "ask-kick-whom-host" if person == table.host else "ask-kick-whom-vote"
            how = "ask-kick-whom" if table.group else how
            return whom_to_kick(say, table.id, person, others, how, after_no_match=missed)
        case About.WHO_ENDS:
            return who_asks_to_end(say, table.id, table.round)
        case About.WHO_KICKS if person in table.seated:
            return who_asks_to_kick(say, table.id, person, names[person])
    return None


def _was_put_out(table: TableView, person: int) -> bool:
    player = None if table.is_lobby else table.match.player(person)
    if player is None:
        return person in table.barred
    return player.put_out_while_away or player.presence in (Presence.REMOVED, Presence.EXCUSED)
