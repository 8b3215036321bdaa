"""A sheet's columns: the shared ones, each game's, and whatever more its rows turn out to need."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from survival.engine.game import GAMES, Game
from survival.engine.tidy import Column, ColumnType

# Each can hold the values of those before it.
_WIDENING: tuple[ColumnType, ...] = ("boolean", "integer", "number", "string")
_TYPES: Mapping[type, ColumnType] = {bool: "boolean", int: "integer", float: "number"}


class Schema:
    def __init__(
        self,
        shared: Sequence[Column],
        declared: Callable[[Game[Any]], Sequence[Column]] = lambda game: (),
    ) -> None:
        self._shared = {column.name: column for column in shared}
        self._declared = {name: {c.name: c for c in declared(g)} for name, g in GAMES.items()}
        # By column, the type that it needs and what each game means by it.
        self._types: dict[str, ColumnType] = {}
        self._meanings: dict[str, dict[str, str]] = {}
        # So that a script finds a game's columns whether or not these rooms played it.
        for game, columns in self._declared.items():
            for column in (each for each in columns.values() if not each.numbered):
                self._note(game, column.name, column.type)

    def cells(self, game: str, values: Mapping[str, object]) -> dict[str, object]:
        """A game's values with one in each cell. The sheet gains any column that they need."""
        return {
            self._note(game, name, _TYPES.get(type(value), "string")): value
            for key, nested in values.items()
            for name, value in _spread(key, nested)
        }

    def columns(self) -> list[Column]:
        own = (Column(n, self._types[n], " ".join(m.values())) for n, m in self._meanings.items())
        return [*self._shared.values(), *own]

    def _note(self, game: str, name: str, found: ColumnType) -> str:
        heading = f"{game}_{name}" if name in self._shared else name
        meanings = self._meanings.setdefault(heading, {})
        types = [found, self._types.get(heading, found)]
        if game not in meanings:
            column = self._described(game, name, found)
            meanings[game] = f"{GAMES[game].title}: {column.description}"
            types.append(column.type)
        self._types[heading] = max(types, key=_WIDENING.index)
        return heading

    def _described(self, game: str, name: str, found: ColumnType) -> Column:
        declared, (stem, _, number) = self._declared[game], name.rpartition("_")
        if column := declared.get(name) or (number.isdigit() and declared.get(stem)):
            return column
        return Column(name, found, f"{GAMES[game].result_columns.get(name, name)}.")


def _spread(name: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, Mapping):
        for key, part in value.items():
            yield from _spread(f"{name}_{key}", part)
    elif isinstance(value, list | tuple):
        for number, part in enumerate(value, 1):
            yield from _spread(f"{name}_{number}", part)
    elif value is not None:
        yield name, value
