"""Giving a group's lobby a link, and closing an invitation early."""

import secrets
from dataclasses import replace
from typing import NamedTuple

from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, close
from tgbot.tables.view import Ending

SECRET_BYTES = 10


class AskForLink(NamedTuple):
    """A lobby has one link, whichever of its members asks."""

    person: int

    def apply(self, table: Table, _: float) -> Table:
        if not table.options.allows_guests:
            raise Declined("guests-off")
        if not table.is_lobby:
            raise Declined("already-started")
        if self.person not in table.seated:
            raise Declined("join-first")
        if self.person in table.guests:
            raise Declined("members-only")
        return replace(table, secret=table.secret or new_secret())


class Expire(NamedTuple):
    """Unless anything has happened at it since that version."""

    version: int

    def apply(self, table: Table, _: float) -> Table:
        return close(table, Ending.EXPIRED) if table.version == self.version else table


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)
