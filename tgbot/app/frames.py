"""What the bot sends on `/app/live`, as JSON text. `requests.py` has what the page sends.

`home`, `lobby` and `state` are each a whole screen, and the newest replaces whatever was shown.
Cards and moves are in the replay file's notation. Every string is plain text, and sentences are in
the reader's language. A seat is an index into `seats`. No frame names anyone's Telegram id.
"""

from enum import IntEnum
from typing import Literal, Required, TypedDict

from tgbot.features.seating import LobbyChoice

# One of `requests.py`, ready to be sent.
Send = dict[str, object]
# How a section's entries are laid out. "turns" are the ways to other pages.
Look = Literal["rows", "tiles", "tabs", "turns", "text"]


class Close(IntEnum):
    """After any other code, the page reconnects."""

    FAILED = 1011
    RESTARTING = 1012
    # These two are followed by a longer wait.
    TOO_SLOW = 4408
    TOO_FAST = 4429
    # These are final, until the person asks again.
    NOT_SIGNED_IN = 4401
    BANNED = 4403
    OPENED_ELSEWHERE = 4409


class Clock(TypedDict):
    """In seconds. It may start late or be held up, so only a new screen says that it is over."""

    left: float
    length: float


class Welcome(TypedDict):
    """The first frame, and again if the language changes."""

    type: Literal["welcome"]
    # For `/app/words/<language>`.
    language: str
    # Sent back with the same `init_data`, it signs in for a week.
    ticket: str
    # The emoji of each phrase that can be said to a table, and its words.
    reactions: list[str]
    phrases: list[str]
    # Opens the bot's chat.
    bot_link: str
    # For so long, the page takes a second tap to be the first one again. The bot ignores no frame.
    double_tap_seconds: float


class OwnTable(TypedDict):
    table: str
    title: str
    is_slow: bool
    # Against computers alone. "play" takes it up again.
    is_private: bool
    is_lobby: bool
    is_my_turn: bool
    # How things stand there for the reader: their turn, a vote, a takeover, a result.
    text: str
    # It waits for them, or has a result that they have not seen.
    needs_me: bool
    # False if it is listed only for its text.
    can_show: bool
    # The other people there.
    names: list[str]


class QuickWait(TypedDict):
    # It names any friend with whom they wait as a pair.
    title: str
    # How many are waiting, the reader included.
    waiting: int
    # Until computers fill the table.
    clock: Clock
    # Why it takes longer than usual.
    text: str | None


class Entry(TypedDict, total=False):
    title: Required[str]
    # An emoji or a rank before the title, small print under it, and a figure after it.
    mark: str
    lines: list[str]
    value: str
    # How much of it is done, from 0 to 1.
    share: float
    # A sample of that theme takes the mark's place.
    theme: str | None
    # The open tab, the item that is worn, the reader's own row.
    is_chosen: bool
    # What a tap on it asks for.
    send: Send | None


class Section(TypedDict):
    look: Look
    title: str
    entries: list[Entry]
    note: str


class Listing(TypedDict):
    """It lies over the screen, which goes on as it was, and replaces any other listing."""

    type: Literal["listing"]
    title: str
    sections: list[Section]


class Progress(TypedDict):
    level: int
    title: str
    # XP gathered since the level began, out of all that it takes to reach the next.
    xp_into: int
    xp_for: int
    coins: int
    # Today's.
    challenges: list[Entry]


class Home(TypedDict):
    type: Literal["home"]
    name: str
    theme: str
    # Where they sit or a seat is kept for them. Then, for a while, each table that they were
    # watching, that closed while they were elsewhere in the app, or that put them out.
    tables: list[OwnTable]
    quick: QuickWait | None
    # If false, the page asks for write access before it takes a seat, and then sends `allow`.
    can_be_written_to: bool
    # None at first: another frame brings it, a moment later.
    progress: Progress | None


