"""What buttons and start links carry.

They stay in people's chats for good, so a released form never changes its meaning. Each says
what state it wants, never "toggle", so that a tap which arrives twice counts once.
"""

from enum import StrEnum


class Press(StrEnum):
    """The first field of a button's data. The comments give the others."""

    MOVE = "m"  # table, step, action
    ULTIMA = "u"  # table
    BACK = "back"  # table
    JOIN = "join"  # table
    START = "start"  # table
    STAND = "stand"  # table
    SIDE = "side"  # table, team
    INDIVIDUAL = "each"  # table, 0 or 1
    COMPUTERS = "bots"  # table, how many
    REMATCH = "again"  # table
    LEAVE = "leave"  # table, person
    END = "end"  # table, round
    KICK = "kick"  # table, person
    PLAY = "play"
    RULES = "rules"
    SET = "set"  # option, value
    RANKING = "rank"  # board, 1 for global, page
    HIDE = "hide"  # board, 0 or 1
    BUY = "buy"  # person, item
    WEAR = "wear"  # person, item, 0 or 1
    FORGET = "forget"  # person, when it was asked
    CANCEL = "cancel"  # person

    def data(self, *fields: object) -> str:
        return ":".join((self, *map(field, fields)))


class Invite(StrEnum):
    """The first field of a start link's payload."""

    JOIN = "join"  # table
    NOTIFY = "notify"  # group

    def link(self, bot: str, subject: object) -> str:
        return f"{chat_link(bot)}?start={self}_{subject}"


def field(value: object) -> str:
    return str(int(value) if isinstance(value, bool) else value)


def chat_link(bot: str) -> str:
    return f"https://t.me/{bot}"
