"""The screens of /admin, /report and /privacy."""

from storage.admin import Activity, Entry, Measure, Span
from tests.chat.screens.stage import BOT
from tgbot.chat import privacy, reports
from tgbot.chat.admin import screens
from tgbot.chat.admin.screens import Load, Propose, overview_screen
from tgbot.chat.buttons import open_bot_screen
from tgbot.features.admin import ListedTable, Profile

NOW = 1_790_000_000
TABLE = "0123456789ab"


def owners(stage):
    say, ana = stage.say, Profile(stage.ids[0], stage.name(0), table_id=TABLE)
    for span, scale in zip(Span, (0, 7, 41_000), strict=True):
        counts = (3, 0, 8, 13, 9, 21, 34, 18)
        history = [
            Activity(span.start_before(NOW, 7 - n), scale * count, scale * count // 3)
            for n, count in enumerate(counts)
        ]
        load = Load(*[scale] * len(Load._fields))
        screen = overview_screen(say, span, history, load, in_maintenance=not scale)
        yield f"admin, by {span}", screen

    everyone = [Profile(one, stage.name(seat)) for seat, one in enumerate(stage.ids)]
    gone = Profile(ana.id, ana.name, is_stored=False, is_banned=True, has_given_name=True)
    heading = say("reported-conduct", name=stage.name(1), id=str(stage.ids[1]))
    yield "admin, people", screens.people_screen(say, say("admin-found"), everyone[:4])
    yield "admin, a report", screens.person_screen(say, ana, heading)
    yield "admin, someone banned", screens.person_screen(say, gone)
    full = ListedTable(TABLE, -1001234567890, 12, [one.name for one in everyone])
    tables = [full, ListedTable(TABLE, None, 0, [ana.name])] * 4
    yield "admin, tables", screens.tables_screen(say, tables, 2, 3)
    entries = [Entry(NOW, stage.ids[1], measure, ana.id) for measure in Measure]
    yield "admin, record", screens.record_screen(say, entries, 1, 2)
    for measure in Measure:
        question = screens.question_screen(
            say, Propose(measure, str(ana.id)), screens.who(say, ana), NOW
        )
        yield f"admin, ask to {measure}", question


def privacy_and_reports(stage):
    say, names = stage.say, {f"{seat:08}": stage.name(seat) for seat in range(10)}
    yield "privacy", privacy.privacy_screen(say, None, None)
    yield "privacy, with a contact", privacy.privacy_screen(say, 90, "host@example.org")
    yield "private only", open_bot_screen(say, say("private-only"), BOT)
    yield "report whom", reports.whom_screen(say, names)
    yield "report why", reports.why_screen(say, "0" * 8, stage.name(1))
