"""Messages that ask before something is done."""

from collections.abc import Mapping, Sequence

from tgbot.locales import Say
from tgbot.screens.buttons import Press
from tgbot.screens.screen import Button, Screen, rows_of_names


def leave(say: Say, table_id: str, person_id: int, name: str) -> Screen:
    yes = Button(say.plain("button-leave"), Press.LEAVE.data(table_id, person_id), style="danger")
    return Screen(say("ask-leave", name=name), ((yes, _cancel(say, person_id)),))


def forget(say: Say, person_id: int, name: str, now: float) -> Screen:
    yes = Button(say.plain("button-forget"), Press.FORGET.data(person_id, int(now)), style="danger")
    return Screen(say("ask-forget", name=name), ((yes, _cancel(say, person_id)),))


def agree_to_end(say: Say, table_id: str, round_number: int, missing: Sequence[str]) -> Screen:
    agree = _agree(say, table_id, round_number)
    return Screen(say("ask-end", names=", ".join(missing)), ((agree,),))


def who_asks_to_end(say: Say, table_id: str, round_number: int) -> Screen:
    return Screen(say("ask-end-who"), ((_agree(say, table_id, round_number),),))


def whom_to_kick(say: Say, table_id: str, names: Mapping[int, str]) -> Screen:
    buttons = [Button(name, Press.KICK.data(table_id, person)) for person, name in names.items()]
    return Screen(say("ask-kick-whom"), rows_of_names(buttons))


def vote_to_kick(
    say: Say, table_id: str, target: int, name: str, votes: int, needed: int
) -> Screen:
    vote = _kick(say, table_id, target, name)
    return Screen(say("ask-kick", name=name, votes=votes, needed=needed), ((vote,),))


def who_asks_to_kick(say: Say, table_id: str, target: int, name: str) -> Screen:
    return Screen(say("ask-kick-who-asks", name=name), ((_kick(say, table_id, target, name),),))


def _kick(say: Say, table_id: str, target: int, name: str) -> Button:
    return Button(say.plain("button-kick", name=name), Press.KICK.data(table_id, target))


def _agree(say: Say, table_id: str, round_number: int) -> Button:
    return Button(say.plain("button-agree"), Press.END.data(table_id, round_number))


def _cancel(say: Say, person_id: int) -> Button:
    return Button(say.plain("button-cancel"), Press.CANCEL.data(person_id))
