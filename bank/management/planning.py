"""What `survival plan` and `survival deal` share: their options, and how a plan is printed."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec
from rich.table import Table

from bank import solver
from bank.pieces import Chips, Pieces
from bank.solver import planner
from survival.terminal import TerminalCommand

MOST_MINUTES = 100_000


class PlanningCommand(TerminalCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--jokers", action="store_true", help="The bank pays out jokers.")
        parser.add_argument("--minutes", type=float, help="The time limit.")
        parser.add_argument(
            "--pace",
            type=float,
            default=planner.PAPER_PACE,
            help="Seconds for each exchange (default: %(default)g).",
        )
        parser.add_argument("--moves", action="store_true", help="List a shortest play.")
        parser.add_argument("--json", action="store_true", help="Print JSON, not a table.")

    def report(self, chips: Chips, players: int, options: dict[str, Any]) -> None:
        jokers = options["jokers"]
        plan = planner.plan(chips, players, jokers, _seconds(options["minutes"]), options["pace"])
        remarks = [str(remark) for remark in planner.remarks(plan)]
        play = solver.moves(Pieces(*chips), players, jokers) if options["moves"] else None
        if options["json"]:
            answer = msgspec.structs.asdict(plan) | {"remarks": remarks}
            self.print_json(answer | {"moves": play} if options["moves"] else answer)
            return
        self.console.print(_plan_table(plan), *remarks, sep="\n")
        if play:
            self.console.print(_moves_table(play))


def _seconds(minutes: float | None) -> int | None:
    if minutes is None:
        return None
    if not 0 < minutes <= MOST_MINUTES:
        raise ValueError(f"--minutes must be more than 0 and at most {MOST_MINUTES}.")
    return round(minutes * 60)


def _plan_table(plan: planner.Plan) -> Table:
    table = Table(show_header=False)
    for label, value in _facts(plan):
        table.add_row(label, str(value))
    return table


def _facts(plan: planner.Plan) -> Iterator[tuple[str, object]]:
    yield "Players", plan.players
    yield "Chips", "{} red, {} blue, {} yellow".format(*plan.chips)
    yield "Everyone can survive", "yes" if plan.solvable else "no"
    if plan.solvable:
        yield "Fewest exchanges", plan.fewest_exchanges
        yield "Uses of Rule 2", plan.rule2_uses
        yield "Dominoes given up", plan.sacrifices
        yield "Exchanges in the paper's D³ plan", plan.d3_exchanges
    yield "Most dominoes by Rule 1 alone", plan.rule1_ceiling
    if plan.solvable and plan.forgiveness is not None:
        yield "Wins when colours are picked at random", f"{plan.forgiveness:.0%}"
    yield "Players with only the plentiful colour", f"{plan.only_plentiful:.1f} on average"
    if plan.seconds_needed is not None:
        yield "Time needed, with perfect play", _duration(plan.seconds_needed)
    if plan.seconds_allowed is not None:
        yield "Time allowed", _duration(plan.seconds_allowed)


def _duration(seconds: float) -> str:
    return "{} min {} s".format(*divmod(round(seconds), 60))


def _moves_table(play: list[solver.Move]) -> Table:
    table = Table("Exchange", "Rule", "The group pays", "The bank returns")
    for number, move in enumerate(play, start=1):
        table.add_row(str(number), str(move.rule), _listed(move.pays), _listed(move.gets))
    return table


def _listed(pieces: Pieces) -> str:
    counts = Counter(pieces.each())
    return ", ".join(piece if n == 1 else f"{piece} × {n}" for piece, n in counts.items())
