"""From a quick table to what its screens say, and no other table's do."""

from dataclasses import replace

from core.matchmaking import has_abandoned
from core.players import Player, Presence
from core.seats import has_no_stake
from tgbot.chat.screens import questions
from tgbot.chat.screens.quick import report_button
from tgbot.chat.screens.screen import Screen, paragraphs
from tgbot.locales import Say
from tgbot.tables.naming import alias, goes_by_alias
from tgbot.tables.people import Person
from tgbot.tables.view import TableView


def greeting(table: TableView, person: Person, player: Player) -> str:
    """Empty at any other table, and from their first move."""
    match, say = table.match, person.say
    if not table.traits.is_for_strangers or not has_no_stake(match, player):
        return ""
    computers = len(match.public.teams) - len(match.players)
    has_alias = table.has_strangers and goes_by_alias(person, table.traits)
    lines = [
        say("quick-filled", count=computers) if computers else "",
        say("quick-your-alias", name=alias(say, table.id, player.seat)) if has_alias else "",
        say("quick-no-stake"),
    ]
    return paragraphs(lines)


def leave_question(say: Say, table: TableView, person_id: int, name: str) -> Screen:
    player = replace(table.match.holder(person_id), presence=Presence.LEFT)
    is_free = has_no_stake(table.match, player)
    text = paragraphs(
        say("quick-ask-leave-free" if is_free else "quick-ask-leave", name=name),
        say("quick-leaving-delays") if has_abandoned(table.match, player) else None,
    )
    return replace(questions.leave(say, table.id, person_id, name, is_elsewhere=False), text=text)


def left_screen(say: Say, table: TableView, player: Player) -> Screen:
    """Someone who leaves on another's account will not be there for the result's Report."""
    text = say("quick-left-free" if has_no_stake(table.match, player) else "quick-left")
    return Screen(text, ((report_button(say, table.id),),) if table.has_strangers else ())
