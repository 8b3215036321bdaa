"""What `survival plan` and `survival deal` share: their options, and how a plan is printed."""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from rich.table import Table

from bank import solver
from bank.pieces import Chips, Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks import files
from bank.rulebooks.puzzles import PUZZLES, rulebook_for
from bank.solver import advice, planner
from survival.engine import figures
from survival.system.terminal import TerminalCommand, file_or_name

MOST_MINUTES = 100_000


class PlanningCommand(TerminalCommand):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", help=f"A rulebook's file, or one of: {', '.join(PUZZLES)}.")
        parser.add_argument("--jokers", action="store_true", help="The bank pays out jokers.")
        parser.add_argument("--minutes", type=figures.decimal, help="The time limit.")
        parser.add_argument(
            "--pace",
            type=figures.decimal,
            default=planner.PAPER_PACE,
            help="Seconds for each exchange (default: %(default)g).",
        )
        parser.add_argument("--moves", action="store_true", help="List a shortest play.")
        parser.add_argument("--json", action="store_true", help="Print JSON, not a table.")

    def rulebook(self, options: dict[str, Any]) -> Rulebook:
        typed = options.get("rules")
        if typed is not None and not isinstance(chosen := file_or_name(typed), str):
            return files.from_json(chosen).rulebook
        return rulebook_for(typed)

    def report(
        self, chips: Chips, players: int, options: dict[str, Any], rulebook: Rulebook = CLASSIC
    ) -> None:
        jokers, seconds = options["jokers"], _seconds(options["minutes"])
        plan = planner.plan(chips, players, jokers, seconds, options["pace"], rulebook=rulebook)
        remarks = [str(remark) for remark in planner.remarks(plan, rulebook, jokers)]
        start = advice.Position(rulebook, Pieces.of_chips(chips), players, jokers)
        play = advice.moves(start) if options["moves"] else None
        if options["json"]:
            answer = msgspec.structs.asdict(plan) | {"remarks": remarks}
            self.print_json(answer | {"moves": play} if options["moves"] else answer)
            return
        self.console.print(_plan_table(plan, rulebook), *remarks, sep="\n")
        if play:
            self.console.print(_moves_table(play))


def _seconds(minutes: float | None) -> int | None:
    if minutes is None:
        return None
    if not 0 < minutes <= MOST_MINUTES:
        raise ValueError(f"--minutes must be more than 0 and at most {MOST_MINUTES}.")
    return round(minutes * 60)


def _plan_table(plan: planner.Plan, rulebook: Rulebook) -> Table:
    table = Table(show_header=False)
    for label, value in _facts(plan, rulebook):
        table.add_row(label, str(value))
    return table


def _facts(plan: planner.Plan, rulebook: Rulebook) -> Iterator[tuple[str, object]]:
    yield "Players", plan.players
    classic = rulebook == CLASSIC
    yield "Chips", ", ".join(map("{} {}".format, plan.chips, rulebook.colours))
    yield "Everyone can survive", {True: "yes", False: "no", None: "not known"}[plan.solvable]
    if plan.shortest_found is not None:
        yield "Fewest exchanges" if plan.proven else "Shortest play found", plan.shortest_found
        yield "Uses of Rule 2" if classic else "Exchanges that take dominoes", plan.rule2_uses
        yield "Dominoes given up", plan.sacrifices
    if plan.d3_exchanges is not None:
        yield "Exchanges in the paper's D³ plan", plan.d3_exchanges
    most = plan.rule1_ceiling if plan.ceiling_proven else f"at least {plan.rule1_ceiling}"
    yield "Most dominoes by Rule 1 alone" if classic else "Survivors if nobody gives one up", most
    if plan.solvable and plan.forgiveness is not None:
        yield "Wins when colours are picked at random", figures.percent(plan.forgiveness)
    yield "Players with only the plentiful colour", f"{plan.only_plentiful:.1f} on average"
    if plan.seconds_needed is not None:
        yield "Time needed, with perfect play", _duration(plan.seconds_needed)
    if plan.seconds_allowed is not None:
        yield "Time allowed", _duration(plan.seconds_allowed)


def _duration(seconds: float) -> str:
    return "{} min {} s".format(*divmod(round(seconds), 60))


def _moves_table(play: Sequence[solver.Move]) -> Table:
    table = Table("Exchange", "Rule", "The group pays", "The bank returns")
    for number, move in enumerate(play, start=1):
        table.add_row(str(number), str(move.rule), _listed(move.pays), _listed(move.gets))
    return table


def _listed(pieces: Pieces) -> str:
    counts = Counter(pieces.each())
    return ", ".join(piece if n == 1 else f"{piece} × {n}" for piece, n in counts.items())
