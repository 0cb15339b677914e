import pytest
from sqlalchemy import text

from storage.database import Database
from storage.engines import create_engine
from storage.errors import Unusable

pytestmark = pytest.mark.unmigrated


async def setting(url, name):
    engine = create_engine(url)
    async with engine.connect() as connection:
        value = await connection.scalar(text(f"SHOW {name}"))
    await engine.dispose()
    return value


async def test_what_tunes_other_drivers_is_ignored(postgres_url):
    for query in (
        "keepalives=1&keepalives_idle=30&keepalives_interval=10&keepalives_count=5",
        "connect_timeout=10&gssencmode=disable&channel_binding=prefer&target_session_attrs=any",
        "schema=public&pgbouncer=true&connection_limit=1&pool_timeout=0",
        "sslmode=disable&supa=base-pooler.x",
        "serverVersion=15&charset=utf8",
    ):
        url = f"{postgres_url}?{query}".replace("postgres://", "postgresql+psycopg2://")
        assert await setting(url, "search_path") == '"$user", public'


async def test_settings_for_the_server_reach_it(postgres_url):
    url = f"{postgres_url}?options=-c%20work_mem%3D5MB&application_name=cards"
    assert await setting(url, "work_mem") == "5MB"
    assert await setting(url, "application_name") == "cards"


async def test_the_tables_go_in_the_schema_that_is_named(postgres, postgres_url):
    postgres.execute(postgres_url, 'CREATE SCHEMA "Cards"')
    database = Database(f"{postgres_url}?schema=Cards")
    assert await database.try_to_lead()
    await database.close()
    assert "(1 row)" in postgres.execute(postgres_url, 'TABLE "Cards".leader')


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=sometimes",
        "sslidentity=client.p12",
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "sslrootcert=missing.crt",
    ],
)
def test_what_cannot_be_honoured_is_named(query):
    with pytest.raises(Unusable, match=query.partition("=")[0]) as refusal:
        Database(f"postgres://ana:secret_part@127.0.0.1/cards?{query}")
    assert "secret_part" not in str(refusal.value)
