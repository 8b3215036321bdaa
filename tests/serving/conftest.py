import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from survival.rehearsal.private import PrivateServer

ARCHIVE = Path(__file__).parents[1] / "fixtures" / "bank-v1.jsonl"


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """A data folder with one room, made by `import_room`. Tests work on copies of it."""
    folder = tmp_path_factory.mktemp("installed")
    code = PrivateServer(folder).run("import_room", str(ARCHIVE)).split()[-1]
    return SimpleNamespace(
        code=code, copy_to=lambda target: shutil.copytree(folder, target, dirs_exist_ok=True)
    )
