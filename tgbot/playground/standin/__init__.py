"""A strict stand-in for the Telegram Bot API, and the people on its other side.

async with StandIn() as telegram:  # The bot gets telegram.url and telegram.token.
    ana = telegram.person("Ana", started=True)
    group = telegram.group("Friends", [ana])
    ana.say("/play", to=group)
    lobby = await group.wait_for(button="Start")
    answer = await ana.tap(lobby, "Start")
"""

from tgbot.playground.standin import errors
from tgbot.playground.standin.apps import Launch
from tgbot.playground.standin.chats import Chat
from tgbot.playground.standin.flood import TELEGRAM_LIMITS, FloodLimits
from tgbot.playground.standin.groups import Group, Topic
from tgbot.playground.standin.hub import Call, Change
from tgbot.playground.standin.keyboards import Button
from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.people import Person
from tgbot.playground.standin.server import Faults
from tgbot.playground.standin.standin import StandIn
from tgbot.playground.standin.waiting import Answer, Tap

__all__ = [
    "TELEGRAM_LIMITS",
    "Answer",
    "Button",
    "Call",
    "Change",
    "Chat",
    "Faults",
    "FloodLimits",
    "Group",
    "Launch",
    "Message",
    "Person",
    "StandIn",
    "Tap",
    "Topic",
    "errors",
]
