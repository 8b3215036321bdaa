"""What a room keeps outside its log, for rooms that have no database."""

from msgspec.structs import replace

from survival.engine.directory import Directory
from survival.engine.feature import Storage
from survival.people.erasing.commands import EraseSeat
from survival.people.guests.commands import NameGroups, SetGroups, UseList
from survival.people.guests.records import Records
from survival.people.joining.commands import ComeBack
from survival.review.people import OnList, RoomList
from survival.rooms.seats.commands import Join, MoveSeat
from survival.workshops.chat.moderating import Remove
from survival.workshops.questions import anonymity
from survival.workshops.questions import commands as question_commands
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import BallotBox, asked_question, place_of


class InMemory(Storage):
    def __init__(self):
        self.wordings, self.ballot_box, self.devices = {}, {}, {}
        self.guests, self.groups, self.by_code = {}, {}, set()
        # By seq, the seat and its words.
        self.said = {}

    @property
    def directory(self):
        people = RoomList([OnList(n, each.name, each.id) for n, each in self.guests.items()])
        said = {seq: text for seq, (_, text) in self.said.items()}
        directory = Directory(wordings=self.wordings, groups=self.groups, said=said)
        return directory.with_part(BallotBox(self.ballot_box)).with_part(people)

    def sharing(self):
        """The seats that are two to a device."""
        devices = self.devices
        return [(devices[d], devices[f"{d} second"]) for d in devices if f"{d} second" in devices]

    def device_key(self, seat):
        return next((device for device, own in self.devices.items() if own == seat), "")

    def wording(self, seq, kind):
        return self.directory.wording(seq, kind)

    def _unsay(self, seat, message=None):
        for seq in [seq for seq, (own, _) in self.said.items() if own == seat]:
            if message in (None, seq):
                del self.said[seq]

    def complete(self, command, room):
        match command:
            case MoveSeat():
                return command.from_seat(self.devices.get(command.device), room)
            case UseList():
                records = Records(self.guests, groups=self.groups)
                return replace(command, correction=command.corrected(room, records))
            case SetGroups():
                return command.numbered(room, self.groups)
        return command

    def keep(self, request, entries, state):
        if said := request.command.said():
            self.said |= {e.seq: (e.event.speaker(), said) for e in entries if e.event.speaker()}
            return
        if words := request.command.wording():
            self.wordings[entries[0].seq] = words
        match command := request.command:
            case Join(device=device):
                self.devices[device] = entries[0].event.seat
            case MoveSeat(seat, _, device):
                self.devices = {d: own for d, own in self.devices.items() if own != seat}
                self.devices[device] = seat
                if isinstance(command, ComeBack):
                    self.by_code.add(entries[0].seq)
            case UseList(correction=correction):
                self.guests = {each.listed: each.person for each in correction.placed}
                self.groups = correction.groups
            case NameGroups(names=names):
                self.groups = names
            case Remove(seat, message):
                self._unsay(seat, message)
            case EraseSeat(seat):
                self._unsay(seat)
                self.devices = {d: own for d, own in self.devices.items() if own != seat}
                for box in self.ballot_box.values():
                    box.pop(f"seat {seat}", None)
            case GiveAnswer(id):
                asked, seat = asked_question(state, id), request.actor
                said, named = (
                    question_commands.clean_answer(self.wordings[asked.seq], command),
                    asked.named,
                )
                table, group = place_of(state, asked, seat)
                answer = Answer(
                    f"{state.seq:012x}",
                    state.seq,
                    seat if named else None,
                    table,
                    *said,
                    author="" if named else anonymity.author(id, seat, request.device_key),
                    group=group,
                )
                self.ballot_box.setdefault(id, {})[anonymity.ballot(asked, seat, "")] = answer
