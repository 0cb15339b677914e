"""Hosts' URLs reach their database, and one that cannot be used says so."""

import shutil

import pytest
from sqlalchemy import text
from yarl import URL

from storage.errors import Unavailable, Unusable
from tests.support.postgres import Postgres
from tests.support.watching import eventually

pytestmark = pytest.mark.unmigrated


async def test_a_file_that_is_no_database_is_left_alone(opened, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk.\n" * 100)
    with pytest.raises(Unavailable, match="not a database"):
        await opened(f"sqlite:///{notes}").try_to_lead()
    assert notes.read_text() == "Buy milk.\n" * 100


async def test_a_role_that_may_not_create_tables_is_told_so(opened, postgres, postgres_url):
    role = URL(postgres_url).name
    postgres.execute(
        postgres_url, f"CREATE ROLE {role} LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC"
    )
    with pytest.raises(Unusable, match=r"permission denied|no schema"):
        await opened(URL(postgres_url).with_user(role)).try_to_lead()


@pytest.mark.parametrize(
    "mangle",
    [
        lambda url: url + "_missing",
        lambda url: url + "?sslmode=require",
        lambda url: url + "?sslmode=sometimes",
        lambda url: url + "?colour=red",
        lambda url: url.replace("postgres@", "nobody:secret_part@"),
    ],
    ids=["database", "no TLS", "sslmode", "option", "role"],
)
async def test_a_wrong_url_fails_without_showing_the_password(opened, postgres_url, mangle):
    with pytest.raises((Unavailable, Unusable)) as failure:
        await opened(mangle(postgres_url)).try_to_lead()
    assert "secret_part" not in str(failure.value)


@pytest.fixture
def postgres_with_tls(postgres):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    with Postgres(tls=True) as server:
        yield server


async def test_urls_as_hosts_write_them_reach_a_server_over_tls(
    opened, postgres_with_tls, monkeypatch
):
    address = postgres_with_tls.new_database().removeprefix("postgres://")
    certificate = postgres_with_tls.folder / "data" / "server.crt"
    with pytest.raises((Unavailable, Unusable), match="certificate verify failed"):
        await opened(f"postgres://{address}?sslrootcert=system").try_to_lead()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    for url in (
        f"postgres://{address}?sslmode=require",
        f"postgresql://{address}?sslmode=require&channel_binding=require",
        f"postgresql+asyncpg://{address}?sslmode=verify-full&sslrootcert={certificate}",
        f"postgresql://{address}?sslmode=verify-full&sslrootcert=system",
        f"postgresql://{address}?sslmode=verify-full",
        f"postgresql://{address}?sslaccept=strict",
        f"postgresql://{address}?sslmode=no-verify",
        f"jdbc:postgresql://{address}?ssl=true",
    ):
        database = opened(url)
        await eventually(database.try_to_lead)
        async with database.write() as connection:
            ours = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
            assert await connection.scalar(ours)
        await database.close()
