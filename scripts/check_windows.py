"""`make check-windows`: unzip the bundle under Wine, start it, play on it, and upgrade it."""

import asyncio
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from scripts.bundle import ZIP
from scripts.wine import Wine
from survival.rehearsal.client import Json, Refused, Screen, Site
from survival.rehearsal.private import PrivateServer
from survival.serving import port

ACCESS_VIOLATION = -1073741819
LONGEST_WAIT = 300


def main() -> None:
    port.allow_many_sockets()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="survival-wine-")))
        wine = Wine(folder)
        (folder / "console").touch()
        stack.callback(wine.switch_off)
        wine.set_up()
        with suppress(OSError):  # If it is taken already, that serves as well.
            stack.enter_context(socket.create_server(("127.0.0.1", port.USUAL)))
        try:
            check(wine, folder)
        except Exception as error:
            error.add_note(f"The bundle's console shows:\n{read(folder / 'console')}")
            raise


def check(wine: Wine, folder: Path) -> None:
    log, first = folder / "console", wine.drive / "Zoë’s workshops"
    opened = double_click(wine, first, log)
    confirm("/welcome/" in opened, "The browser opens on the first-account page.")
    confirm(urlsplit(opened).port != port.USUAL, "It passes over a port that is taken.")
    wait_for(lambda: "firewall" in read(log), log)
    create_account(opened)
    token = wine.run(first / "Survival/program/python.exe", "-m", "survival", "token", "ada")
    site = Site(opened.partition("/welcome/")[0], token.split()[-1])

    codes = []
    for game in ("bank", "knockmdown"):
        where = ("--url", site.url, f"--token={site.token}")
        said = PrivateServer(folder / "bots").run(
            "rehearse", "--game", game, "--players=12", *where
        )
        print(f"Bots play {game}. {said.splitlines()[-1]}")
        codes.append(re.findall(r"Room (\w+):", said)[-1])
    archives = [site.archive(code) for code in codes]
    confirm(all(b"round.ended" in each for each in archives), "Both rounds are played to the end.")
    asyncio.run(fill_a_room(site, log))
    confirm("Traceback" not in read(log), "The console shows no traceback.", read(log))

    wine.switch_off()
    shutil.rmtree(first)
    opened = double_click(wine, wine.drive / "Upgraded", log)
    confirm(opened.endswith("/rooms/"), "A new copy in another folder knows the account.")
    site.url = opened.removesuffix("/rooms/")
    confirm([site.archive(code) for code in codes] == archives, "It has both rooms, unchanged.")

    wine.switch_off()
    use_a_share(wine, wine.drive / "Upgraded" / "Survival" / "program" / "python.exe")
    crash(wine, wine.drive / "Upgraded", log)


def use_a_share(wine: Wine, python: Path) -> None:
    (wine.drive.parent / "dosdevices" / "unc" / "nas" / "share").mkdir(parents=True)
    for command in ("backup", "backup", "restore"):
        said = wine.run(python, "-m", "survival", command, r"\\nas\share\monday.sqlite3")
    confirm("Restored" in said, "A backup goes to a share, and comes back from it.", said)


def crash(wine: Wine, folder: Path, log: Path) -> None:
    (program,) = folder.rglob("survival/__main__.py")
    program.write_text(f"import os; os._exit({ACCESS_VIOLATION})")
    wine.start("cmd", "/c", "call", starter_in(folder), log=log)
    wait_for(lambda: "any key" in read(log), log)
    print("After a crash the window waits for a key.")


def starter_in(folder: Path) -> str:
    return f"C:\\{folder.name}\\Survival\\Start Survival.cmd"


def double_click(wine: Wine, folder: Path, log: Path) -> str:
    """The address that the browser is opened on."""
    shutil.unpack_archive(ZIP, folder)
    window = wine.start("cmd", "/c", "call", starter_in(folder), "--host", "127.0.0.1", log=log)
    wait_for(wine.opened_address, log, window)
    return wine.opened_address()


def create_account(url: str) -> None:
    browser = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
    with browser.open(url, timeout=LONGEST_WAIT) as page:
        [token, *_] = re.findall(r'csrfmiddlewaretoken" value="(\w+)', page.read().decode())
    password = secrets.token_hex()
    form = {"username": "ada", "password1": password, "password2": password}
    body = urlencode({**form, "csrfmiddlewaretoken": token}).encode()
    with browser.open(url, body, LONGEST_WAIT) as page:
        confirm(page.url.endswith("/rooms/"), "The account is created.")


async def fill_a_room(site: Site, log: Path) -> None:
    """Python for Windows has its limit of 512 sockets under Wine too."""
    leader, phones, refusal = await site.lead(code := site.new_room()), list[Screen](), ""
    with ExitStack() as kept_alive:
        try:
            while len(phones) < 512:
                address = ("127.0.0.1", urlsplit(site.url).port)
                kept_alive.enter_context(socket.create_connection(address))
                phones.append(await site.join(code, f"Player {len(phones)}"))
        except Refused as refused:
            refusal = str(refused)
    confirm(len(phones) >= 400, f"{len(phones)} phones are seated.", refusal)
    confirm("any more phones" in refusal, "The next is told why it is not.", refusal)
    start: Json = {"game": "knockmdown", "seconds": None, "setup": {}, "confirmed": True}
    await leader.ask("round.start", start)
    for phone in phones:
        await phone.until(lambda view: view["room"]["round"])
    await asyncio.to_thread(wait_for, lambda: "awake" in read(log), log)
    confirm("is kept awake" in read(log), "A round reaches them all, and sleep is held off.")
    await asyncio.gather(*(screen.close() for screen in (leader, *phones)))


def wait_for(
    holds: Callable[[], object], log: Path, window: subprocess.Popen[bytes] | None = None
) -> None:
    give_up = time.monotonic() + LONGEST_WAIT
    while not holds():
        if time.monotonic() > give_up or (window and window.poll() is not None):
            sys.exit(f"The bundle did not get that far. Its console shows:\n{read(log)}")
        time.sleep(0.2)


def read(log: Path) -> str:
    return log.read_text(errors="replace")


def confirm(holds: bool, claim: str, evidence: str = "") -> None:
    if not holds:
        sys.exit(f"Not true of the bundle: {claim}\n{evidence}")
    print(claim, flush=True)


if __name__ == "__main__":
    main()
