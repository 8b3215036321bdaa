import asyncio
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import Any

from rich.progress import BarColumn, Progress, TextColumn

from survival.engine import figures, limits
from survival.engine.game import GAMES, USUAL_BOT, bot_kinds, game_named
from survival.engine.rounds.commands import StartRound
from survival.rehearsal.client import Json, Site
from survival.rehearsal.private import private_server
from survival.rehearsal.rehearse import rehearse
from survival.serving.port import allow_many_sockets
from survival.system import disk, environment
from survival.system.terminal import TerminalCommand, file_or_name


def _word(typed: str) -> str:
    return typed.strip().lower()


class Command(TerminalCommand):
    help = "Have bots play a whole round over real sockets, on a private server or with --url."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", type=_word, choices=GAMES, required=True)
        parser.add_argument("--players", type=int, required=True)
        parser.add_argument("--difficulty", type=_word, help="a level, for a game that has them")
        parser.add_argument("--rules", help="a rulebook's file or name, for a game that has them")
        parser.add_argument("--bots", type=_word, choices=bot_kinds(), default=USUAL_BOT)
        parser.add_argument("--tables", type=int, default=1, help="split the players evenly")
        parser.add_argument("--seconds", type=int, help="a time limit (default: untimed)")
        parser.add_argument("--archive", type=Path, help="where to write the room's archive")
        parser.add_argument("--url", help="a running server to play on")
        parser.add_argument("--token", help="from `survival token` (default: $SURVIVAL_TOKEN)")

    def handle(self, *args: Any, **options: Any) -> None:
        game, players, archive = game_named(options["game"]), options["players"], options["archive"]
        if not 1 <= players <= limits.SEATS:
            raise ValueError(f"A room has from 1 to {limits.SEATS} players, not {players}.")
        if not 1 <= (tables := options["tables"]) <= (most := min(players, limits.TABLES)):
            raise ValueError(f"These players can sit at 1 to {most} tables, not {tables}.")
        if archive and (archive.is_dir() or not archive.parent.is_dir()):
            raise ValueError(
                f"The archive cannot be written to {archive}: no such place for a file."
            )
        setup = game.rehearsal_setup(options["difficulty"])
        if options["rules"] is not None:
            setup["rules"] = file_or_name(options["rules"])
        game.start(setup, range(1, players + 1), options["seconds"], Random())  # Refuse early.
        start = StartRound(game.name, options["seconds"], setup, confirmed=True)
        allow_many_sockets()

        with _site(options["url"], options["token"]) as site, self._progress() as show:
            code = site.new_room("Rehearsal")
            room = asyncio.run(rehearse(site, code, start, players, options["bots"], show, tables))
            if archive:
                disk.write_whole(archive, [site.archive(code)])
        for row in (room["round"]["standings"] or {}).get("rows", []):
            figure = row["figure"]["text"].format(**row["figure"]["values"])
            self.stdout.write(f"Table {row['number']}: {figure}")
        self.stdout.write(f"Room {code}: {_progress_of(room['round'])[1]}")

    @contextmanager
    def _progress(self) -> Iterator[Callable[[Json], None]]:
        """A bar in a terminal, and elsewhere a line for each tenth of the way."""
        console, tenths = self.console, set[int]()
        columns = (BarColumn(), TextColumn("{task.description}"))
        with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
            task = bar.add_task("Joining", total=1)

            def show(room: Json) -> None:
                if round := room["round"]:
                    done, words = _progress_of(round)
                else:
                    done, words = 0.0, f"{room['seats']} joined"
                bar.update(task, completed=done, description=str(words))
                if round and not console.is_terminal and int(done * 10) not in tenths:
                    tenths.add(int(done * 10))
                    console.print(f"{figures.percent(done):>4}  {words}")

            yield show


def _progress_of(round: Json) -> tuple[float, str]:
    if all_tables := round["standings"]:
        return all_tables["progress"], "{finished} of {tables} tables finished".format(**all_tables)
    return game_named(round["game"]).progress(round["view"])


@contextmanager
def _site(url: str | None, token: str | None) -> Iterator[Site]:
    if url is None:
        with private_server() as server:
            yield server.site()
    elif token := token or environment.text("SURVIVAL_TOKEN"):
        yield Site(url, token)
    else:
        raise ValueError("--url needs a facilitator's token: get one with `survival token NAME`.")
