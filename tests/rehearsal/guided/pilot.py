"""A facilitator in a rehearsal: the guide through its pages, and the dashboard's own commands."""

from itertools import count

from survival.engine.log import Request
from survival.engine.wording import Refusal
from survival.rehearsal.guided.state import Guidance
from survival.rooms.models import Room
from survival.rooms.store import event_rows
from survival.rooms.store.ledger import Ledger

_ids = count()


class Pilot:
    def __init__(self, client):
        self.client, self.page = client, client.post("/rehearsal/new/")["Location"]
        self.room = Room.objects.get(code=self.page.split("/")[2])
        self.ledger = Ledger(self.room.pk)

    @property
    def snapshot(self):
        return self.ledger.catch_up().snapshot

    @property
    def state(self):
        return self.snapshot.state

    @property
    def bank(self):
        return self.state.round.tables[1].state

    @property
    def seat(self):
        """Whom the drill is about."""
        return Guidance.of(self.state).seat

    @property
    def log(self):
        return list(event_rows.entries(self.room.pk))

    @property
    def guide(self):
        return self.client.get(f"{self.page}guide/").json()

    @property
    def says(self):
        return self.guide["advice"]["says"]

    def try_to_press(self, button, at=None):
        fields = {"press": button, "at": Guidance.of(self.state).at if at is None else at}
        return self.client.post(f"{self.page}press/", fields).json()

    def press(self, button):
        guide = self.try_to_press(button)
        assert guide["refusal"] is None
        return guide

    def lead(self, *commands):
        for command in commands:
            round = self.state.round
            moment = (round.number, round.tables[1].take) if round else (0, 1)
            request = Request("facilitator", command, str(next(_ids)), *moment)
            if isinstance(outcome := self.ledger.commit([request]).outcomes[0], Refusal):
                raise outcome

    def look_back(self):
        """What happened, what they did, and the choices that are marked as theirs."""
        review = self.press("review")["advice"]["review"]
        assert len(review["choices"]) >= 3
        taken = [choice["what"] for choice in review["choices"] if choice["taken"]]
        return " ".join(review["happened"]), " ".join(review["did"]), taken
