"""A person as a list gives them, and finding them again when the list is corrected."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from survival.people.names import name_key
from survival.rooms.seats.names import likeness


class Listed(Struct, frozen=True, omit_defaults=True):
    """Only the name is always there. It may be longer than a seat's."""

    name: str
    id: str = ""
    email: str = ""
    group: str = ""
    # As the list words it, such as "3" or "Blue".
    table: str = ""
    # The cells by which a gradebook knows them, under its own headings.
    gradebook: dict[str, str] = {}


def _address_and_name(person: Listed) -> str:
    return person.email and f"{person.email.casefold()}\n{likeness(person.name)}"


_KEYS: Sequence[Callable[[Listed], str]] = (
    lambda person: person.id.casefold(),
    _address_and_name,
    lambda person: person.email.casefold(),
    lambda person: f"{likeness(person.name)}\n{likeness(person.group)}",
    lambda person: likeness(person.name),
    lambda person: name_key(person.name),
)


def matches(known: Sequence[Listed], new: Sequence[Listed]) -> dict[int, int]:
    """For each place in `new` that has someone known, their place in `known`.

    It goes by ID, then by address, then by name. Namesakes with two IDs are two people, unless
    they have one address too, in which case the ID has been corrected.
    """
    found: dict[int, int] = {}
    for key in _KEYS:
        taken, waiting = set(found.values()), defaultdict[str, list[int]](list)
        for place in reversed(range(len(known))):
            if place not in taken and (value := key(known[place])):
                waiting[value].append(place)
        for place, person in enumerate(new):
            if place not in found and (candidates := waiting.get(key(person))):
                ids = {person.id.casefold(), known[candidates[-1]].id.casefold()} - {""}
                if len(ids) < 2 or key is _address_and_name:
                    found[place] = candidates.pop()
    return found
