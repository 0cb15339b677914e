"""Which handler gets which update. A button finds its own, through `on_tap`."""

from collections.abc import Callable, Mapping
from typing import Any

from telegram import Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from tgbot.chat.handlers import (
    admin,
    forget,
    guides,
    hints,  # noqa: F401 (likewise)
    history,
    invite,
    lesson,
    moderation,
    moves,
    notify,
    organiser,  # noqa: F401 (likewise)
    pick,  # noqa: F401 (likewise)
    play,
    privacy,
    progress,
    quick,
    ranking,
    reminders,  # noqa: F401 (likewise)
    replay,
    report,
    season,  # noqa: F401 (it has only a button)
    settings,
    shop,
    tournament,
)
from tgbot.chat.handlers.binding import TAP_HANDLERS, Handler, bind
from tgbot.chat.handlers.dispatcher import Dispatcher
from tgbot.chat.handlers.hosting import Hosting
from tgbot.chat.handlers.membership import ChatNews
from tgbot.chat.handlers.topics import Topics
from tgbot.chat.screens import goals
from tgbot.chat.screens.buttons import PRESSES
from tgbot.chat.screens.menu import Menu, MenuEntry
from tgbot.chat.screens.owner_buttons import ForOwners

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)

COMMANDS: dict[MenuEntry, Handler] = {
    MenuEntry("learn", "aprender", in_groups=False): lesson.begin,
    MenuEntry("play", "jogar", changes_a_table=True): play.play,
    MenuEntry("invite", "convidar", changes_a_table=True): invite.invite,
    MenuEntry("quick", "rapido", changes_a_table=True): quick.quick,
    MenuEntry("tournament", "torneio", changes_a_table=True): tournament.tournament,
    MenuEntry("hand", "mao"): moves.show_hand,
    MenuEntry("table", "mesa"): moves.show_table,
    MenuEntry("stats", "estatisticas"): progress.stats,
    MenuEntry("challenges", "desafios"): goals.challenges,
    MenuEntry("ranking", "ranking"): ranking.show,
    MenuEntry("history", "historico"): history.show,
    MenuEntry("shop", "loja"): shop.show,
    MenuEntry("rules", "regras"): guides.rules,
    MenuEntry("settings", "config"): settings.show,
    MenuEntry("leave", "sair", changes_a_table=True): moderation.ask_to_leave,
    MenuEntry("end", "terminar", changes_a_table=True): moderation.end,
    MenuEntry("kick", "expulsar", changes_a_table=True): moderation.kick,
    MenuEntry("notify", "avisar", in_private=False): notify.notify,
    MenuEntry("replay", "rever"): replay.send,
    MenuEntry("report", "reportar"): report.ask_whom,
    MenuEntry("privacy", "privacidade"): privacy.show,
    MenuEntry("export", "exportar"): privacy.send_export,
    MenuEntry("forget", "esquecer"): forget.ask,
    MenuEntry("help", "ajuda"): guides.show_help,
    MenuEntry("start", "start"): guides.start,
    MenuEntry("admin", "admin", for_owners=True): admin.show,
    MenuEntry("ban", "ban", for_owners=True): admin.ban,
    MenuEntry("unban", "unban", for_owners=True): admin.unban,
}
MENU = Menu(COMMANDS)


def handlers(
    dispatcher: Dispatcher, news: ChatNews, provided: Mapping[type, Any]
) -> list[BaseHandler[Update, Any, None]]:
    def typed(handler: Handler, entry: MenuEntry | None = None) -> Any:
        topics: Topics = provided[Topics]
        bound = topics.guarding(bind(handler, provided), lets_admins_by=handler is settings.show)
        return lambda update, _: dispatcher.text(update, bound, entry)

    def at_once(handle: Callable[[Any], None]) -> Any:
        async def callback(update: Update, _: object) -> None:
            handle(update.message or update.my_chat_member or update.chat_member)

        return callback

    async def tapped(update: Update, _: object) -> None:
        user, chat = update.effective_user, update.effective_chat
        is_an_owners = user and chat and user.id == chat.id and user.id in owners
        await dispatcher.tap(update, on_press if is_an_owners else on_public_press)

    on_press = {press: bind(TAP_HANDLERS[press], provided) for press in PRESSES.values()}
    on_public_press = {one: on_press[one] for one in on_press if not issubclass(one, ForOwners)}
    owners = provided[Hosting].owners
    # An edited command is not a new one.
    new = filters.UpdateType.MESSAGE
    from_an_owner = new & filters.Chat(owners)
    private_text = new & filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL
    return [
        CallbackQueryHandler(tapped),
        *(
            CommandHandler(
                {entry.name, entry.portuguese},
                typed(handler, entry),
                from_an_owner if entry.for_owners else new,
            )
            for entry, handler in COMMANDS.items()
        ),
        MessageHandler(private_text, typed(guides.anything_else)),
        MessageHandler(new & filters.ChatType.GROUPS, at_once(news.group_message)),
        ChatMemberHandler(at_once(news.member_changed), ChatMemberHandler.ANY_CHAT_MEMBER),
    ]
