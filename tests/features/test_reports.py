"""What one person can report and leave behind, and what /export and /forget do with it."""

import pytest
from sqlalchemy import select

from core.progress.periods import HOUR
from storage import personal_data, reports, schema
from storage.admin import Measure
from storage.reports import Complaint
from tests.support.games import Games
from tgbot.features.reports import MOST_OPEN, Reports, Suspect
from tgbot.tables.declined import Declined

OWNER, ANA, RUI, EVA = 99, 1, 2, 3


class Desk(Games):
    def __init__(self, database):
        self.now = 1_790_000_000
        super().__init__(database, calendar=lambda: self.now)
        self.reports = Reports(frozenset({OWNER}), database, self.tables, self.runtime)

    async def file(self, reporter, reported):
        await self.people.meet(reported, "Someone", "en", in_private=True)
        person = await self.people.meet(reporter, "Someone", "en", in_private=True)
        self.now += 1
        return await self.reports.file(person, Suspect(reported, "", "match"), Complaint.NAME)

    async def forget(self, person_id):
        await self.privacy.erase(await self.people.get(person_id))

    async def stored(self):
        columns = schema.reports.c["reporter_id", "reported_id", "is_open"]
        async with self.database.read() as connection:
            return list(await connection.execute(select(*columns).order_by("at")))


@pytest.fixture
async def desk(database):
    yield (desk := Desk(database))
    await desk.close()


async def test_only_so_many_stay_open_and_one_about_each_person(desk):
    for reported in range(10, 10 + MOST_OPEN):
        last = await desk.file(ANA, reported)
        desk.now += HOUR
    with pytest.raises(Declined, match="report-too-many-open"):
        await desk.file(ANA, RUI)
    with pytest.raises(Declined, match="report-repeated"):
        await desk.file(ANA, last.reported_id)
    await desk.admin.take(OWNER, Measure.DISMISS_REPORT, last.id)
    await desk.file(ANA, last.reported_id)
    assert len(await desk.stored()) == MOST_OPEN


async def test_forgetting_gives_a_reporter_no_new_hour_and_leaves_only_so_many(desk, monkeypatch):
    monkeypatch.setattr(reports, "MOST_UNSIGNED", 2)
    for reported in (10, 11, 12):
        await desk.file(ANA, reported)
        await desk.forget(ANA)
    assert await desk.stored() == [(None, 10, True), (None, 11, True)]
    with pytest.raises(Declined, match=r"report-too-many$"):
        await desk.file(ANA, RUI)


async def test_a_report_goes_once_it_is_closed_and_either_person_is_forgotten(desk):
    dismissed = await desk.file(ANA, RUI)
    await desk.file(EVA, RUI)
    await desk.file(ANA, EVA)
    await desk.admin.take(OWNER, Measure.DISMISS_REPORT, dismissed.id)
    assert await desk.stored() == [(ANA, RUI, False), (EVA, RUI, True), (ANA, EVA, True)]
    await desk.forget(RUI)
    assert await desk.stored() == [(EVA, RUI, True), (ANA, EVA, True)]
    await desk.admin.take(OWNER, Measure.BAN, str(RUI))
    await desk.forget(ANA)
    assert await desk.stored() == [(None, EVA, True)]
    await desk.admin.take(OWNER, Measure.REPLACE_NAME, str(EVA))
    assert await desk.stored() == []


async def test_an_export_tells_the_reported_person_nothing_that_leads_to_the_reporter(desk):
    report = await desk.file(ANA, RUI)
    async with desk.database.read() as connection:
        sent, about = [
            (await personal_data.export(connection, one))["reports"] for one in (ANA, RUI)
        ]
    shared = {"complaint": "name", "is_open": True}
    assert sent == [shared | {"sent_by_you": True, "at": report.at, "match_id": "match"}]
    assert about == [shared | {"sent_by_you": False, "at": None, "match_id": None}]


async def test_someone_erased_since_they_were_asked_sends_no_report(desk):
    reporter = await desk.people.meet(ANA, "Ana", "en", in_private=True)
    await desk.forget(ANA)
    with pytest.raises(Declined, match="report-too-old"):
        await desk.reports.file(reporter, Suspect(RUI, "", None), Complaint.NAME)
    assert not await desk.stored()
