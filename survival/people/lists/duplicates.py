"""Who is on a list twice. Namesakes are two people if anything else tells them apart."""

from collections import defaultdict

from survival.engine.wording import Refusal
from survival.people.lists.listed import Listed
from survival.rooms.seats.names import likeness


class Duplicates:
    def __init__(self) -> None:
        # The first row that has a value, by which of the other details it has too.
        self._first = defaultdict[tuple[str, ...], dict[tuple[bool, ...], int]](dict)

    def admit(self, row: int, person: Listed) -> None:
        id, address = person.id.casefold(), person.email.casefold()
        name = ("name", likeness(person.name), likeness(person.group))
        has = (bool(id), bool(address))
        if id and (same := self._first["id", id]):
            raise Refusal("It has the same ID as row {row}.", row=str(min(same.values())))
        for (has_id, _), earlier in self._first["address", address].items() if address else ():
            # Children with their own IDs may share a parent's address.
            if not (id and has_id):
                raise Refusal("It has the same email address as row {row}.", row=str(earlier))
        for (has_id, has_address), earlier in self._first[name].items():
            if not ((id and has_id) or (address and has_address)):
                raise Refusal(
                    "It has the same name as row {row}. If they are two people, give each an ID or"
                    " an email address.",
                    row=str(earlier),
                )
        for key in (("id", id), ("address", address), name):
            self._first[key].setdefault(has, row)
