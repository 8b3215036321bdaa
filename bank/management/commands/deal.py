from argparse import ArgumentParser
from typing import Any

from bank import deals
from bank.management.planning import PlanningCommand
from bank.solver.difficulties import LEVELS


class Command(PlanningCommand):
    help = "Choose the chips for a group, and say how much work they take."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, required=True, help="The size of the group.")
        parser.add_argument(
            "--difficulty",
            default="easy",
            help=f"One of {', '.join(LEVELS)} (default: %(default)s).",
        )
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        rulebook, players = self.rulebook(options), options["players"]
        chips = deals.choose(players, options["difficulty"], rulebook)
        self.report(chips, players, options, rulebook)
