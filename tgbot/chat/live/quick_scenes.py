"""From a quick table to what its screens say, and no other table's do."""

from dataclasses import replace

from core.match import Player
from core.matchmaking import has_abandoned
from core.seats import has_no_stake, leave
from tgbot.chat.screens import questions
from tgbot.chat.screens.quick import report_button
from tgbot.chat.screens.screen import Screen, paragraphs
from tgbot.locales import Say
from tgbot.tables.naming import alias, goes_by_alias
from tgbot.tables.people import Person
from tgbot.tables.table import Table


def greeting(table: Table, person: Person, player: Player) -> str:
    """Empty at any other table, and from their first move."""
    match, say = table.match, person.say
    if not table.traits.is_for_strangers or not has_no_stake(match, player):
        return ""
    computers = len(match.game.teams) - len(match.players)
    has_alias = table.has_strangers and goes_by_alias(person, table.traits)
    lines = [
        say("quick-filled", count=computers) if computers else "",
        say("quick-your-alias", name=alias(say, table.id, player.seat)) if has_alias else "",
        say("quick-no-stake"),
    ]
    return paragraphs(lines)


def leave_question(say: Say, table: Table, person_id: int, name: str) -> Screen:
    left = leave(table.match, person_id)
    [player] = (one for one in left.players if one.id == person_id)
    is_free = has_no_stake(left, player)
    text = paragraphs(
        say("quick-ask-leave-free" if is_free else "quick-ask-leave", name=name),
        say("quick-leaving-delays") if has_abandoned(left, player) else None,
    )
    return replace(questions.leave(say, table.id, person_id, name, is_elsewhere=False), text=text)


def left_screen(say: Say, table: Table, player: Player) -> Screen:
    """Someone who leaves on another's account will not be there for the result's Report."""
    text = say("quick-left-free" if has_no_stake(table.match, player) else "quick-left")
    return Screen(text, ((report_button(say, table.id),),) if table.has_strangers else ())
