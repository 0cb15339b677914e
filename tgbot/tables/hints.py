"""Who may ask for the expert's move."""

from core.computers.hints import Hint, hint
from core.view import view
from tgbot.tables.declined import Declined
from tgbot.tables.table import Kind, Table


def offers_hints(table: Table) -> bool:
    """Against people it would be an unfair help."""
    return table.kind is Kind.SOLO


def hint_for(table: Table, person: int, step: int) -> Hint:
    """`step` is the turn that they were looking at."""
    if not offers_hints(table) or table.person_on_turn != person or step != table.match.game.step:
        raise Declined("stale-tap")
    game = table.match.game
    return hint(view(game, game.turn), table.match.history)
