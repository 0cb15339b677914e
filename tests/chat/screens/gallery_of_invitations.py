"""The lobby in one's own chat, and what a link can answer."""

from dataclasses import replace

from core.kinds import Kind
from core.lobby import Lobby
from core.options import CHOICES, Options, Pace
from tests.chat.screens.stage import BOT
from tgbot.chat.invitations import guest_link, no_guests
from tgbot.chat.settings.choices import MENU
from tgbot.chat.settings.screens import ACCESS, settings_screen
from tgbot.chat.table.screens import private_lobby
from tgbot.chat.table.screens.chooser import shared_screen
from tgbot.chat.table.screens.private_lobby import guest_screen
from tgbot.chat.table.screens.set_up import pages_at
from tgbot.features.invitations import link_to
from tgbot.tables.view import Notice

SECRET = "0" * 20


def invitations(stage):
    say, (ana, rui, eva, *_) = stage.say, stage.ids

    def hosted(lobby, options=None, **fields):
        table = replace(stage.lobby(lobby, options), kind=Kind.INVITED, group=None, opener=ana)
        return replace(
            table, id="0" * 12, secret=SECRET, guests=frozenset(table.everyone), **fields
        )

    def seen_by(reader, table):
        return guest_screen(table, stage.people, reader, BOT)

    three = hosted(Lobby(seats=(ana, rui, eva, None)))
    ten = hosted(Lobby(True, tuple(stage.ids)), Options(pace=Pace.SLOW))
    again = hosted(Lobby(seats=(ana, None, None, None), reserved=(ana, rui)), rematch_of="0")
    yield "invited, alone", seen_by(ana, hosted(Lobby(seats=(ana, None, None, None))))
    two = hosted(Lobby(seats=(ana, rui, None, None)), notice=Notice(0, tuple(CHOICES), ana))
    yield "invited, two, all changed", seen_by(ana, two)
    for page in (MENU, *pages_at(two)):
        in_a_group = stage.lobby(two.lobby, Options(allows_latecomers=False))
        yield f"lobby, set up {page}", shared_screen(in_a_group, stage.people, say, BOT, page)
    yield "invited, the host", seen_by(ana, three)
    yield "invited, a guest", seen_by(rui, three)
    yield "invited, ten at a slow table", seen_by(ana, ten)
    yield "invited, a rematch", seen_by(ana, again)
    yield "invited, a kept seat", seen_by(rui, again)

    open_house = Options(allows_guests=True)
    visited = replace(stage.lobby(three.lobby, open_house), guests=frozenset({eva}))
    yield "lobby with a guest", stage.shared(visited)
    yield "lobby with a guest, their own", seen_by(eva, visited)
    yield "a guest's link", guest_link(say, link_to(three, BOT))
    yield "a spent link", private_lobby.no_seat(say, say("link-full"))
    yield "no guests here", no_guests(say, say("guests-off"), BOT)
    yield "settings, guests", settings_screen(say, open_house, None, 45, ACCESS, in_group=True)
