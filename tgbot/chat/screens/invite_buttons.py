"""What the buttons of invitations carry."""

from tgbot.chat.screens.buttons import AtTable, Invite, Press
from tgbot.chat.screens.screen import Button
from tgbot.locales import Say

# In place of a link's ticket: it opens a table of one's own.
OWN_TABLE = "new"


class InviteFriends(Press, code="invite"): ...


class InviteGuest(AtTable, code="guest"): ...


class Partner(AtTable, code="partner"):
    # 0 for a computer.
    person: int


class KickWhom(AtTable, code="kickwhom"): ...


def invite_button(say: Say, bot: str | None = None) -> Button:
    """In a group, give the bot's name: the button then leads to the private chat."""
    label = say.plain("button-invite-friends")
    if bot:
        return Button(label, url=Invite.GUEST.link(bot, OWN_TABLE))
    return Button(label, InviteFriends().data)
