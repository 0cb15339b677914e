"""Imported once by the process that bots are forked from, so that none of them repeats this."""

import gc

import aiosqlite  # noqa: F401
import alembic.command  # noqa: F401
import asyncpg  # noqa: F401
from PIL import Image

import tests.support.process  # noqa: F401
from tgbot.chat.delivery.transport import trust
from tgbot.locales import LANGUAGES, Say

for language in LANGUAGES:
    Say(language).plain("bot-about")
trust()
Image.preinit()
# A collection in a child would copy every page that it shares with this process.
gc.freeze()
