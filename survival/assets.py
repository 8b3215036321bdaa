"""Static files, published under a digest of them all.

Modules import each other by relative path, so a page only ever loads one version's modules, and
each file can be cached for ever. The copies live in the data folder, never beside the code.
"""

import gzip
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

KEPT_VERSIONS = 3


def version(resources: Path) -> str:
    digest = hashlib.sha256()
    for file in [*_files(resources / "static"), *_files(resources / "locale")]:
        digest.update(file.relative_to(resources).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def publish(source: Path, target: Path, catalogues: Mapping[str, Mapping[str, str]]) -> None:
    """Fill `target` whole or not at all, since several workers may start at once."""
    if target.is_dir():
        os.utime(target)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=target.parent.parent))
    contents = {file.relative_to(source): file.read_bytes() for file in _files(source)}
    for name, catalogue in catalogues.items():
        script = f"globalThis.catalogue={json.dumps(catalogue, ensure_ascii=False)};"
        contents[Path("catalogues", f"{name}.js")] = script.encode()
    for path, content in contents.items():
        (draft / path).parent.mkdir(parents=True, exist_ok=True)
        (draft / path).write_bytes(content)
        (draft / f"{path}.gz").write_bytes(gzip.compress(content))
    try:
        draft.rename(target)
    except OSError:
        shutil.rmtree(draft)
    # Pages that were opened before an upgrade may still ask for their own version.
    for old in sorted(target.parent.iterdir(), key=os.path.getmtime)[:-KEPT_VERSIONS]:
        shutil.rmtree(old, ignore_errors=True)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
