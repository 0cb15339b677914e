"""A real PostgreSQL server of our own, in a temporary folder."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

CLIENTS = ("createdb", "dropdb", "pg_dump", "psql")


def find_programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return found and Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, *, tls=False):
        self._tls = tls
        self.programs = find_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="maumau-postgres-"))
        self.port = free_port()
        self._address = ("-h", "127.0.0.1", "-p", str(self.port), "-U", "postgres")
        # The server refuses to run as root.
        self.user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self):
        self.run("initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        if self._tls:
            self._make_certificate()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -F -c ssl={self._tls}"
        self.run("pg_ctl", "-D", "data", "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self.run("pg_ctl", "-D", "data", "-m", "fast", "-w", "stop")

    def new_database(self, like="template1"):
        """The URL of an empty database, or of a copy of that one, written as hosts write it."""
        name = f"maumau_{secrets.token_hex(4)}"
        self.run("createdb", *self._address, "-T", like, "--strategy=file_copy", name)
        return f"postgres://postgres@127.0.0.1:{self.port}/{name}"

    def drop_database(self, url):
        self.run("dropdb", *self._address, "--force", url.rpartition("/")[2])

    def execute(self, url, sql):
        return self.run("psql", "-X", "-v", "ON_ERROR_STOP=1", "-c", sql, url)

    def _make_certificate(self):
        self.run(
            shutil.which("openssl"),
            *("req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
            *("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "data/server.key", "-out", "data/server.crt"),
        )
        (self.folder / "data" / "server.key").chmod(0o600)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        # Changing the user takes a full fork of this large process, which clients can do without.
        user = None if program in CLIENTS else self.user
        done = subprocess.run(
            command, cwd=self.folder, user=user, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
