"""What the page sends on `/app/live`, as JSON text. `frames.py` has what the bot sends.

Requests are about the table on screen, and are taken in order. One that is refused gets a toast.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, TypeAdapter

from core.actions import Action, parse_action
from core.rules import MAX_SEATS
from storage.progress.boards import Board
from storage.reports import Complaint
from tgbot.features.talk import EMOJI
from tgbot.tables.declined import Declined
from tgbot.tables.view import Phrase

Id = Annotated[str, Field(max_length=64, pattern=r"^[\w-]*$")]
Small = Annotated[int, Field(ge=0, lt=MAX_SEATS)]

# As `SignIn.table`: a page that was at home stays there, unless they have a live seat.
HOME = "home"
# The `table` and the `kind` of the lesson's states. As `SignIn.table`, it goes on with the lesson.
LESSON = "lesson"


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class SignIn(_Request):
    """The first frame."""

    init_data: str
    ticket: str = ""
    # The table to show. Left out, it is the link's `start_param`. Empty, or one that cannot be
    # shown, it is where they sit, or else home. A finished match gives way to their next.
    table: Id | None = None
    # Whether the app is in front. A page that says so must answer the socket's pings promptly.
    front: bool | None = None


class Move(_Request):
    """The one request with no `type`. If it is sent twice, the move is made once."""

    move: Annotated[str, Field(max_length=16)]
    # The `turn` of the state that the player saw. "ultima" needs none.
    turn: int | None = None
    # That state's `table`, so that a move resent after a reconnect cannot land at another table.
    table: Id | None = None
    # For "ultima": random for each press, and whether the screen warned of catching a partner.
    id: Id | None = None
    warned: bool = False

    @property
    def action(self) -> Action:
        try:
            return parse_action(self.move)
        except ValueError:
            raise Declined("refused-not-allowed") from None


class Plain(_Request):
    type: Literal[
        # Answered with a pong, for a page that has heard nothing for a while.
        "ping",
        # Telegram has granted write access.
        "allow",
        # At the table on screen. "back" is "I'm back".
        "start",
        "back",
    ]


class Go(_Request):
    type: Literal[
        # Show the home screen. Seats are kept.
        "home",
        # Begin the lesson, which is played with moves, as a table is.
        "learn",
        # Wait for a quick match, and stop waiting.
        "quick",
        "cancel",
        # The table on screen. The page asks before "leave" in a match.
        "join",
        "leave",
        "rematch",
        # Close this lobby of two, and wait for a quick match as a pair.
        "rivals",
    ]


class Front(_Request):
    """The app has come to the front, and gets its screen again, or has gone to the back."""

    type: Literal["front"]
    front: bool


class Show(_Request):
    """Show one of their own tables, or a group's table to watch."""

    type: Literal["show"]
    table: Id


class Open(_Request):
    """A match against computers, or a table for friends. One that they have is taken up again."""

    type: Literal["play", "invite"]
    individual: bool = False


class Side(_Request):
    type: Literal["side"]
    team: Small


class Mode(_Request):
    type: Literal["mode"]
    individual: bool


class Computers(_Request):
    type: Literal["computers"]
    count: Small


class Remove(_Request):
    """The host puts a guest out of the lobby."""

    type: Literal["remove"]
    seat: Small


class Vote(_Request):
    """An answer to one of the screen's `votes`."""

    type: Literal["agree", "withdraw"]
    target: Annotated[str, Field(max_length=256)] | None = None


class React(_Request):
    """Only for someone with a seat in the match. More than one in two seconds are dropped."""

    type: Literal["react"]
    emoji: Annotated[str, Field(pattern=f"^({'|'.join(EMOJI.values())})$")]

    @property
    def phrase(self) -> Phrase:
        return next(one for one, emoji in EMOJI.items() if emoji == self.emoji)


class Mute(_Request):
    """At all their tables, in the chat too."""

    type: Literal["mute"]
    muted: bool


class Latecomers(_Request):
    type: Literal["latecomers"]
    allowed: bool


class Review(_Request):
    """Of any finished match that they played in. A match has its table's id."""

    type: Literal["review"]
    match: Id


class Replay(_Request):
    """That match after so many moves, with all hands open."""

    type: Literal["replay"]
    match: Id
    number: Annotated[int, Field(ge=0)]


class Hint(_Request):
    """Where the state says `can_hint`. It comes as the next state's `tip`."""

    type: Literal["hint"]
    turn: int


class Read(_Request):
    """The rules are those of the table on screen, or else of their own next table."""

    type: Literal["challenges", "rules"]


class Ranking(_Request):
    """A page of a global board."""

    type: Literal["ranking"]
    board: Board = Board.MONTH
    page: int = 1
    # First hide their name from others, or show it.
    hidden: bool | None = None


class History(_Request):
    """The newest page, or the one beyond the item of that time and id."""

    type: Literal["history"]
    at: FiniteFloat = 0
    id: Id = ""
    older: bool = True


class Shop(_Request):
    """The shop, after any purchase or change of looks. "plain" takes off badge and title."""

    type: Literal["shop", "buy", "wear", "plain"]
    item: Id = ""


class Report(_Request):
    """Whom they could report, of a match that they were dealt into."""

    type: Literal["report"]
    match: Id


class Accuse(_Request):
    """One of those people. Nothing is sent to the owners until it has a complaint."""

    type: Literal["accuse"]
    ticket: Id
    complaint: Complaint | None = None


class SetUp(_Request):
    """The options of the lobby on screen, after any change to one of them."""

    type: Literal["set-up"]
    option: Id = ""
    value: bool | int | Id = ""


# Each is answered with a listing.
Browse = Read | Ranking | History | Shop | Report | Accuse | SetUp
Typed = (
    Plain
    | Go
    | Front
    | Show
    | Open
    | Side
    | Mode
    | Computers
    | Remove
    | Vote
    | React
    | Mute
    | Latecomers
    | Review
    | Replay
    | Hint
    | Browse
)
Request = Move | Typed

REQUEST: TypeAdapter[Request] = TypeAdapter(
    Annotated[
        Move | Annotated[Typed, Field(discriminator="type")], Field(union_mode="left_to_right")
    ]
)
