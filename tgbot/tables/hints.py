"""Who may ask for the expert's move."""

from core.computers.hints import Hint, hint
from core.view import view
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table


def hint_for(table: Table, person: int, step: int) -> Hint:
    """`step` is the turn that they were looking at."""
    if (
        not table.traits.offers_hints
        or table.person_on_turn != person
        or step != table.match.game.step
    ):
        raise Declined("stale-tap")
    game = table.match.game
    return hint(view(game, game.turn), table.match.history)
