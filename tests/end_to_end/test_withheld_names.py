"""Whatever is stored, no command names someone banned, or shows a stranger a hidden name."""

from storage import admin, matches, people
from storage.people import StoredPerson
from storage.progress import boards, ledger
from tests.core.progress.matches import closed, won_by
from tests.support.every_table import fill_with_play
from tests.support.players import ask
from tgbot.chat.history import HistoryPage, ReplayFile
from tgbot.chat.ranking import Ranking, SeasonPage
from tgbot.chat.updates.routes import MENU

# The buttons that only show something.
PAGES = (Ranking, SeasonPage, HistoryPage, ReplayFile)


async def start(bot, group, friends, then):
    async with bot.writing() as connection:
        names = {one.id: one.name for one in friends}
        await fill_with_play(connection, names, group.id, bot.now())
        await then(connection)
    await bot.start()


async def all_shown_to(person, chat):
    """By every command that starts no game, and by the pages behind it."""
    shown, tapped = [], set()

    async def look():
        # A chat's replies keep their order, so all that came before this one is there.
        await ask(person, "/privacy", "What I keep", to=chat)
        shown.extend(f"{one.text} {one.buttons} {one.document}" for one in chat.from_bot)

    def untapped():
        found = ((one, button) for one in chat.from_bot for button in one.buttons if button.data)
        pages = (it for it in found if any(page.read(it[1].data) for page in PAGES))
        return next((it for it in pages if it[1].data not in tapped), None)

    for entry in MENU.public:
        if not entry.changes_a_table and entry.name not in ("learn", "privacy"):
            person.say(f"/{entry.name}", to=chat)
    await look()
    while page := untapped():
        tapped.add(page[1].data)
        await person.tap(*page)
        await look()
    return " ".join(shown)


async def test_someone_banned_is_named_nowhere(idle_bot, group, friends):
    ana, rui, eva, _ = friends

    async def ban(connection):
        for one in friends:
            await boards.set_hidden(connection, one.id, False)
        # Her rival, and her partner.
        for one in (rui, eva):
            await admin.ban(connection, one.id)

    await start(idle_bot, group, friends, ban)
    for chat in (group, ana.chat):
        shown = await all_shown_to(ana, chat)
        assert [one.name for one in friends if one.name in shown] == ["Ana", "Tiago"]


async def test_a_stranger_learns_no_hidden_name(idle_bot, telegram, group, friends):
    lia = telegram.person("Lia", started=True)

    async def meet(connection):
        await people.save(connection, StoredPerson(lia.id, lia.name))
        match, now = won_by(0, (lia.id, *(one.id for one in friends[1:]))), idle_bot.now()
        await matches.add(connection, "met", closed(match, at=now), 0, None, "quick", None)
        await ledger.credit(connection, "met", closed(match, None, now))

    await start(idle_bot, group, friends, meet)
    for chat in (lia.chat, telegram.group("Work", [lia])):
        shown = await all_shown_to(lia, chat)
        assert [one.name for one in (lia, *friends) if one.name in shown] == ["Lia"]
