"""What a room keeps beside its log, for rooms that have no database."""

from msgspec.structs import astuple

from survival.engine.directory import Directory
from survival.engine.draft import Beside
from survival.engine.rounds import commands
from survival.workshops.agenda import agenda, checking
from survival.workshops.questions import anonymity, cleaning, events
from survival.workshops.slides import events as slides


class InMemory(Beside):
    def __init__(self):
        self.wordings, self.ballot_box, self.devices = {}, {}, {}

    @property
    def directory(self):
        return Directory(wordings=self.wordings, ballot_box=self.ballot_box)

    def sharing(self):
        """The seats that are two to a device."""
        devices = self.devices
        return [(devices[d], devices[f"{d} second"]) for d in devices if f"{d} second" in devices]

    def voice(self, seat):
        return next((device for device, own in self.devices.items() if own == seat), "")

    def agenda(self, seq):
        return self.directory.wording(seq, agenda.Agenda)

    def seat_on(self, device):
        return self.devices.get(device)

    def file(self, request, entries, state):
        match command := request.command:
            case commands.Join(device=device):
                self.devices[device] = entries[0].event.seat
            case commands.MoveSeat(seat, _, device):
                self.devices = {d: own for d, own in self.devices.items() if own != seat}
                self.devices[device] = seat
            case agenda.UseAgenda(plan):
                self.wordings[entries[0].seq] = checking.clean_agenda(plan)
            case events.Ask():
                self.wordings[entries[0].seq] = events.Question(*astuple(command))
            case slides.WriteSlide():
                self.wordings[entries[0].seq] = slides.Words(command.title, command.text)
            case events.GiveAnswer(id):
                poll, seat = state.workshop.poll(id), request.actor
                said, named = (
                    cleaning.clean_answer(self.wordings[poll.seq], command),
                    poll.asked.named,
                )
                answer = events.Answer(
                    f"{state.seq:012x}",
                    state.seq,
                    seat if named else None,
                    state.seats[seat].table if state.tables > 1 and named else None,
                    *said,
                    author="" if named else anonymity.author(id, seat, request.voice),
                )
                self.ballot_box.setdefault(id, {})[anonymity.ballot(poll, seat, "")] = answer
