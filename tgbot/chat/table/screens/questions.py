"""Messages that ask before something is done."""

from enum import StrEnum
from typing import NamedTuple

from core.players import Presence
from core.seats import has_no_stake
from tgbot.chat import buttons
from tgbot.chat.buttons import cancel_button
from tgbot.chat.quick import screens as quick
from tgbot.chat.screen import Button, Screen, headed, paragraphs, rows_of
from tgbot.chat.tournament.screens import private as tournament
from tgbot.locales import Say
from tgbot.tables.naming import Roster, name_in_private, names_at, table_name
from tgbot.tables.view import Ending, TableView


class About(StrEnum):
    END = "end"
    KICK = "kick"
    LEAVE = "leave"
    # Asked in another chat than the table's own.
    LEAVE_ELSEWHERE = "elsewhere"
    WHOM_TO_KICK = "whom"
    WHOM_ELSE_TO_KICK = "again"
    # These two ask an anonymous admin for a tap, which says who they are.
    WHO_ENDS = "ender"
    WHO_KICKS = "kicker"


class Asked(NamedTuple):
    about: About
    language: str
    # Who would go, or who is asked to choose; 0 for nobody in particular.
    person: int = 0


def question_screen(asked: Asked, table: TableView, people: Roster, *, in_private: bool) -> Screen:
    """The question or, once it is settled, its outcome, under its table's name."""
    screen = _question_screen(asked, table, people)
    # A question in another group must not give away the title of the table's own.
    name = (name_in_private if in_private else table_name)(table, people, Say(asked.language))
    is_named = asked.about is not About.LEAVE_ELSEWHERE or table.is_slow
    return headed(name, screen) if is_named else screen


def _question_screen(asked: Asked, table: TableView, people: Roster) -> Screen:
    say, person = Say(asked.language), asked.person
    names = {one: it.name(say) for one, it in people.items()}
    if asked.about is not About.LEAVE_ELSEWHERE:  # Aliases are not used away from their table.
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
    return _still_open(asked, table, say, names) or Screen(say("vote-lapsed"))


def _still_open(asked: Asked, table: TableView, say: Say, names: dict[int, str]) -> Screen | None:
    about, _, person = asked
    name = names[person]
    agree = Button(say.plain("button-agree"), buttons.End(table.id, table.round).data)
    kick = Button(say.plain("button-kick", name=name), buttons.Kick(table.id, person).data)
    unvote = Button(say.plain("button-unvote"), buttons.Unvote(table.id, person).data)
    vote = next((one for one in table.votes if one.target == (person or None)), None)
    match about:
        case About.END if vote:
            missing = sorted(names[one] for one in vote.undecided)
            return Screen(say("ask-end", names=", ".join(missing)), ((agree,), (unvote,)))
        case About.KICK if vote:
            text = say("ask-kick", name=name, votes=len(vote.cast), needed=vote.needed)
            return Screen(text, ((kick,), (unvote,)))
        case About.LEAVE | About.LEAVE_ELSEWHERE:
            return _leave(say, table, person, name, is_elsewhere=about is not About.LEAVE)
        case About.WHOM_TO_KICK | About.WHOM_ELSE_TO_KICK:
            return _whom_to_kick(say, table, asked, names)
        case About.WHO_ENDS:
            return Screen(say("ask-end-who"), ((agree,),))
        case About.WHO_KICKS if person in table.seated:
            return Screen(say("ask-kick-who-asks", name=name), ((kick,),))
    return None


def _leave(say: Say, table: TableView, person: int, name: str, *, is_elsewhere: bool) -> Screen:
    """The question says what leaving would cost them."""
    player = table.player(person)
    if player is None:
        text = say("ask-stand-elsewhere" if is_elsewhere else "ask-stand", name=name)
    elif table.fixture:
        text = tournament.leave_warning(say, table.match, player, name)
    elif table.traits.is_for_strangers:
        text = quick.leave_warning(say, table.match, player, name)
    elif has_no_stake(table.match, player):
        text = say("ask-leave-free", name=name)
    else:
        text = say("ask-leave-elsewhere" if is_elsewhere else "ask-leave", name=name)
    press = (buttons.Leave if player else buttons.Withdraw)(table.id, person)
    yes = Button(say.plain("button-leave"), press.data, style="danger")
    return Screen(text, ((yes, cancel_button(say, buttons.Dismiss(table.id, person))),))


def _whom_to_kick(say: Say, table: TableView, asked: Asked, names: dict[int, str]) -> Screen:
    in_private = "ask-kick-whom-host" if asked.person == table.host else "ask-kick-whom-vote"
    text = paragraphs(
        say("kick-no-match") if asked.about is About.WHOM_ELSE_TO_KICK else None,
        say("ask-kick-whom" if table.group else in_private),
    )
    others = (one for one in table.seated if one != asked.person)
    choices = [Button(names[one], buttons.Kick(table.id, one).data) for one in others]
    cancel = cancel_button(say, buttons.Dismiss(table.id, asked.person))
    return Screen(text, (*rows_of(2, choices), (cancel,)))


def _was_put_out(table: TableView, person: int) -> bool:
    player = table.player(person)
    if player is None:
        return person in table.barred
    return player.put_out_while_away or player.presence in (Presence.REMOVED, Presence.EXCUSED)
