import os
import sys
import webbrowser
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.db import connection

from survival.accounts import invitations
from survival.rooms.live import heartbeat
from survival.serving import desktop, port, supervisor, worker
from survival.serving.claim import AlreadyRunning, Claim
from survival.system import preflight
from survival.system.terminal import TerminalCommand
from survival.web import network

MOST_WORKERS = 64
EVERYWHERE = ("0.0.0.0", "::")


class Command(TerminalCommand):
    help = "Serve workshops. Creates or upgrades the database first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="default: every network")
        parser.add_argument("--port", type=int, help=f"default: {port.USUAL}. 0 picks a free one")
        parser.add_argument("--workers", type=int, default=1, help="several need REDIS_URL")
        parser.add_argument(
            "--open", action="store_true", help="find a free port, and open the browser"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        _check_workers(options["workers"])
        try:
            self.serve(options["host"], options["port"], options["workers"], options["open"])
        except AlreadyRunning as running:
            if not (options["open"] and running.addresses):
                raise
            own = settings.PUBLIC_URL or running.addresses[0]
            self.stdout.write(f"Survival is already running, at {own}/rooms/")
            webbrowser.open(own + (invitations.first_facilitator_path() or "/rooms/"))

    def serve(self, host: str, chosen: int | None, workers: int, on_desktop: bool) -> None:
        os.environ[network.LISTENING_ON] = host
        port.allow_many_sockets()
        # Before the port, so that a second server hears of the first and not of a taken port.
        with Claim() as claim:
            if chosen is None and on_desktop:
                listener = port.listen_on_any(host)
            else:
                listener = port.listen(host, port.USUAL if chosen is None else chosen)
            number = listener.getsockname()[1]
            claim.publish(_direct_address(host, number))
            if settings.REDIS_URL:
                preflight.reach_redis()
            preflight.require_room()
            preflight.prepare_database()
            heartbeat.recover(alone=not settings.REDIS_URL)
            self.greet(host, number, on_desktop)
            connection.close()
            if workers == 1:
                worker.serve(listener)
            else:
                supervisor.supervise(listener, workers)

    def greet(self, host: str, number: int, on_desktop: bool) -> None:
        everywhere = host in EVERYWHERE
        own = settings.PUBLIC_URL or _direct_address(host, number)
        lan = network.lan_address() if everywhere else None
        lines = [
            f"Survival is running. Listening on {host} port {number}. Press Ctrl+C to stop it.",
            f"  Facilitators:  {own}/rooms/",
        ]
        if lan and not settings.PUBLIC_URL:
            lines.append(f"  Phones:        http://{lan}:{number}/")
        elif settings.PUBLIC_URL or not network.is_local(host):
            lines.append(f"  Phones:        {own}/")
        elif everywhere:
            lines.append("  Phones cannot connect yet: this computer is not on a network.")
        else:
            lines.append("  Phones cannot connect: --host keeps the server to this computer.")
        if path := invitations.first_facilitator_path():
            lines += ["", "Create the first facilitator with this one-time link:", f"  {own}{path}"]
        if on_desktop:
            lines += ["", *desktop.advice(number)]
            desktop.open_browser(own + (path or "/rooms/"))
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _direct_address(host: str, number: int) -> str:
    here = "localhost" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
    return f"http://{here}:{number}"


def _check_workers(workers: int) -> None:
    if not 1 <= workers <= MOST_WORKERS:
        raise ValueError(f"--workers is a number from 1 to {MOST_WORKERS}, not {workers}.")
    if workers > 1 and sys.platform == "win32":
        raise ValueError("Several workers cannot share a port on Windows. Use --workers 1.")
    if workers > 1 and not settings.REDIS_URL:
        raise ValueError(
            "Several workers need Redis to tell each other about trades. "
            "Set REDIS_URL, or use --workers 1."
        )
