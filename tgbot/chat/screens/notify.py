"""/notify's answers, and the news of a lobby."""

from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import Invite
from tgbot.chat.screens.screen import Button, Row, Screen, paragraphs
from tgbot.locales import Say


def watching_screen(
    say: Say, person_id: int, name: str, group_id: int, lobby_id: str | None
) -> Screen:
    """`lobby_id` is that of a lobby which is already open."""
    stop = _stop(say, person_id, group_id)
    return _with_lobby(say, say("notify-set", name=name), stop, lobby_id)


def unreachable_screen(
    say: Say, bot: str, name: str, group_id: int, lobby_id: str | None
) -> Screen:
    link = Button(say.plain("button-open-bot"), url=Invite.NOTIFY.link(bot, group_id))
    return _with_lobby(say, say("notify-open-bot", name=name), link, lobby_id)


def news_screen(say: Say, person_id: int, group_id: int, title: str, lobby_id: str) -> Screen:
    news = say("notify-lobby", group=title) if title else say("notify-lobby-untitled")
    return Screen(news, (_join(say, lobby_id), (_stop(say, person_id, group_id),)))


def _with_lobby(say: Say, text: str, button: Button, lobby_id: str | None) -> Screen:
    if lobby_id is None:
        return Screen(text, ((button,),))
    return Screen(paragraphs(text, say("notify-open-now")), ((button,), _join(say, lobby_id)))


def _join(say: Say, lobby_id: str) -> Row:
    return (Button(say.plain("button-join"), buttons.Join(lobby_id).data, style="primary"),)


def _stop(say: Say, person_id: int, group_id: int) -> Button:
    return Button(say.plain("button-notify-off"), buttons.StopNotifying(person_id, group_id).data)
