"""The base of classes whose defaults a subclass may replace, such as `Game`."""

from abc import ABC
from inspect import get_annotations


class Extensible(ABC):  # noqa: B024
    """A subclass may have only the public members that its base declares.

    A misspelt one would otherwise leave the default in place, and so turn a feature off unseen.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if Extensible in cls.__bases__:
            return
        known = {name for base in cls.__mro__[1:] for name in (*vars(base), *get_annotations(base))}
        if unknown := [name for name in vars(cls) if name[0] != "_" and name not in known]:
            raise TypeError(
                f"{cls.__name__}.{unknown[0]} is no member of {cls.__mro__[1].__name__}."
            )
