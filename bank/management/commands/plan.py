from argparse import ArgumentParser
from typing import Any

from bank import deals
from bank.management.planning import PlanningCommand
from bank.pieces import Chips


class Command(PlanningCommand):
    help = "Say whether everyone can survive with these chips, and how much work it takes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--chips", required=True, help="A count for each colour, such as 92,3,1."
        )
        parser.add_argument("--players", type=int, help="Default: one for every two chips.")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        rulebook, players = self.rulebook(options), options["players"]
        chips = deals.parse_chips(options["chips"], rulebook.colours)
        players = _one_for_each_pair(chips) if players is None else players
        self.report(chips, players, options, rulebook)


def _one_for_each_pair(chips: Chips) -> int:
    players, odd = divmod(sum(chips), 2)
    if odd or not players:
        raise ValueError(
            f"The counts add up to {sum(chips)}, which cannot be dealt two to a player. "
            "Change a count, or give --players."
        )
    return players
