"""The hands of the guide. All that it does to a room is an ordinary command, committed as one."""

import secrets
from collections.abc import Callable

from msgspec.structs import replace

from survival.engine import slow_work
from survival.engine.clock import wall_time
from survival.engine.lifelike import BEAT
from survival.engine.log import Actor, Command, Millis, Request
from survival.engine.state import RoomState
from survival.engine.wording import NotSaved, Refusal
from survival.rehearsal.conductor import due_moves
from survival.rehearsal.guided import events
from survival.rehearsal.guided.commands import Guide, KeepAhead, MovedOn
from survival.rehearsal.guided.state import Guidance, require_rehearsal
from survival.rehearsal.hosting import seed_of
from survival.rooms.live.hub import hub
from survival.rooms.models import Room

# Someone may have added hundreds of bots. A skip then stops short, and is still quick.
MOST_MOVES = 400


class Stage:
    """Works on one rehearsal, and stops with `MovedOn` if another tab takes the guide elsewhere."""

    def __init__(self, room: Room, at: int) -> None:
        self.room, self.seed, self.snapshot = room, seed_of(room.pk), hub.snapshot(room)
        self._at, self._send = at, hub.sender(room)
        self._require_own_turn()

    @property
    def state(self) -> RoomState:
        return self.snapshot.state

    def guide(self, event: events.GuideEvent) -> None:
        self.snapshot = self._send(self._request(Guide(event, self._at)))
        self._at = Guidance.of(self.state).at

    def do(self, command: Command) -> None:
        self.send(self._request(command))

    def send(self, request: Request) -> None:
        self.snapshot = self._send(request)
        self._require_own_turn()

    def attempt(self, command: Command, actor: Actor = "server") -> bool:
        """For a move that someone else's may have overtaken."""
        return self._attempt(self._request(command, actor))

    def wait(self, millis: Millis) -> None:
        """Skip ahead while nobody moves."""
        self._arrive(self._no_later_than_the_end(self.snapshot.now() + millis))

    def play(self, millis: Millis, until: Callable[[Millis], bool] = lambda now: False) -> None:
        """Skip ahead. The bots decide each move at the time that it would have come."""
        now, moves, in_play = self.snapshot.now(), 0, self.state.running
        end = self._no_later_than_the_end(now + millis)

        def goes_on() -> bool:
            return self.state.running == in_play and moves < MOST_MOVES and not until(now)

        while now < end and goes_on():
            slow_work.checkpoint()
            now = min(end, max(now, self.state.at) + BEAT)
            if (self.state.next_due or end) < now:  # Such as the bank's queue, which bots await.
                self.send(replace(self._request(KeepAhead()), later_at=now))
            for move in due_moves(self.snapshot, now, self.seed):
                if goes_on():
                    self._attempt(replace(move, later_at=now))
                    moves += 1
        self._arrive(now)

    def _request(self, command: Command, actor: Actor = "server") -> Request:
        round = self.state.round
        moment = (round.number, round.table(round.last_playing).take) if round else (0, 1)
        return Request(actor, command, secrets.token_hex(8), *moment)

    def _attempt(self, request: Request) -> bool:
        try:
            self.send(request)
        except (MovedOn, NotSaved):
            raise
        except Refusal:
            self.send(self._request(KeepAhead()))  # It changes nothing, and catches up.
            return False
        return True

    def _no_later_than_the_end(self, time: Millis) -> Millis:
        round = self.state.open_round
        return min(time, round.deadline or time) if round else time

    def _arrive(self, time: Millis) -> None:
        self.send(replace(self._request(KeepAhead(time - wall_time())), later_at=time))

    def _require_own_turn(self) -> None:
        if require_rehearsal(self.state).at != self._at:
            raise MovedOn
