"""Messages that ask before something is done."""

from collections.abc import Mapping, Sequence

from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import Press
from tgbot.chat.screens.screen import Button, Screen, paragraphs, rows_of_names
from tgbot.locales import Say


def leave(say: Say, table_id: str, person_id: int, name: str, *, is_elsewhere: bool) -> Screen:
    text = say("ask-leave-elsewhere" if is_elsewhere else "ask-leave", name=name)
    return confirm_leaving(say, text, buttons.Leave(table_id, person_id))


def stand_up(say: Say, table_id: str, person_id: int, name: str, *, is_elsewhere: bool) -> Screen:
    text = say("ask-stand-elsewhere" if is_elsewhere else "ask-stand", name=name)
    return confirm_leaving(say, text, buttons.Withdraw(table_id, person_id))


def forget(say: Say, person_id: int, name: str, now: float) -> Screen:
    yes = Button(
        say.plain("button-forget"), buttons.Forget(person_id, int(now)).data, style="danger"
    )
    return Screen(say("ask-forget", name=name), ((yes, _cancel(say, buttons.Cancel(person_id))),))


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


def confirm_leaving(say: Say, text: str, press: buttons.Leave | buttons.Withdraw) -> Screen:
    yes = Button(say.plain("button-leave"), press.data, style="danger")
    return Screen(text, ((yes, _cancel(say, buttons.Dismiss(press.table, press.person))),))


def _kick(say: Say, table_id: str, target: int, name: str) -> Button:
    return Button(say.plain("button-kick", name=name), buttons.Kick(table_id, target).data)


def _agree(say: Say, table_id: str, round_number: int) -> Button:
    return Button(say.plain("button-agree"), buttons.End(table_id, round_number).data)


def _unvote(say: Say, table_id: str, target: int) -> Button:
    return Button(say.plain("button-unvote"), buttons.Unvote(table_id, target).data)


def _cancel(say: Say, press: Press) -> Button:
    return Button(say.plain("button-cancel"), press.data)
