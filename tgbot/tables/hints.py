"""Who may ask for the expert's move."""

from core.computers.hints import Hint, hint
from tgbot.tables.declined import Declined
from tgbot.tables.view import TableView


def hint_for(table: TableView, person: int, step: int) -> Hint:
    """`step` is the turn that they were looking at."""
    if (
        not table.traits.offers_hints
        or table.person_on_turn != person
        or step != table.match.public.step
    ):
        raise Declined("stale-tap")
    return hint(table.match.view_for(person), table.match.history)
