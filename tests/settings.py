"""The real settings, on throw-away data. TEST_DATABASE_URL points the tests at PostgreSQL."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="survival-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith(("SURVIVAL_", "REDIS_URL"))]:
    del os.environ[_name]
os.environ["SURVIVAL_DATA_DIR"] = _folder
# As numpy is imported its threads spin, for a tenth of a second in every process.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")

from survival.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
