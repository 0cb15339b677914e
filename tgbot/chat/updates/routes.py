"""Which handler gets which update.

After its request, a handler names what it uses by type. A `TableHandle` is the table that its
button names or, for a command, the one that `WhichTable` finds.
"""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, get_args, get_type_hints

from telegram import Chat, Message, Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from tgbot.chat import (
    challenges,
    guides,
    history,
    invitations,
    lesson,
    notify,
    privacy,
    ranking,
    reminders,
    reports,
    seasons,
    shop,
    stats,
)
from tgbot.chat.admin import handlers as admin
from tgbot.chat.admin import reports as admin_reports
from tgbot.chat.admin.screens import ForOwners
from tgbot.chat.buttons import Press, Run
from tgbot.chat.profile import Listed, Menu, MenuEntry
from tgbot.chat.quick import handlers as quick
from tgbot.chat.requests import Answer, Bound, Request, Tap
from tgbot.chat.review import handlers as review
from tgbot.chat.settings import handlers as settings
from tgbot.chat.table import leaving, playing, seating, setting_up, talking, voting, ways_out, which
from tgbot.chat.tournament import handlers as tournament
from tgbot.chat.updates.dispatcher import Dispatcher, TapRoute
from tgbot.chat.updates.news import ChatNews
from tgbot.features.admin import Admin
from tgbot.tables.audience import TableHandle, Tables

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)

Handler = Callable[..., Awaitable[Answer | None]]

COMMANDS: dict[MenuEntry, Handler] = {
    MenuEntry("play", "jogar", Listed.EVERYWHERE, changes_a_table=True): seating.play,
    MenuEntry("invite", "convidar", Listed.IN_PRIVATE, changes_a_table=True): invitations.invite,
    MenuEntry("quick", "rapido", Listed.IN_PRIVATE, changes_a_table=True): quick.join,
    MenuEntry("tournament", "torneio", Listed.IN_GROUPS, changes_a_table=True): (
        tournament.open_sign_up
    ),
    MenuEntry("table", "mesa", Listed.IN_GROUPS): playing.show_table,
    MenuEntry("stats", "estatisticas", Listed.EVERYWHERE): stats.show,
    MenuEntry("notify", "avisar", Listed.IN_GROUPS, needs_a_group=True): notify.notify,
    MenuEntry("rules", "regras", Listed.EVERYWHERE): guides.show_rules,
    MenuEntry("settings", "config", Listed.EVERYWHERE): settings.show,
    MenuEntry(
        "leave", "sair", Listed.EVERYWHERE, changes_a_table=True, meant_by=("quit", "exit", "stop")
    ): leaving.ask_to_leave,
    MenuEntry("privacy", "privacidade", Listed.IN_PRIVATE): privacy.show,
    MenuEntry("help", "ajuda", Listed.EVERYWHERE): guides.show_help,
    MenuEntry("admin", "admin", Listed.IN_PRIVATE, for_owners=True): admin.show,
    MenuEntry("ban", "ban", Listed.IN_PRIVATE, for_owners=True): admin.ban,
    MenuEntry("unban", "unban", Listed.IN_PRIVATE, for_owners=True): admin.unban,
    # /help names these to someone who has a seat.
    MenuEntry("hand", "mao"): playing.show_hand,
    MenuEntry("end", "terminar", changes_a_table=True): voting.end,
    MenuEntry("kick", "expulsar", changes_a_table=True): voting.kick,
    # A button leads to each of these.
    MenuEntry("start", "start"): guides.start,
    MenuEntry("learn", "aprender"): lesson.begin,
    MenuEntry("challenges", "desafios"): challenges.show,
    MenuEntry("ranking", "ranking"): ranking.show,
    MenuEntry("shop", "loja"): shop.show,
    MenuEntry("history", "historico"): history.show,
    MenuEntry("replay", "rever"): history.send_replay,
    MenuEntry("export", "exportar"): privacy.send_export,
    MenuEntry("forget", "esquecer"): privacy.ask_to_forget,
    MenuEntry("report", "reportar"): reports.ask_whom,
}
MENU = Menu(COMMANDS)


class Commands(dict[str, Bound]):
    """By name, and ready to be called."""


async def run(tap: Tap[Run], commands: Commands) -> None:
    await commands[tap.button.command](tap)


