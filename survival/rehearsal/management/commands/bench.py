from argparse import ArgumentParser
from typing import Any

from survival.rehearsal.bench.catalogue import benchmarks
from survival.rehearsal.bench.measures import Figure, LeftOut, Measure, Result
from survival.serving.port import allow_many_sockets
from survival.system.terminal import TerminalCommand


class Command(TerminalCommand):
    help = (
        "Measure speed and memory against their targets, on private servers with throw-away data."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one JSON object at the end")
        names = sorted({each for name in benchmarks() for each in _names(name)})
        parser.add_argument(
            "--only", action="append", choices=names, help="may be given several times"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        allow_many_sockets()
        results: list[Result] = []
        for name, run in benchmarks().items():
            if not options["only"] or _names(name) & set(options["only"]):
                for result in run():
                    results.append(result)
                    (self.stderr if options["json"] else self.stdout).write(_line(result), str)
                    self.stdout.flush()
        measures = [result for result in results if isinstance(result, Measure)]
        if options["json"]:
            figures = [result for result in results if isinstance(result, Figure)]
            left_out = [result for result in results if isinstance(result, LeftOut)]
            self.print_json({"measures": measures, "figures": figures, "left_out": left_out})
        else:
            self.stdout.write(f"{sum(m.met for m in measures)} of {len(measures)} targets met.")


def _names(benchmark: str) -> set[str]:
    """`beside-logos` is also chosen by `beside`."""
    return {benchmark, benchmark.partition("-")[0]}


def _line(result: Result) -> str:
    if isinstance(result, LeftOut):
        return f"{result.name}: left out. {result.reason}"
    line = f"{result.name:<66}{result.value:>9,g} {result.unit:<3}"
    if isinstance(result, Figure):
        return line.rstrip()
    return f"{line} {'met   ' if result.met else 'MISSED'} ({result.bound} {result.target:,g})"
