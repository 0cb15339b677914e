"""For `replay` and `review`: reading a replay file, and its cards and names for a terminal."""

from collections.abc import Sequence
from pathlib import Path

from core import replay
from core.actions import notation
from core.cards import ANY_COLOUR, PLUS_FOUR, PLUS_TWO, REVERSE, SKIP, Card, Cards
from core.engine import legal_actions
from core.record import move_notation
from core.refusals import Reason
from core.rules import Teams
from tgbot.server.errors import StartupError

_LONGEST_NAME = 40
_RANKS = {
    SKIP: "Skip",
    REVERSE: "Reverse",
    PLUS_TWO: "+2",
    ANY_COLOUR: "Wild",
    PLUS_FOUR: "Wild +4",
}
_ILLEGAL_BECAUSE = {
    Reason.NO_SUCH_SEAT: "there is no such seat",
    Reason.MATCH_OVER: "the match was over",
    Reason.ROUND_OVER: "the round was over",
    Reason.NOT_YOUR_TURN: "it was not that seat's turn",
    Reason.NOT_IN_HAND: "that seat did not hold the card",
}


def read(path: Path) -> replay.Replay:
    shown = _plain(str(path), 200)
    try:
        with path.open("rb") as file:
            return replay.read_replay(file.read(replay.MAX_BYTES + 1))
    except OSError as error:
        raise StartupError(f"Cannot read {shown}: {error.strerror}.") from None
    except replay.BadReplay as fault:
        raise StartupError(f"{shown}: {_unreadable(fault) or _untrue(fault)}.") from None


def team_name(team: int, teams: Teams, names: Sequence[str]) -> str:
    return " & ".join(names[seat] for seat, side in enumerate(teams) if side == team)


def card_name(card: Card) -> str:
    rank = _RANKS.get(card.rank, str(card.rank))
    return rank if card.colour is None else f"{card.colour.name.lower()} {rank}"


def card_names(some: Cards) -> str:
    return ", ".join(map(card_name, some))


def seat_labels(names: Sequence[str | None]) -> list[str]:
    """Each name with its seat, as the file numbers it, so that no two read the same."""
    plain = ("Computer" if name is None else _plain(name) or "Player" for name in names)
    return [f"{name} ({seat})" for seat, name in enumerate(plain)]


def _plain(text: str, longest: int = _LONGEST_NAME) -> str:
    """Text from outside, with nothing that a terminal would obey."""
    text = "".join(filter(str.isprintable, " ".join(text.split()))).strip()
    return text if len(text) <= longest else text[: longest - 3] + "..."


def _unreadable(fault: replay.BadReplay) -> str | None:
    match fault:
        case replay.TooLarge():
            return f"too large for a replay; the limit is {replay.MAX_BYTES:,} bytes"
        case replay.Foreign():
            return "not a Mau-Mau replay; the bot sends one for /replay"
        case replay.Truncated():
            return "the file is cut short; download it again"
        case replay.BrokenJson(detail):
            return f"the file is not valid JSON: {detail}"
        case replay.NewerVersion(version):
            return (
                f"a version {_plain(str(version))} replay, and this program reads "
                f"version {replay.VERSION}; update it"
            )
        case replay.BadField(field, detail):
            return f'"{_plain(field)}" is wrong: {detail}'
        case replay.NotAMove(number, text):
            return f'move {number}, "{_plain(text)}", is not in the notation for moves'
    return None


def _untrue(fault: replay.BadReplay) -> str:
    match fault:
        case replay.WrongSeed(stated, actual):
            return f"the seed or its hash was changed: the seed hashes to {actual}, not {stated}"
        case replay.IllegalMove(number, move, reason, before):
            allowed = ", ".join(map(notation, legal_actions(before, move.seat))) or "nothing"
            why = _ILLEGAL_BECAUSE.get(reason, f"the rules allowed {allowed}")
            return f'move {number}, "{_plain(move_notation(move))}", is illegal: {why}'
        case replay.WrongScores(stated, actual):
            said = _plain(str(list(stated)), 80)
            return f"the final scores were changed: the moves give {list(actual)}, not {said}"
    assert isinstance(fault, replay.Unfinished)
    return "the match is unfinished: its moves end before anyone has won"
