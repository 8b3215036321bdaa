"""`make bundle`: a zip for Windows that holds Python, Survival and every library it needs."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
ZIP = ROOT / "dist" / f"survival-{VERSION}-windows.zip"
PYTHON = "3.13"

_UNUSED_PACKAGES = ("pip", "tk", "tzdata", "ca-certificates")
_USED_FILES = re.compile(r"python\.exe|(Library/bin/)?[^/]+\.dll|DLLs/.+\.pyd|Lib/.+")
# Python does without `_wmi`, whose queries crash Wine 8 and have crashed busy Windows computers.
_UNUSED_FILES = re.compile(
    r"Lib/(test|idlelib|tkinter|turtledemo|ensurepip|venv)/|DLLs/_(test|tkinter|wmi)|.*\.pyc$"
)
_UNUSED_IN_LIBRARIES = (
    *("numpy/**/tests", "twisted/**/test", "zope/**/tests", "**/*.pyi", "django/**/*.po"),
    *(f"django/contrib/{app}" for app in ("admindocs", "flatpages", "gis", "redirects")),
)
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# SQLite is in the public domain. Its package names that as its licence, and has no text.
_NEEDS_NO_TEXT = "blessing"


class Part(NamedTuple):
    name: str
    version: str
    licence: str
    # Each file by the name that it gets in the bundle.
    texts: dict[Path, Path]


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("Building the bundle needs micromamba, which fetches Python for Windows.")
    with tempfile.TemporaryDirectory(prefix="survival-bundle-") as name:
        scratch = Path(name)
        folder = scratch / "Survival"
        parts = add_python(folder / "program", scratch / "conda")
        parts += add_libraries(folder / "program" / "Lib" / "site-packages", scratch)
        add_licences(folder / "licences", parts)
        for file in (ROOT / "scripts" / "windows").iterdir():
            (folder / file.name).write_text(file.read_text("ascii"), "ascii", newline="\r\n")
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", scratch, folder.name)
    print(f"{ZIP.relative_to(ROOT)} is {ZIP.stat().st_size / 1e6:.0f} MB.")


def add_python(program: Path, conda: Path) -> list[Part]:
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(conda)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    environment = {**os.environ, "CONDA_OVERRIDE_WIN": "10"}
    subprocess.run([*create, *source, f"python={PYTHON}"], env=environment, check=True)
    parts = []
    for record in (conda / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        files = [f for f in package["files"] if _USED_FILES.fullmatch(f)]
        if package["name"] in _UNUSED_PACKAGES or not files:
            continue
        for file in (f for f in files if not _UNUSED_FILES.match(f)):
            # Beside python.exe, Windows finds a library without an activated environment.
            target = program / file.removeprefix("Library/bin/")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(conda / file, target)
        licences = Path(package["extracted_package_dir"]) / "info" / "licenses"
        texts = {f.relative_to(licences): f for f in licences.rglob("*") if f.is_file()}
        parts.append(Part(package["name"], package["version"], package["license"], texts))
    # With this file, Python ignores the registry, PYTHONPATH and any other Python on the laptop.
    (program / "python._pth").write_text("Lib\nDLLs\nLib\\site-packages\nimport site\n")
    return parts


def add_libraries(site: Path, scratch: Path) -> list[Part]:
    uv = [sys.executable, "-m", "uv", "--quiet", "--no-python-downloads"]
    python = ["--python", sys.executable]
    subprocess.run([*uv, "build", *python, "--wheel", "--out-dir", scratch, ROOT], check=True)
    install = [*uv, "pip", "install", *python, "--target", str(site), "--link-mode", "copy"]
    install += ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON]
    install += ["--only-binary", ":all:", "--constraints", "constraints.txt"]
    subprocess.run([*install, *scratch.glob("*.whl")], cwd=ROOT, check=True)
    # These name paths on the machine that built the bundle.
    shutil.rmtree(site / "bin", ignore_errors=True)
    for file in [*site.glob("*.dist-info/direct_url.json"), *site.glob("*.dist-info/uv_*.json")]:
        file.unlink()
    remove_unused(site)
    parts = []
    for library in distributions(path=[str(site)]):
        if library.name == "survival":
            continue
        about = library.metadata
        named = about.get_all("License-Expression") or [
            each.rpartition(" :: ")[2]
            for each in about.get_all("Classifier", [])
            if each.startswith("License")
        ]
        own = [f for f in library.files or [] if f.parts[0].endswith(".dist-info")]
        texts = {
            Path(*(part for part in file.parts[1:] if part != "licenses")): site / file
            for file in own
            if _LICENCE_FILE.search(str(file))
        }
        parts.append(Part(library.name, library.version, ", ".join(named) or "see its text", texts))
    return parts


def remove_unused(site: Path) -> None:
    """Windows takes long to extract many small files."""
    for pattern in _UNUSED_IN_LIBRARIES:
        for path in list(site.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)


def add_licences(folder: Path, parts: list[Part]) -> None:
    if bare := [part.name for part in parts if not part.texts and part.licence != _NEEDS_NO_TEXT]:
        sys.exit(f"No licence was found for {', '.join(bare)}, so the bundle was not built.")
    for part in parts:
        for name, text in part.texts.items():
            (target := folder / part.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, target)
    lines = sorted((f"{p.name} {p.version}: {p.licence}\n" for p in parts), key=str.lower)
    (folder / "Contents.txt").write_text("".join(lines), "utf-8", newline="\r\n")


if __name__ == "__main__":
    main()
