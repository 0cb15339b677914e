"""/notify: hearing of a group's next lobby."""

from tgbot.chat.buttons import Invite, Press, join_button
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.members import ChatMembers
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.screen import Button, Screen, paragraphs
from tgbot.features.notify import LobbyNews, Watchers
from tgbot.locales import Say
from tgbot.locales.names import folded
from tgbot.tables.audience import Tables
from tgbot.tables.commands.seating import Join
from tgbot.tables.declined import Declined
from tgbot.tables.view import Group


class StopNotifying(Press, code="hush"):
    person: int
    group: int


def watching_screen(
    say: Say, person_id: int, name: str, group_id: int, lobby_id: str | None
) -> Screen:
    """`lobby_id` names a lobby that is open already, if there is one."""
    stop = _stop(say, person_id, group_id)
    return _with_lobby(say, say("notify-set", name=name), stop, lobby_id)


def unreachable_screen(
    say: Say, bot: str, name: str, group_id: int, lobby_id: str | None
) -> Screen:
    link = Button(say.plain("button-open-bot"), url=Invite.NOTIFY.link(bot, group_id))
    return _with_lobby(say, say("notify-open-bot", name=name), link, lobby_id)


def news_screen(say: Say, person_id: int, group_id: int, title: str, lobby_id: str) -> Screen:
    news = say("notify-lobby", group=title) if title else say("notify-lobby-untitled")
    return Screen(news, ((join_button(say, lobby_id),), (_stop(say, person_id, group_id),)))


def _stopped(request: Request) -> Screen:
    say = request.person.say
    return Screen(say("notify-off", name=request.person.name(say)))


def _with_lobby(say: Say, text: str, button: Button, lobby_id: str | None) -> Screen:
    if lobby_id is None:
        return Screen(text, ((button,),))
    return Screen(
        paragraphs(text, say("notify-open-now")), ((button,), (join_button(say, lobby_id),))
    )


def _stop(say: Say, person_id: int, group_id: int) -> Button:
    return Button(say.plain("button-notify-off"), StopNotifying(person_id, group_id).data)


async def notify(text: Text, watchers: Watchers, tables: Tables) -> None:
    person, say, group_id = text.person, text.person.say, text.chat.id
    if word := folded(text.argument):
        # English words work in every language, as the commands do.
        if not any(
            word in folded(one.plain("notify-off-words")).split() for one in (say, Say(None))
        ):
            raise Declined("notify-usage")
        await watchers.remove(group_id, person.id)
        text.reply(_stopped(text))
    elif await text.reach("notify-here"):
        await _watch(text, group_id, watchers, tables)
    else:
        lobby_id = _one_to_join(tables, group_id, person.id)
        text.reply(unreachable_screen(say, text.bot_name, person.name(say), group_id, lobby_id))


async def notify_by_link(
    text: Text, group: Group, watchers: Watchers, tables: Tables, members: ChatMembers
) -> None:
    await tables.wake(group.id)
    await members.require(text, group, was_there=text.person.id in await watchers.of(group.id))
    await _watch(text, group.id, watchers, tables)


async def stop(tap: Tap[StopNotifying], watchers: Watchers) -> Answer | None:
    tap.require_own(tap.button.person)
    if not tap.is_on_its_message:
        raise Declined("stale-tap")
    if tap.person.id not in await watchers.of(tap.button.group):
        return tap.toast("notify-was-off")
    await watchers.remove(tap.button.group, tap.person.id)
    tap.rewrite(_stopped(tap))
    return None


def tell_of_lobby(delivery: Delivery, news: LobbyNews) -> None:
    person, lobby = news.person, news.lobby
    screen = news_screen(person.say, person.id, news.group_id, lobby.title, lobby.id)
    delivery.send(Address(person.id), screen, need=Need.NEWS)


async def _watch(text: Text, group_id: int, watchers: Watchers, tables: Tables) -> None:
    person, say = text.person, text.person.say
    await watchers.add(group_id, person.id)
    lobby_id = _one_to_join(tables, group_id, person.id)
    text.reply(watching_screen(say, person.id, person.name(say), group_id, lobby_id))


def _one_to_join(tables: Tables, group_id: int, person_id: int) -> str | None:
    lobbies = (table for table in tables.in_group(group_id) if table.state.is_lobby)
    return next((one.state.id for one in lobbies if one.accepts(Join(person_id))), None)
