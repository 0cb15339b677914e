"""Each kind of table, opened as people open it. Each returns those who have been dealt in."""

from tests.support.inviting import deal_invited
from tests.support.players import ask, deal, set_options
from tests.support.tournaments import start


async def solo(group, friends):
    await ask(friends[0], "/play", "Your hand:")
    return friends[:1]


async def two_in_a_group(group, friends):
    await deal(group, *friends[:2])
    await deal(group, *friends[2:], command="/play individual")
    return friends


async def slow(group, friends):
    await set_options(friends[0], group, pace="slow")
    await deal(group, *friends)
    return friends


async def invited(group, friends):
    await deal_invited(*friends)
    return friends


async def slow_invited(group, friends):
    await set_options(friends[0], friends[0].chat, pace="slow")
    return await invited(group, friends)


async def quick(group, friends):
    for person in friends:
        person.say("/quick")
    return await _dealt_in(friends)


async def tournament(group, friends):
    await start(group, *friends)
    return await _dealt_in(friends)


async def _dealt_in(people):
    for person in people:
        await person.chat.wait_for("Your hand:")
    return people


KINDS = [solo, two_in_a_group, slow, invited, slow_invited, quick, tournament]
