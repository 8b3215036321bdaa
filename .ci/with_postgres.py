"""Run a command with TEST_DATABASE_URL set to a PostgreSQL that lasts as long as it does."""

import os
import subprocess
import sys

from survival.rehearsal.bench import services

with services.postgres(services.find("initdb") or sys.exit("Install PostgreSQL.")) as postgres:
    status = subprocess.call(sys.argv[1:], env={**os.environ, "TEST_DATABASE_URL": postgres.url})
sys.exit(status)
