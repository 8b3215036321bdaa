"""Run a command with TEST_DATABASE_URL set to a PostgreSQL that lasts as long as it does."""

import os
import subprocess
import sys

import psycopg

from survival.rehearsal.bench import services

with services.postgres(services.find("initdb") or sys.exit("Install PostgreSQL.")) as postgres:
    # Nothing that runs here outlives a power cut, so nothing need wait for the disk.
    with psycopg.connect(postgres.url, autocommit=True) as connection:
        connection.execute("ALTER SYSTEM SET fsync = off")
        connection.execute("SELECT pg_reload_conf()")
    status = subprocess.call(sys.argv[1:], env={**os.environ, "TEST_DATABASE_URL": postgres.url})
sys.exit(status)