class Vote(TypedDict):
    # The name of whom it would remove. None for a vote to end the table.
    target: str | None
    text: str
    cast: int
    needed: int
    can: Literal["agree", "withdraw"] | None


class LobbySeat(TypedDict):
    # None for a free seat, which a computer takes at the deal.
    name: str | None
    team: int
    # Kept for that person, who has yet to take it.
    is_kept: bool
    is_host: bool


class Lobby(TypedDict):
    type: Literal["lobby"]
    table: str
    kind: str
    # Empty against computers alone.
    title: str
    theme: str
    # The reader's seat. None for someone who is not seated.
    seat: int | None
    seats: list[LobbySeat]
    is_individual: bool
    # The target, and each option that is not the usual one, in words.
    rules: list[str]
    # What has just changed in them. The deal waits until everyone seated has been shown it.
    notice: list[str]
    allows_latecomers: bool
    can: list[LobbyChoice]
    votes: list[Vote]
    # The invitation, to share.
    link: str | None
    # Of the reader's other tables, the one that needs them most.
    other: OwnTable | None


class Seat(TypedDict):
    # The name comes with its badge, or with the mark of a computer or of someone away.
    name: str
    # An index into `scores`. Partners share it.
    team: int
    cards: int
    played_by: Literal["person", "computer", "stand-in"]


class Race(TypedDict):
    """That seat is down to one card, and has not called."""

    seat: int
    # None at a slow table, where the next move ends it.
    clock: Clock | None


# One of `core.events`, with its fields, and these:
#   place  its place in the match's history, so that none is shown twice
#   kind   dealt (round, starter, top), played (seat, card, colour), drew (seat, count, why),
#          passed, skipped, exposed, escaped (seat), challenged (seat, against, was_bluff),
#          swapped (seat, other), rotated (direction), reshuffled, called (seat, early),
#          caught (seat, by), round-won (round, seat, held), match-won (team)
#   auto   a computer or the clock made that move, for the seat that it tells of
Event = dict[str, int | str | list[int] | None]


class Counted(TypedDict):
    seat: int
    cards: list[str]
    # Each card's points, in the same order.
    values: list[int]
    points: int


class RoundResult(TypedDict):
    # Who won it: nobody, if it was blocked and tied.
    seat: int | None
    counted: list[Counted]
    # Already in `scores`.
    points: int
    # If it was blocked, the points in each team's hands, of which the fewest won. Otherwise empty.
    held: list[int]


class Gains(TypedDict):
    xp: int
    coins: int
    rating_change: int | None
    level: int
    # A new level, each challenge and achievement completed, and why it is unrated, in words.
    news: list[str]


class Ending(TypedDict):
    # The winning team, if there is one.
    winner: int | None
    # One of `core.outcome.Verdict`, for a reader who was dealt in.
    verdict: str | None
    headline: str
    # What the cards do not explain, such as a forfeit or a closing with no result.
    text: str | None
    # If the reader won or lost. They come in a later frame, a moment after the result.
    gains: Gains | None
    # What comes next for them in its tournament. It too comes in a later frame.
    next: str | None
    can_rematch: bool
    can_review: bool
    # Who has asked for one already.
    rematch_by: list[str]
    # The rematch's table, for a reader who can only watch it.
    rematch: str | None


class Tip(TypedDict):
    """A hint that was asked for, or a step of the lesson."""

    title: str
    text: str
    # The move that it points to. Última is "call" or "catch".
    move: str | None


