"""`survival optimum`: the best board for some dice, and how another board compares."""

from argparse import ArgumentParser
from typing import Any

import msgspec
from rich import box
from rich.table import Column, Table

from knockmdown.dice import CLASSIC, Dice, parse_dice, parse_spinner
from knockmdown.limits import Board
from knockmdown.parsing import parse_allocation, remark_on_weights
from knockmdown.solver import expected_rolls, finishing_quantile, optimum
from knockmdown.solver.advice import proportional
from knockmdown.solver.score import Score
from knockmdown.solver.scoring import score_board
from survival.engine import figures
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = "Find the Knock 'm Down board with the fewest rolls on average."

    def add_arguments(self, parser: ArgumentParser) -> None:
        rolled = parser.add_mutually_exclusive_group()
        rolled.add_argument("--dice", help="2d6 (the default), d20, or d6-d6 for a difference")
        rolled.add_argument("--weights", help="a spinner's weights, such as 1,2 or '1/3, 2/3'")
        parser.add_argument("--tokens", type=int, default=CLASSIC.tokens, help="12 by default")
        parser.add_argument("--score", metavar="BOARD", help="a board to compare, such as 3,6")
        parser.add_argument("--json", action="store_true", help="print JSON instead of a table")

    def handle(self, *args: Any, **options: Any) -> None:
        dice, tokens = _dice(options["dice"], options["weights"]), options["tokens"]
        best = optimum(tokens, dice.weights)
        if options["weights"] and (remark := remark_on_weights(options["weights"])):
            self.stderr.write(str(remark))
        score = None
        if options["score"] is not None:
            score = score_board(parse_allocation(options["score"], len(best), tokens), dice)
        if options["json"]:
            self.print_json(_as_data(dice, best, score))
            return
        self.console.print(_table(dice, best, score))
        if score:
            self.stdout.write("\n".join(_verdict(dice, score)))


def _dice(dice: str | None, weights: str | None) -> Dice:
    if weights is not None:
        return parse_spinner(weights)
    return CLASSIC.dice if dice is None else parse_dice(dice)


def _as_data(dice: Dice, best: Board, score: Score | None) -> dict[str, object]:
    data: dict[str, object] = {
        "dice": dice.name,
        "labels": dice.labels,
        "weights": dice.weights,
        "tokens": sum(best),
        "optimum": best,
        "expected_rolls": expected_rolls(best, dice.weights),
        "proportional": proportional(sum(best), dice.weights),
    }
    if score:
        data["score"] = {
            "allocation": score.board,
            "expected_rolls": score.expected_rolls,
            "optimal": score.optimal,
            "percent_above": score.percent_above,
            "nearest_optimum": score.nearest_optimum,
            "odds": score.odds,
            "move": msgspec.to_builtins(score.move, enc_hook=str),
        }
    return data


def _table(dice: Dice, best: Board, score: Score | None) -> Table:
    boards = {
        "Optimum:\nfewest rolls on average": score.nearest_optimum if score else best,
        "Proportional": proportional(sum(best), dice.weights),
    }
    if score:
        boards["Yours"] = score.board
    headers = "Bin", "Chance", *boards
    columns = (Column(header, justify="right", no_wrap=True) for header in headers)
    table = Table(*columns, title=f"Dice: {dice.name}   Tokens: {sum(best)}", box=box.SIMPLE_HEAD)
    for label, chance, *piles in zip(dice.labels, dice.chances, *boards.values(), strict=True):
        table.add_row(label, figures.percent(chance, 2), *map(str, piles))
    table.add_row()
    means = (expected_rolls(board, dice.weights) for board in boards.values())
    table.add_row("Expected rolls", "", *(f"{mean:.4f}" for mean in means), style="bold")
    for heading, share in ("Median", 0.5), ("95% within", 0.95):
        rolls = (finishing_quantile(board, dice.weights, share) for board in boards.values())
        table.add_row(heading, "", *map(str, rolls))
    return table


def _verdict(dice: Dice, score: Score) -> list[str]:
    if score.optimal:
        return ["Your board is optimal: no board takes fewer rolls on average."]
    odds = score.odds
    lines = [
        f"Your board takes {figures.percent(score.percent_above / 100, 2)} more rolls "
        "on average than the optimum.",
        f"On the same rolls it wins {figures.percent(odds.wins, 1)} of games, "
        f"draws {figures.percent(odds.draws, 1)} and loses {figures.percent(odds.loses, 1)}.",
    ]
    if move := score.move:
        source, target = dice.labels[move.source], dice.labels[move.target]
        lines.append(
            f"Move a token from {source} to {target} to save {move.rolls_saved:.2f} rolls."
        )
        if move.reason:
            lines.append(str(move.reason))
    return lines