# Each handles the button that its `tap` is annotated with.
TAPS: tuple[Handler, ...] = (
    run,
    seating.play_now,
    seating.play_here,
    seating.rematch,
    seating.join,
    seating.sit_instead,
    seating.start,
    seating.stand,
    seating.take_side,
    seating.set_mode,
    seating.set_computers,
    setting_up.turn_page,
    setting_up.choose,
    setting_up.allow_latecomers,
    playing.move,
    playing.press_ultima,
    playing.come_back,
    playing.give_hint,
    talking.offer_phrases,
    talking.say,
    talking.mute,
    leaving.leave,
    leaving.withdraw,
    leaving.dismiss,
    voting.agree_to_end,
    voting.vote_to_kick,
    voting.withdraw_vote,
    ways_out.leave_table,
    ways_out.leave_tournament,
    ways_out.leave_queue,
    ways_out.stay,
    which.pick,
    invitations.invite_friends,
    invitations.invite_guest,
    invitations.choose_partner,
    invitations.ask_whom_to_remove,
    quick.quick_match,
    quick.find_rivals,
    quick.stop_waiting,
    *tournament.TAPS,
    settings.turn_page,
    settings.choose,
    settings.choose_topics,
    guides.open_rules,
    lesson.tap_learn,
    lesson.make_move,
    lesson.leave,
    lesson.resume,
    ranking.turn_own_ranking,
    ranking.turn_ranking,
    ranking.hide_name,
    seasons.turn_season,
    history.turn_history,
    history.send_listed,
    review.open_review,
    review.show_summary,
    review.dwell,
    review.try_again,
    review.reveal,
    shop.buy,
    shop.wear,
    shop.go_plain,
    reminders.set_reminder,
    reminders.play,
    notify.stop,
    privacy.confirm,
    privacy.cancel,
    reports.ask_whom_of_match,
    reports.ask_why,
    reports.send,
    reports.call_off,
    admin.turn_chart,
    admin.find_people,
    admin.show_person,
    admin.show_tables,
    admin.show_tournaments,
    admin.show_record,
    admin.propose,
    admin.confirm,
    admin.confirm_ban,
    admin.call_off,
    admin_reports.show_all,
    admin_reports.show,
    admin_reports.send_match,
)
BUTTONS: dict[type[Press], Handler] = {get_args(get_type_hints(one)["tap"])[0]: one for one in TAPS}


def handlers(
    dispatcher: Dispatcher, news: ChatNews, provided: Mapping[type, Any]
) -> list[BaseHandler[Update, Any, None]]:
    def guarded(handler: Handler) -> Bound:
        topics: settings.TopicGuard = provided[settings.TopicGuard]
        return topics.guarding(_bind(handler, provided), lets_admins_by=handler is settings.show)

    def typed(bound: Bound, entry: MenuEntry | None = None) -> Any:
        return lambda update, _: dispatcher.text(update, bound, entry)

    def at_once(handle: Callable[[Any], None]) -> Any:
        async def callback(update: Update, _: object) -> None:
            handle(update.message or update.my_chat_member or update.chat_member)

        return callback

    async def tapped(update: Update, _: object) -> None:
        user, chat = update.effective_user, update.effective_chat
        is_an_owners = user and chat and user.id == chat.id and user.id in owners
        await dispatcher.tap(update, routes if is_an_owners else public_routes)

    commands = Commands({entry.name: guarded(handler) for entry, handler in COMMANDS.items()})
    provided = {**provided, Commands: commands}
    routes = {one.code: TapRoute(one, _bind(BUTTONS[one], provided)) for one in BUTTONS}
    public_routes = {
        one.code: routes[one.code] for one in BUTTONS if not issubclass(one, ForOwners)
    }
    owners = provided[Admin].owners
    # An edited or forwarded command is not one that its sender has just typed.
    new = filters.UpdateType.MESSAGE
    just_typed = new & ~filters.FORWARDED
    from_an_owner = just_typed & filters.Chat(owners)
    private_text = new & filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL
    return [
        CallbackQueryHandler(tapped),
        *(
            CommandHandler(
                {entry.name, entry.portuguese},
                typed(commands[entry.name], entry),
                from_an_owner if entry.for_owners else just_typed,
            )
            for entry in COMMANDS
        ),
        MessageHandler(just_typed & _ForUs(), typed(guarded(guides.unknown_command))),
        MessageHandler(private_text, typed(guarded(guides.anything_else))),
        MessageHandler(new & filters.ChatType.GROUPS, at_once(news.group_message)),
        ChatMemberHandler(at_once(news.member_changed), ChatMemberHandler.ANY_CHAT_MEMBER),
    ]


class _ForUs(filters.MessageFilter):
    """A command that is surely ours. In a group, one that names no bot may be another's."""

    def filter(self, message: Message) -> bool:
        if not filters.COMMAND.filter(message):
            return False
        _, _, bot = message.parse_entity(message.entities[0]).partition("@")
        if bot:
            return bot.casefold() == message.get_bot().username.casefold()
        return message.chat.type == Chat.PRIVATE


def _bind(handler: Handler, provided: Mapping[type, Any]) -> Bound:
    """Supply a handler's parameters. One that nothing provides fails here, at the start."""
    _, *wanted = (item for item in get_type_hints(handler).items() if item[0] != "return")
    given = {name: provided[kind] for name, kind in wanted if kind is not TableHandle}
    if len(given) == len(wanted):
        return lambda request: handler(request, **given)

    async def at_its_table(request: Request) -> Answer | None:
        def handle(table: TableHandle) -> Awaitable[Answer | None]:
            return handler(request, table=table, **given)

        if isinstance(request, Tap):
            return await handle(provided[Tables].still_open(request.button.table))
        await provided[which.WhichTable].carry_out(request, handle)
        return None

    return at_its_table
