"""A PostgreSQL URL, written for whichever driver, as arguments for asyncpg.

asyncpg reads `sslmode` and its kin by itself, and sends the server every parameter that it does
not know, as a setting. So `options` and `application_name` work, and a misspelling is refused.
"""

import os
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from storage.errors import Unusable

_LIBPQ_TUNING = (
    *("connect_timeout", "keepalives", "keepalives_count", "keepalives_idle"),
    *("keepalives_interval", "tcp_user_timeout", "load_balance_hosts", "sslcompression"),
    *("sslsni", "client_encoding", "fallback_application_name", "channel_binding", "gssencmode"),
)
_PRISMA_TUNING = (
    *("pgbouncer", "connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size"),
    *("max_connection_lifetime", "max_idle_connection_lifetime"),
)
_OTHER_TUNING = (
    *("pool", "pool_max_conns", "pool_min_conns", "reconnect", "encoding", "charset"),
    *("serverVersion", "prepareThreshold", "prepared_statement_cache_size", "uselibpqcompat"),
    *("supa", "workaround"),
)
_IGNORED = {*_LIBPQ_TUNING, *_PRISMA_TUNING, *_OTHER_TUNING}

# Each would make the connection safer, so none may be dropped in silence.
_REMEDIES = {
    "sslidentity": "give the client's certificate as sslcert and sslkey",
    "require_auth": "remove it, and use sslmode=verify-full",
    "requirepeer": "remove it",
    "hostaddr": "write the address as the host",
}

_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_SSL_SYNONYMS = {
    **dict.fromkeys(("true", "1", "no-verify", "accept_invalid_certs"), "require"),
    **dict.fromkeys(("false", "0"), "disable"),
    "strict": "verify-full",
}


def connect_arguments(url: str) -> dict[str, Any]:
    """Raises Unusable, in words that quote nothing of the URL."""
    address, _, query = url.partition("://")[2].partition("?")
    given = dict(parse_qsl(query))
    _refuse_the_impossible(given)
    options = {name: value for name, value in given.items() if name not in _IGNORED}
    _rename_schema(options)
    _rename_ssl_mode(options, needs_tls=given.get("channel_binding") == "require")
    tls = {"ssl": _system_trust(options)} if _trusts_the_system(options) else {}
    return {"dsn": f"postgresql://{address}?{urlencode(options)}", **tls}


def _refuse_the_impossible(given: dict[str, str]) -> None:
    for name, remedy in _REMEDIES.items():
        if name in given:
            raise Unusable(f"its {name} cannot be honoured: {remedy}")
    if given.get("gssencmode") == "require":
        raise Unusable("its gssencmode cannot be honoured: use sslmode=require instead")
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if given.get(name, "system") != "system" and not os.access(given[name], os.R_OK):
            raise Unusable(f"the file that its {name} names cannot be read")


def _rename_schema(options: dict[str, str]) -> None:
    for name in ("schema", "currentSchema"):
        # The default goes unsaid, because poolers refuse a search path.
        if (schema := options.pop(name, "public")) != "public":
            options["search_path"] = '"' + schema.replace('"', '""') + '"'


def _rename_ssl_mode(options: dict[str, str], *, needs_tls: bool) -> None:
    modes = [options.pop(name) for name in ("ssl", "sslmode", "sslaccept") if name in options]
    modes = [_SSL_SYNONYMS.get(mode, mode) for mode in modes] + (["require"] if needs_tls else [])
    if not set(modes) <= set(_SSL_MODES):
        raise Unusable(f"its sslmode must be one of {', '.join(_SSL_MODES)}")
    if modes:
        options["sslmode"] = max(modes, key=_SSL_MODES.index)


def _trusts_the_system(options: dict[str, str]) -> bool:
    if roots := options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")):
        return roots == "system"
    own_roots = os.path.expanduser("~/.postgresql/root.crt")  # noqa: PTH111 - there may be no home
    return options.get("sslmode") == "verify-full" and not Path(own_roots).exists()


def _system_trust(options: dict[str, str]) -> ssl.SSLContext:
    """It checks the host's name too, as libpq does: anyone can get a public certificate."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if "sslcert" in options:
        try:
            context.load_cert_chain(
                options["sslcert"], options.get("sslkey"), options.get("sslpassword", "")
            )
        except OSError:
            raise Unusable("its sslcert and sslkey are not a certificate and its key") from None
    return context
