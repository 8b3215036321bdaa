"""A room with a list, in which every ID and address is marked, so that a search finds it."""

from survival.engine import tokens
from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.rooms.seats.commands import Join
from tests.group import Group

PEOPLE = [
    Listed("Ana Abara", "007", "zq.ana@example.org", "Sales"),
    Listed("Benedikt Bauer", "zq-id-ben", "Zq.Ben@example.org", "Sales"),
    Listed("Chloé Costa", "zq-id-chloe", "zq.chloe@example.org", "Finance"),
    Listed("Dmitri Dorn", "zq-id-dmitri", "", "Finance"),
    Listed("Zqabsent Evans", "zq-id-absent", "zq.absent@example.org", "Finance"),
]


class ListedRoom(Group):
    """The first four on the list have come, and have the seats of their numbers. Eve walked in."""

    def __init__(self, owner):
        super().__init__(owner, 0)
        self.do("server", UseList(PEOPLE))
        for number, person in enumerate(PEOPLE[:4], 1):
            self.secrets[number] = tokens.new_secret()
            self.do("server", Join(person.name, tokens.digest(self.secrets[number]), listed=number))
        self.join()
