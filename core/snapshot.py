"""Games, matches and lobbies as plain JSON values.

What a release has written must open in every later one: give a new field a default.
"""

from dataclasses import asdict, fields
from typing import Any

from core.cards import card, cards, codes, colour
from core.computers import Level
from core.deal import dealt
from core.events import Event, RoundWon
from core.game import Four, Game
from core.lobby import Lobby
from core.match import Match, Player, Presence
from core.record import Record, move_notation, parse_move, surviving_steps
from core.rules import HouseRules

Json = dict[str, Any]

_GAME_SCALARS = (
    *("shuffles", "round", "starter", "step", "turn", "direction"),
    *("debt", "called_early", "winner"),
)
_RULES = tuple(field.name for field in fields(HouseRules))


def dump_rules(rules: HouseRules) -> Json:
    # `asdict` is many times slower, and this runs on every move.
    return {name: getattr(rules, name) for name in _RULES}


def dump_game(game: Game) -> Json:
    return {
        **{name: getattr(game, name) for name in _GAME_SCALARS},
        "rules": dump_rules(game.rules),
        "teams": list(game.teams),
        "seed": game.seed.hex(),
        "scores": list(game.scores),
        "hands": [codes(hand) for hand in game.hands],
        "pile": codes(game.pile),
        "discards": codes(game.discards),
        "top": game.top.code,
        "colour": game.colour.code,
        "four": game.four and asdict(game.four),
        "drawn": game.drawn and game.drawn.code,
        "exposed": list(game.exposed),
        "result": game.result and _dump_result(game.result),
    }


def load_game(data: Json) -> Game:
    return Game(
        **{name: data[name] for name in _GAME_SCALARS},
        rules=HouseRules(**data["rules"]),
        teams=tuple(data["teams"]),
        seed=bytes.fromhex(data["seed"]),
        scores=tuple(data["scores"]),
        hands=tuple(cards(hand) for hand in data["hands"]),
        pile=cards(data["pile"]),
        discards=cards(data["discards"]),
        top=card(data["top"]),
        colour=colour(data["colour"]),
        four=data["four"] and Four(**data["four"]),
        drawn=data["drawn"] and card(data["drawn"]),
        exposed=tuple(data["exposed"]),
        result=data["result"] and _load_result(data["result"]),
    )


def dump_record(record: Record) -> Json:
    return {
        "seed": record.seed.hex(),
        "teams": list(record.teams),
        "rules": dump_rules(record.rules),
        "moves": [move_notation(move) for move in record.moves],
    }


def load_record(data: Json) -> Record:
    moves = tuple(parse_move(move) for move in data["moves"])
    return Record(
        bytes.fromhex(data["seed"]), tuple(data["teams"]), HouseRules(**data["rules"]), moves
    )


def dump_match(match: Match) -> Json:
    return {
        "record": dump_record(match.record),
        "game": dump_game(match.game),
        "level": match.level.value,
        "players": [_dump_player(player) for player in match.players],
        "waiting": list(match.waiting),
    }


def load_match(data: Json) -> Match:
    record = load_record(data["record"])
    return Match(
        record=record,
        game=load_game(data["game"]),
        history=_history(record),
        level=Level(data["level"]),
        players=tuple(
            Player(**player | {"presence": Presence(player["presence"])})
            for player in data["players"]
        ),
        waiting=tuple(data["waiting"]),
    )


def dump_lobby(lobby: Lobby) -> Json:
    return {
        "individual": lobby.individual,
        "seats": list(lobby.seats),
        "reserved": list(lobby.reserved),
    }


def load_lobby(data: Json) -> Lobby:
    return Lobby(data["individual"], tuple(data["seats"]), tuple(data["reserved"]))


def _dump_player(player: Player) -> Json:
    return {
        "id": player.id,
        "seat": player.seat,
        "presence": player.presence.value,
        "silent_turns": player.silent_turns,
        "arrived": player.arrived,
        "put_out_by_partner": player.put_out_by_partner,
    }


def _dump_result(result: RoundWon) -> Json:
    counted = [[seat, codes(hand)] for seat, hand in result.counted]
    return {"round": result.round, "seat": result.seat, "counted": counted}


def _load_result(data: Json) -> RoundWon:
    counted = tuple((seat, cards(hand)) for seat, hand in data["counted"])
    return RoundWon(data["round"], data["seat"], counted)


def _history(record: Record) -> tuple[Event, ...]:
    later = (event for step in surviving_steps(record) for event in step.events)
    return (dealt(record.opening()), *later)
