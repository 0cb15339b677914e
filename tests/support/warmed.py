"""Imported once by the process that bots are forked from, so that none of them repeats this."""

import gc

import aiosqlite  # noqa: F401
import alembic.command  # noqa: F401
import asyncpg  # noqa: F401

import tests.support.process  # noqa: F401
import tgbot.playground.launch  # noqa: F401
from core.cards import COLOURS, card
from tgbot.chat.delivery.transport import trust
from tgbot.locales import Say
from tgbot.pictures.table import draw_table

Say("en").plain("bot-about")
trust()
# A picture's shapes are cut once, and kept.
for colour, direction in zip(COLOURS, (1, -1, 1, -1), strict=True):
    draw_table(card("W"), colour, direction, "classic")
# A collection in a child would copy every page that it shares with this process.
gc.freeze()
