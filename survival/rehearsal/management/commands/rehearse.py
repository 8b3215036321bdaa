import asyncio
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any, get_args

from rich.progress import BarColumn, Progress, TextColumn

from survival import environment
from survival.rehearsal.client import Json, Site
from survival.rehearsal.private import private_server
from survival.rehearsal.rehearse import rehearse
from survival.rooms import limits
from survival.rooms.commands import StartRound
from survival.rooms.events import BotKind
from survival.rooms.game import GAMES, game_named
from survival.serving import disk
from survival.serving.port import allow_many_sockets
from survival.terminal import TerminalCommand


def _word(typed: str) -> str:
    return typed.strip().lower()


class Command(TerminalCommand):
    help = "Have bots play a whole round over real sockets, on a private server or with --url."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", type=_word, choices=GAMES, required=True)
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--difficulty", type=_word, help="a level, for a game that has them")
        parser.add_argument("--bots", type=_word, choices=get_args(BotKind), default="optimal")
        parser.add_argument("--seconds", type=int, help="a time limit (default: untimed)")
        parser.add_argument("--archive", type=Path, help="where to write the room's archive")
        parser.add_argument("--url", help="a running server to play on")
        parser.add_argument("--token", help="from `survival token` (default: $SURVIVAL_TOKEN)")

    def handle(self, *args: Any, **options: Any) -> None:
        game, players, archive = game_named(options["game"]), options["players"], options["archive"]
        if not 1 <= players <= limits.SEATS:
            raise ValueError(f"A room has from 1 to {limits.SEATS} players, not {players}.")
        if archive and (archive.is_dir() or not archive.parent.is_dir()):
            raise ValueError(
                f"The archive cannot be written to {archive}: no such place for a file."
            )
        setup = game.rehearsal_setup(options["difficulty"])
        game.start(setup, range(1, players + 1), options["seconds"], Random())  # Refuse early.
        start = StartRound(game.name, options["seconds"], setup, confirmed=True)
        allow_many_sockets()

        with _site(options["url"], options["token"]) as site, self._progress() as show:
            code = site.new_room("Rehearsal")
            room = asyncio.run(rehearse(site, code, start, players, options["bots"], show))
            if archive:
                disk.write_whole(archive, site.archive(code))
        self.stdout.write(f"Room {code}: {game.progress(room['round']['view']).words}")

    @contextmanager
    def _progress(self) -> Iterator[Callable[[Json], None]]:
        """A bar in a terminal, and elsewhere a line for each tenth of the way."""
        console, tenths = self.console, set[int]()
        columns = (BarColumn(), TextColumn("{task.description}"))
        with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
            task = bar.add_task("Joining", total=1)

            def show(room: Json) -> None:
                if round := room["round"]:
                    done, words = game_named(round["game"]).progress(round["view"])
                else:
                    done, words = 0.0, f"{room['seats']} joined"
                bar.update(task, completed=done, description=str(words))
                if round and not console.is_terminal and int(done * 10) not in tenths:
                    tenths.add(int(done * 10))
                    console.print(f"{done:4.0%}  {words}")

            yield show


@contextmanager
def _site(url: str | None, token: str | None) -> Iterator[Site]:
    if url is None:
        with private_server() as server:
            yield server.site()
    elif token := token or environment.text("SURVIVAL_TOKEN"):
        yield Site(url, token)
    else:
        raise ValueError("--url needs a facilitator's token: get one with `survival token NAME`.")
