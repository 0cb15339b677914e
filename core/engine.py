"""The one door into the rules: what a seat may do, and what follows when it does."""

from core import deal, scoring, turn, ultima
from core.actions import (
    ACCEPT,
    CALL,
    CATCH,
    CHALLENGE,
    DRAW,
    PASS,
    TABLE,
    Act,
    Action,
    Block,
    CallTime,
    CloseWindow,
    Deal,
    Play,
    holding_back,
    is_turn_move,
)
from core.events import Event
from core.game import Game
from core.playable import may_play, plays
from core.refusals import Reason, Refused
from core.rules import MAX_SEATS, is_individual


def legal_actions(game: Game, seat: int) -> list[Action]:
    if seat == TABLE:
        return _table_actions(game)
    if game.result is not None or game.winner is not None or not 0 <= seat < len(game.hands):
        return []
    actions: list[Action] = [*plays(game), *_cardless_moves(game)] if seat == game.turn else []
    if press := ultima.press(game, seat):
        actions.append(press)
    return actions


def apply(game: Game, seat: int, action: Action) -> tuple[Game, list[Event]]:
    """The next position and what happened. Raises Refused for all but `legal_actions`.

    The table may also call time on any match. No position calls for that, so it is never listed.
    """
    if not _is_legal(game, seat, action):
        raise Refused(_reason_against(game, seat, action))
    events: list[Event] = []
    return _carry_out(game, seat, action, events), events


def silent_action(game: Game) -> Action:
    """What the clock does for the player on turn: never a card, never a challenge."""
    return holding_back(legal_actions(game, game.turn))


def _is_legal(game: Game, seat: int, action: Action) -> bool:
    if seat == game.turn and game.result is None and game.winner is None:
        # Nearly every move is one of these, and needs no list of all the others.
        if isinstance(action, Play):
            return may_play(game, action)
        if action in _cardless_moves(game):
            return True
    if isinstance(action, CallTime):
        return seat == TABLE and game.winner is None
    return action in legal_actions(game, seat)


def _cardless_moves(game: Game) -> tuple[Act, ...]:
    if game.four is not None:
        return ACCEPT, CHALLENGE
    return (DRAW,) if game.drawn is None else (PASS,)


def _table_actions(game: Game) -> list[Action]:
    if game.result is None:
        windows = [CloseWindow(seat) for seat in game.exposed]
        return [Block(), *windows] if scoring.is_blocked(game) else [*windows]
    if game.winner is not None:
        return []
    room = MAX_SEATS - len(game.teams) if is_individual(game.teams) else 0
    return [Deal(newcomers) for newcomers in range(room + 1)]


def _carry_out(game: Game, seat: int, action: Action, events: list[Event]) -> Game:
    if isinstance(action, Play):
        return turn.play(game, action, events)
    if action is DRAW or action is ACCEPT:
        return turn.draw(game, events)
    if action is PASS:
        return turn.keep_drawn(game, events)
    if action is CHALLENGE:
        return turn.challenge(game, events)
    if action is CALL:
        return ultima.call(game, seat, events)
    if action is CATCH:
        return ultima.catch(game, seat, events)
    if isinstance(action, CloseWindow):
        return ultima.close_window(game, action.seat, events)
    if isinstance(action, CallTime):
        return scoring.call_time(game, events)
    if isinstance(action, Block):
        return scoring.block(game, events)
    game = deal.next_round(game, action.newcomers)
    events.append(deal.dealt(game))
    return game


def _reason_against(game: Game, seat: int, action: Action) -> Reason:
    if game.winner is not None:
        return Reason.MATCH_OVER
    if seat == TABLE:
        return Reason.NOT_ALLOWED
    if not 0 <= seat < len(game.hands):
        return Reason.NO_SUCH_SEAT
    if game.result is not None:
        return Reason.ROUND_OVER
    if is_turn_move(action) and seat != game.turn:
        return Reason.NOT_YOUR_TURN
    if isinstance(action, Play) and action.card not in game.hands[seat]:
        return Reason.NOT_IN_HAND
    return Reason.NOT_ALLOWED
