"""People who invite each other, and follow the links."""

import re

from tests.support.players import ask

LINK = re.compile(r"https://t\.me/\w+\?start=\S+")


def link_in(message):
    return LINK.search(message.text)[0]


async def lobby_of(person, text="", button="Stand up"):
    return await person.chat.wait_for(text, button=button)


async def follow(person, link, text="", button=None):
    """Returns the bot's answer."""
    return await person.chat.wait_for(text, button=button, after=person.follow(link))


async def invite(host, *guests, command="/invite"):
    """Returns the link, once the host sees every guest seated."""
    link = link_in(await ask(host, command, "?start="))
    for guest in guests:
        await follow(guest, link, "?start=")
        await host.chat.wait_for(guest.name)
    return link


async def deal_invited(host, *guests, command="/invite"):
    """Returns the link, once everyone has a hand."""
    link = await invite(host, *guests, command=command)
    await host.tap(await lobby_of(host), "Start")
    for person in (host, *guests):
        await person.chat.wait_for("Your hand:")
    return link
