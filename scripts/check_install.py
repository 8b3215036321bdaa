"""`make check-install`: install in a clean environment outside the checkout, and use it."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from scripts import help_links

ROOT = Path(__file__).parent.parent
GAMES = ("bank", "knockmdown")
FIND_TEMPLATE = "from django.template import loader; loader.get_template('{}/prepare.html')"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install git+file://… and not a wheel")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install for")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="survival-install-") as scratch:
        folder = Path(scratch)
        programs = install(folder, options.python, f"git+{ROOT.as_uri()}" if options.git else None)
        installed = files_in(programs.parent)
        os.chdir(folder)
        os.environ["SURVIVAL_DATA_DIR"] = str(folder / "data")
        for game in GAMES:
            run(programs / "survival", "rehearse", "--game", game, "--players", "6")
        browse(programs / "survival")
        require(files_in(programs.parent) == installed, "something was written beside the code")
        os.chdir(ROOT)
    print("The installed copy plays both games and serves its pages, scripts, languages and help.")


def install(folder: Path, python: str, source: str | None) -> Path:
    if source is None:
        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
        source = str(next(folder.glob("*.whl")))
    run(python, "-m", "venv", folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "python", "-m", "pip", "install", "-c", ROOT / "constraints.txt", source)
    return programs


def browse(survival: Path) -> None:
    command = [str(survival), "serve", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            greeting = server.stdout.readline()
            url = "http://127.0.0.1:" + "".join(re.findall(r"port (\d+)", greeting))
            page = fetch(f"{url}/")
            require("Raum" in page, "the first page is not in German")
            static = url + re.findall(r"/static/\w+/", page)[0]
            require("Regel 1" in fetch(f"{static}catalogues/de-phone.js"), "scripts have no German")
            for game in GAMES:
                require("export" in fetch(f"{static}{game}/phone.js"), f"{game} has no script")
                run(survival, "shell", "--command", FIND_TEMPLATE.format(game))
            read_the_help(url)
        finally:
            server.terminate()


def read_the_help(url: str) -> None:
    links = help_links.in_the_product()
    broken = help_links.broken(links, lambda path: fetch_if_there(url + path))
    require(not broken, f"these links into the help lead nowhere: {broken}")
    require("#a-dead-end" in fetch(f"{url}/help/?q=dead+ends"), "the help cannot be searched")
    print(f"All {len(links)} places in the help that the product links to are there.")


def fetch_if_there(url: str) -> str | None:
    try:
        return fetch(url)
    except urllib.error.HTTPError:
        return None


def fetch(url: str) -> str:
    request = urllib.request.Request(url, headers={"Accept-Language": "de"})
    with urllib.request.urlopen(request, timeout=30) as response:
        return str(response.read().decode(errors="replace"))


def files_in(folder: Path) -> set[Path]:
    return {path for path in folder.rglob("*") if "__pycache__" not in path.parts}


def run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    require(done.returncode == 0, f"{command} failed:\n{done.stdout}{done.stderr}")


def require(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The installed copy is broken: {otherwise}")


if __name__ == "__main__":
    main()
