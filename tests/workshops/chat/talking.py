"""A room that chats, with no database."""

import msgspec

from bank.commands import Propose
from bank.pieces import Pieces
from survival.engine import screens
from survival.engine.log import Role
from survival.engine.snapshot import Snapshot
from survival.rooms.tables.commands import SetTable, Split
from survival.workshops.chat import reading
from survival.workshops.chat.commands import Send
from survival.workshops.chat.moderating import AllowChat
from tests.play import Play
from tests.random_rooms.storage import InMemory


class Chatting(Play):
    def __init__(self, players, tables=1):
        """With tables, seat 1 sits at table 1, seat 2 at table 2, and so on round."""
        self.storage = InMemory()
        super().__init__(players)
        if tables > 1:
            self.lead(Split(tables))
            for seat in range(1, players + 1):
                self.seat_at(seat, 1 + (seat - 1) % tables)
        self.lead(AllowChat())

    def seat_at(self, seat, table):
        if self.room.seats[seat].table != table:
            self.lead(SetTable(seat, table))

    def say(self, seat, text, how=Send):
        """The message's seq. Nobody types too fast here."""
        self.wait(3)
        self.do(seat, how(text))
        return self.room.seq

    @property
    def snapshot(self):
        return Snapshot(self.room, self.storage.directory)

    def as_json(self, view):
        return msgspec.json.decode(screens.encode(view, self.snapshot))

    def chat_of(self, seat):
        view = screens.room_view(self.snapshot, Role.PLAYER, seated=self.room.seats[seat].table)
        return self.as_json(view)["chat"]

    def looks_up(self, asker, **wanted):
        return self.as_json(reading.look_up(self.snapshot, asker, wanted))


def texts(messages):
    return [message["words"]["text"] for message in messages]


def gift(play, note):
    chip = Pieces.of(play.state.players[1].hand.each()[0])
    return Propose({1: chip}, {2: chip}, note=note)
