"""The manual's script for mending the totals, run as it is written."""

import re
import subprocess
import sys
from pathlib import Path

from sqlalchemy import delete

from storage import people
from storage.database import Database
from storage.people import StoredPerson
from storage.progress import ledger
from storage.schema import careers
from tests.core.progress.matches import FOUR, NOON, closed, won_by
from tests.storage.progress.contents import contents

DOCS = Path(__file__).parents[3] / "docs"


def documented_script():
    pages = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    scripts = re.findall(r"(?s)```python\n(.*?)```", pages)
    (script,) = (one for one in scripts if "rebuild_all" in one)
    return script


def run_in(folder):
    subprocess.run([sys.executable, "-c", documented_script()], cwd=folder, check=True)


async def test_the_script_restores_lost_totals(sqlite_url):
    database = Database(sqlite_url)
    assert await database.try_to_lead()
    async with database.write() as connection:
        for person in FOUR:
            await people.save(connection, StoredPerson(person))
        await ledger.credit(connection, "match", closed(won_by(0), None, NOON))
        stored = await contents(connection)
        await connection.execute(delete(careers))
    await database.close()

    run_in(database.file.parent)

    async with database.read() as connection:
        assert await contents(connection) == stored
    await database.close()
