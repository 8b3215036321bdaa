"""A room on the real write path and the real database, with no sockets."""

from io import BytesIO
from itertools import count

import msgspec
import pytest
from django.test import Client
from PIL import Image

from bank import commands as bank
from bank.phones import coach
from survival.engine import screens, tokens
from survival.engine.log import Request, Role
from survival.engine.rounds import commands
from survival.engine.wording import Refusal
from survival.rooms.links.commands import CreateLink
from survival.rooms.live.opening import open_room
from survival.rooms.seats.commands import Join
from survival.rooms.store import earlier_groups
from survival.rooms.store.ledger import Ledger
from survival.workshops.agenda import agenda
from survival.workshops.agenda.commands import UseAgenda
from survival.workshops.questions.commands import Ask, Close, GiveAnswer
from survival.workshops.questions.state import open_question
from tests.review.workshop import page_data

NAMES = ["Ana", "Ben", "Chloé", "Dmitri", "Eve", "Farid", "Grace", "Hiro", "Ines", "Jon"]
_ids = count()


class Group:
    def __init__(self, owner, people=4, title="Away day"):
        self.room, self.secrets = open_room(owner, title), {}
        self.ledger, self._compared = Ledger(self.room.pk), (None, None)
        for _ in range(people):
            self.join()

    @property
    def snapshot(self):
        return self.ledger.catch_up().snapshot

    @property
    def state(self):
        return self.snapshot.state

    def join(self, **how):
        seat = len(self.secrets) + 1
        self.secrets[seat] = tokens.new_secret()
        name = NAMES[(seat - 1) % len(NAMES)]
        self.do("server", Join(name, tokens.digest(self.secrets[seat]), **how))
        return seat

    def device_key(self, seat):
        return tokens.device_key(self.room.code, self.secrets[seat]) if seat in self.secrets else ""

    def request(self, actor, command, **changes):
        state = self.state
        usual = {
            "id": str(next(_ids)),
            "round": len(state.rounds),
            "device_key": self.device_key(actor),
        }
        return Request(actor, command, **{**usual, **changes})

    def do(self, actor, command, **changes):
        (outcome,) = self.ledger.commit([self.request(actor, command, **changes)]).outcomes
        if isinstance(outcome, Refusal):
            raise outcome

    def lead(self, *wanted):
        for command in wanted:
            self.do("facilitator", command)

    def refusal(self, actor, command, **changes):
        """The words in which it is refused. Nothing has changed, in the log or beside it."""
        before = Ledger(self.room.pk).catch_up().snapshot
        with pytest.raises(Refusal) as refused:
            self.do(actor, command, **changes)
        assert Ledger(self.room.pk).catch_up().snapshot == before
        return str(refused.value)

    def ask(self, *wording, answers=(), **more):
        """`answers` are those of seats 1, 2 and so on. None passes."""
        self.lead(ask := Ask(*wording, **more))
        id = open_question(self.state).id
        field = {"text": "text", "choice": "choice"}.get(ask.form, "value")
        for seat, answer in enumerate(answers, 1):
            if answer is not None:
                self.do(seat, GiveAnswer(id, **{field: answer}))
        return id

    def ask_and_close(self, *wording, **more):

        id = self.ask(*wording, **more)
        self.lead(Close())
        return id

    def move(self, seat):
        """To a new phone, by its link."""
        self.lead(CreateLink("seat", seat))
        self.secrets[seat] = tokens.new_secret()
        token = self.room.links.get(kind="seat", seat=seat).token
        assert self.phone(seat).post(f"/seat/{token}/").status_code == 302

    def follow(self, *steps):
        plan = steps[0] if isinstance(steps[0], agenda.Agenda) else None
        self.lead(UseAgenda(plan or agenda.Agenda(title="Plan", steps=steps)))

    def play(self, survivors, seconds=600, level="easy", **setup):
        """A round of Survival that ends with so many safe."""
        self.lead(commands.StartRound("bank", seconds, {"deal": {"level": level}, **setup}))
        self.finish(survivors)

    def finish(self, survivors):
        """Best moves, with the chips that were dealt, until so many are safe."""
        while (state := self.state.round.tables[1].state).safe < survivors:
            best = coach.next_trade(state)
            first, *others = best.gives
            self.do(first, bank.Propose(best.gives, best.gets, best.rule))
            for seat in others:
                self.do(seat, bank.Accept(self.state.round.tables[1].state.last_offer))
        if self.state.open_round:
            self.lead(commands.CallTime())

    def scores(self):
        return earlier_groups.scores_for(self.room.pk, self.state)

    def sees(self, who=Role.PROJECTOR, **options):
        """A view as it travels. It is the same on a worker that has just started."""
        found = []
        if (live := self.snapshot) is not self._compared[0]:
            self._compared = live, Ledger(self.room.pk).catch_up().snapshot
        for snapshot in self._compared:
            if isinstance(who, int):
                view = screens.seat_view(
                    snapshot, who, options.get("device_key", self.device_key(who))
                )
            else:
                view = screens.room_view(snapshot, who, **options)
            found.append(msgspec.json.decode(screens.encode(view, snapshot)))
        assert found[0] == found[1]
        return found[0]

    def phone(self, seat):
        client = Client()
        client.cookies["device"] = self.secrets[seat]
        return client


@pytest.fixture
def group(fran):
    return Group(fran)


def picture(format="PNG", size=(40, 20), mode="RGB", colour="navy", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, format, **options)
    return file.getvalue()


def save_report(client, room, /, ticks=None, opened=None, **choices):
    """As its editor does. `opened` is the page that it loaded, which by default is a fresh one."""
    path = f"/rooms/{room.code}/sponsor/"
    page = opened or page_data(client.get(path))
    quotes = [quote for voices in page["document"]["voices"] for quote in voices["quotes"]]
    fields = {**choices, **{f"quote {id}": on for id, on in (ticks or {}).items()}}
    body = {
        "changes": {
            name: {"was": page["stored"].get(name), "now": now} for name, now in fields.items()
        },
        "seen": page["seen"],
        "suggested": [quote["card"]["id"] for quote in quotes if quote["suggested"]],
    }
    return client.post(f"{path}save/", body, "application/json").json()
