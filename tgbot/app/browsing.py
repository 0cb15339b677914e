"""The requests that are answered with a listing."""

from dataclasses import dataclass

from storage.history import Mark
from storage.progress.wardrobe import Purchase
from tgbot.app import listings, requests
from tgbot.app.frames import Listing
from tgbot.app.viewer import Viewer
from tgbot.features import rules_words
from tgbot.features.progress import Progress
from tgbot.features.reports import Reports
from tgbot.features.seating import Seating
from tgbot.tables.commands.options import options_at
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.preferences import Preferences
from tgbot.tables.runtime import Runtime


@dataclass(eq=False)
class Browsing:
    _people: People
    _preferences: Preferences
    _progress: Progress
    _reports: Reports
    _seating: Seating
    _runtime: Runtime

    async def answer(self, viewer: Viewer, request: requests.Browse) -> Listing:
        person, say = viewer.person, viewer.say
        match request:
            case requests.Ranking():
                return await self._ranking(viewer, request)
            case requests.History():
                beyond = Mark(request.at, request.id) if request.id else None
                page = await self._progress.history(person.id, beyond, older=request.older)
                names = await self._progress.names_on(page, say)
                return listings.history(say, page, names, person.id)
            case requests.Shop():
                return await self._shop(viewer, request)
            case requests.Report():
                await self._reports.check(person)
                others = await self._reports.players_with(person, request.match)
                return listings.report_whom(say, others, is_read=self._reports.are_read)
            case requests.Accuse():
                return await self._accuse(viewer, request)
            case requests.SetUp():
                return await self._set_up(viewer, request)
            case requests.Read(type="challenges"):
                goals = await self._progress.goals(person.id)
                return listings.challenges(say, goals, self._runtime.calendar())
            case _:
                return listings.rules(say, await self._rules_in_force(viewer))

    async def _ranking(self, viewer: Viewer, request: requests.Ranking) -> Listing:
        if request.hidden is not None:
            await viewer.store()
            await self._people.set_hidden(viewer.person, hidden=request.hidden)
        page = await self._progress.ranking(request.board, None, viewer.person.id, request.page)
        names = await self._progress.board_names(None, page.people, viewer.say)
        return listings.ranking(viewer.say, request.board, page, names)

    async def _shop(self, viewer: Viewer, request: requests.Shop) -> Listing:
        person, say = viewer.person, viewer.say
        if request.type != "shop":
            await viewer.store()
        match request.type:
            case "buy":
                outcome = await self._progress.buy(person, request.item)
                if outcome is not Purchase.BOUGHT:
                    raise Declined(f"purchase-{outcome.value}")
                viewer.toast(say.plain("purchase-bought"))
            case "wear":
                await self._progress.wear(person, request.item, on=True)
            case "plain":
                await self._progress.take_off_badge_and_title(person)
        name = person.titled_name(say) if person.is_stored else viewer.name
        return listings.shop(say, name, await self._progress.shop(person.id))

    async def _accuse(self, viewer: Viewer, request: requests.Accuse) -> Listing:
        suspect = self._reports.suspect(viewer.person, request.ticket)
        if request.complaint is None:
            return listings.report_why(viewer.say, request.ticket, suspect.name)
        await self._reports.file(viewer.person, suspect, request.complaint)
        return listings.report_sent(viewer.say, self._reports.receipt)

    async def _set_up(self, viewer: Viewer, request: requests.SetUp) -> Listing:
        person, table = viewer.person.id, viewer.on_screen
        if request.option:
            await self._seating.set_option(person, table, request.option, request.value)
        else:
            await self._seating.check_may_set_up(person, table.state)
        return listings.set_up(viewer.say, table.state.options, options_at(table.state))

    async def _rules_in_force(self, viewer: Viewer) -> rules_words.InForce:
        timing = self._runtime.timing
        if viewer.table:
            return rules_words.at_table(viewer.table.state, timing)
        options = await self._preferences.options(viewer.person.id)
        return rules_words.at_next_table(options, timing, is_alone=True)