class State(TypedDict):
    type: Literal["state"]
    table: str
    kind: str
    # Empty against computers alone.
    title: str
    theme: str
    is_slow: bool
    # The number that a move must name. The seat whose turn it is, is `on_turn`.
    turn: int
    top: str
    # In force: R, B, G or Y.
    colour: str
    # Up to three cards under the top one, oldest first.
    under: list[str]
    pile: int
    # 1 is rising seat order, -1 falling.
    direction: int
    debt: int
    # Whose +4 can be challenged.
    four_by: int | None
    # The cards that challenging it would cost, if it was no bluff.
    wrong_challenge: int
    round: int
    # 0 for a match of one round.
    target: int
    # The house rules in force, by their names in `core.rules`.
    house_rules: list[str]
    scores: list[int]
    seats: list[Seat]
    # None between rounds, and at the end.
    on_turn: int | None
    # The clock of the turn, or of the break between rounds. None for a computer, or with no clocks.
    clock: Clock | None
    races: list[Race]
    # Everyone is away.
    is_paused: bool
    # The events since the last frame, oldest first. The first frame at a table has the last few.
    events: list[Event]
    # The last round's result, until the next deal and at the end.
    result: RoundResult | None
    over: bool
    ending: Ending | None

    # The rest is the reader's own. An onlooker has no seat, and so no hand and no moves.
    seat: int | None
    # "waiting" is for the next deal. Someone "away" is offered `back`.
    role: Literal["playing", "away", "waiting", "watching"]
    # Sorted.
    hand: list[str]
    # Such as R7, W4=B, R7>2 (swap with seat 2), draw, pass, accept, challenge.
    moves: list[str]
    # The card just drawn, which may be played or kept.
    drawn: str | None
    four_is_bluff: bool
    # What a press of Última would be.
    ultima: Literal["call", "catch", "catch-partner"] | None
    # An onlooker may take a seat.
    can_join: bool
    # The table gives hints, on the reader's turn.
    can_hint: bool
    tip: Tip | None
    # The reader was dealt in with strangers.
    can_report: bool
    # None unless the reader may change it, and there is room for one.
    allows_latecomers: bool | None
    # They are sent no one else's reactions.
    is_muted: bool
    # Leaving now would count as a loss.
    has_stake: bool
    # Their last turn ran out. If the next does too, a computer takes over.
    has_missed_turn: bool
    votes: list[Vote]
    # Of the reader's other tables, the one that needs them most.
    other: OwnTable | None


class Position(TypedDict):
    """A finished match, after the move of that number."""

    number: int
    round: int
    scores: tuple[int, ...]
    top: str
    colour: str
    direction: int
    debt: int
    on_turn: int | None
    counts: tuple[int, ...]
    # By seat. None for a hand that stays hidden.
    hands: list[list[str] | None]
    # What led to it. Their `place` means nothing here.
    events: list[Event]


class Try(TypedDict):
    move: str
    label: str
    is_good: bool
    answer: list[str]


class Moment(TypedDict):
    """One of the reader's mistakes, or their best move, as they saw it."""

    title: str
    position: Position
    question: str
    # Each move that they had. Empty for the best move, which is only shown.
    tries: list[Try]
    answer: list[str]


class Player(TypedDict):
    name: str
    team: int
    played_by: Literal["person", "computer"]


class Review(TypedDict):
    """It lies over the screen, which goes on as it was."""

    type: Literal["review"]
    match: str
    seat: int
    seats: list[Player]
    # How many moves there were, and the numbers of those that ended a round.
    length: int
    round_ends: list[int]
    # The reader's chance of winning before the move of each number. Empty with no verdict.
    chances: list[tuple[int, float]]
    lines: list[str]
    moments: list[Moment]


class Replay(TypedDict):
    """The position that was asked for, and those around it."""

    type: Literal["replay"]
    match: str
    positions: list[Position]


class Toast(TypedDict):
    type: Literal["toast"]
    text: str
    # A request changed nothing. The screen is then sent again, unless it was Última.
    is_refusal: bool


class Reacted(TypedDict):
    """To everyone at the table, its sender included, but for those who have muted the others."""

    type: Literal["reaction"]
    seat: int
    emoji: str
    text: str


class Pong(TypedDict):
    type: Literal["pong"]


Screen = Home | Lobby | State
Frame = Screen | Welcome | Toast | Reacted | Review | Replay | Listing | Pong
