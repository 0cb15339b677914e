"""The table of the Bot API's methods, and those of them that touch no message."""

from collections.abc import Callable
from functools import partial

from tgbot.playground.standin import errors, messaging
from tgbot.playground.standin.chats import PrivateChat
from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.formatting import utf16_length
from tgbot.playground.standin.groups import Group
from tgbot.playground.standin.hub import Hub
from tgbot.playground.standin.links import bot_link
from tgbot.playground.standin.params import Json, Params
from tgbot.playground.standin.users import ADMINS, CHANNEL, member_json
from tgbot.playground.standin.waiting import Answer

MAX_TOAST = 200
MAX_BATCH = 100
MAX_POLL_SECONDS = 50
GIFT_TYPES = (
    "unlimited_gifts",
    "limited_gifts",
    "unique_gifts",
    "premium_subscription",
    "gifts_from_channels",
)

Method = Callable[[Hub, Params], object]


def get_me(hub: Hub, params: Params) -> Json:
    return hub.bot.to_json() | hub.profile.switches | {"has_main_web_app": bool(hub.apps.main)}


async def get_updates(hub: Hub, params: Params) -> list[Json]:
    if hub.webhook.url:
        raise Refused(errors.WEBHOOK_ACTIVE)
    _choose_updates(hub, params)
    hub.updates.confirm(params.number("offset") or 0)
    limit = max(1, min(params.number("limit") or MAX_BATCH, MAX_BATCH))
    return await hub.updates.read(limit, min(params.number("timeout") or 0, MAX_POLL_SECONDS))


async def set_webhook(hub: Hub, params: Params) -> bool:
    _choose_updates(hub, params)
    await hub.webhook.set(params.text("url"), params.text("secret_token"))
    return True


async def delete_webhook(hub: Hub, params: Params) -> bool:
    _choose_updates(hub, params)
    await hub.webhook.set("")
    return True


def get_webhook_info(hub: Hub, params: Params) -> Json:
    info = {"url": hub.webhook.url, "has_custom_certificate": False}
    info["pending_update_count"] = len(hub.updates.pending)
    known = {"allowed_updates": hub.updates.allowed, "last_error_message": hub.webhook.last_error}
    return info | {key: value for key, value in known.items() if value}


def answer_callback_query(hub: Hub, params: Params) -> bool:
    hub.expire_taps()
    query_id, text, url = map(params.text, ("callback_query_id", "text", "url"))
    if query_id not in hub.open_taps:
        raise Refused(errors.QUERY_TOO_OLD)
    if utf16_length(text) > MAX_TOAST:
        raise Refused("MESSAGE_TOO_LONG")
    if url and not ((link := bot_link(url, hub.bot)) and link.action == "start"):
        raise Refused("URL_INVALID")
    hub.open_taps.pop(query_id).resolve(Answer(text, params.flag("show_alert"), url or None))
    return True


def get_chat(hub: Hub, params: Params) -> Json:
    chat = hub.chat(params)
    chat.check_access()
    details: Json = {"accent_color_id": 0, "max_reaction_count": 11}
    details["accepted_gift_types"] = dict.fromkeys(GIFT_TYPES, False)
    if isinstance(chat, Group) and chat.has_channel:
        details["linked_chat_id"] = CHANNEL["id"]
    return chat.to_json() | details


def get_chat_member(hub: Hub, params: Params) -> Json:
    chat, user_id = hub.chat(params), params.number("user_id") or 0
    chat.check_access()
    own_chat = hub.chats.get(user_id)
    user = own_chat.user if isinstance(own_chat, PrivateChat) else hub.bot
    if user.id != user_id:
        raise Refused("user not found")
    if isinstance(chat, Group):
        if chat.hides_members and user is not hub.bot and chat.status(hub.bot) not in ADMINS:
            raise Refused(errors.ADMIN_REQUIRED)
        return chat.member(user)
    return member_json(user, "member" if user_id in (chat.id, hub.bot.id) else "left")


def get_chat_administrators(hub: Hub, params: Params) -> list[Json]:
    chat = hub.chat(params)
    chat.check_access()
    if not isinstance(chat, Group):
        raise Refused("there are no administrators in the private chat")
    return [chat.member(user) for user, status in chat.members.items() if status in ADMINS]


def set_chat_menu_button(hub: Hub, params: Params) -> bool:
    hub.apps.set_menu_button(_whose_menu(hub, params), params.decoded("menu_button", dict))
    return True


def _whose_menu(hub: Hub, params: Params) -> int | None:
    if not params.text("chat_id"):
        return None
    chat_id = params.number("chat_id") or 0
    if not isinstance(hub.chats.get(chat_id), PrivateChat):
        raise Refused("user not found" if chat_id > 0 else "Invalid chat_id specified")
    return chat_id


def _choose_updates(hub: Hub, params: Params) -> None:
    if params.get("allowed_updates") is not None:
        hub.updates.allow(params.decoded("allowed_updates", list))
    if params.flag("drop_pending_updates"):
        hub.updates.pending.clear()


FLOOD_LIMITED: dict[str, Method] = {
    "sendMessage": partial(messaging.send, kind="text"),
    "sendPhoto": partial(messaging.send, kind="photo"),
    "sendDocument": partial(messaging.send, kind="document"),
    "editMessageText": messaging.edit_text,
    "editMessageCaption": messaging.edit_caption,
    "editMessageMedia": messaging.edit_media,
    "editMessageReplyMarkup": messaging.edit_keyboard,
}
# These belong to no chat, and count towards the overall limit alone.
ABOUT_THE_BOT: dict[str, Method] = {
    "deleteMyCommands": lambda hub, params: hub.profile.delete_commands(params),
    "setMyCommands": lambda hub, params: hub.profile.set_commands(params),
    "setMyDescription": lambda hub, params: hub.profile.set_description(params),
    "setMyShortDescription": lambda hub, params: hub.profile.set_short_description(params),
}
METHODS: dict[str, Method] = {
    **FLOOD_LIMITED,
    **ABOUT_THE_BOT,
    "deleteMessage": messaging.delete,
    "sendChatAction": messaging.send_chat_action,
    "getMe": get_me,
    "getUpdates": get_updates,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "answerCallbackQuery": answer_callback_query,
    "getChat": get_chat,
    "getChatMember": get_chat_member,
    "getChatAdministrators": get_chat_administrators,
    "setChatMenuButton": set_chat_menu_button,
    "getChatMenuButton": lambda hub, params: hub.apps.menu_button(_whose_menu(hub, params)),
}
