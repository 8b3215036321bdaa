"""What a room keeps outside its log, for rooms that have no database."""

from survival.engine.directory import Directory
from survival.engine.feature import Storage
from survival.rooms.seats.commands import Join, MoveSeat
from survival.workshops.questions import anonymity
from survival.workshops.questions import commands as question_commands
from survival.workshops.questions.commands import GiveAnswer
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import BallotBox, asked_question, place_of


class InMemory(Storage):
    def __init__(self):
        self.wordings, self.ballot_box, self.devices = {}, {}, {}

    @property
    def directory(self):
        return Directory(wordings=self.wordings).with_part(BallotBox(self.ballot_box))

    def sharing(self):
        """The seats that are two to a device."""
        devices = self.devices
        return [(devices[d], devices[f"{d} second"]) for d in devices if f"{d} second" in devices]

    def device_key(self, seat):
        return next((device for device, own in self.devices.items() if own == seat), "")

    def wording(self, seq, kind):
        return self.directory.wording(seq, kind)

    def complete(self, command, room):
        if isinstance(command, MoveSeat):
            return command.from_seat(self.devices.get(command.device), room)
        return command

    def keep(self, request, entries, state):
        if words := request.command.wording():
            self.wordings[entries[0].seq] = words
        match command := request.command:
            case Join(device=device):
                self.devices[device] = entries[0].event.seat
            case MoveSeat(seat, _, device):
                self.devices = {d: own for d, own in self.devices.items() if own != seat}
                self.devices[device] = seat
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
