"""Who is on the other end of a connection, and whether they may still be."""

from msgspec import Struct

from survival.accounts.identity import Credential
from survival.engine.log import Actor, Role
from survival.engine.snapshot import Snapshot
from survival.engine.wording import Refusal
from survival.rooms.store.damage import Damaged


class Dismissal(Refusal):
    """Why a connection is turned away. Trying again will not help."""

    close_code = 4403


class Removal(Dismissal):
    """A dismissal that a readmission lifts, so the phone does try again, slowly."""

    close_code = 4409


class SignedOut(Dismissal):
    """A dismissal that signing in lifts."""

    def __init__(self) -> None:
        super().__init__("Sign in as a facilitator of this room.")


class Revoked(Dismissal):
    def __init__(self) -> None:
        super().__init__("This link has been revoked. Ask the facilitator for a new one.")


class SetAside(Dismissal):
    def __init__(self) -> None:
        super().__init__(Damaged().text)


class NoSuchRoom(Dismissal):
    close_code = 4404

    def __init__(self) -> None:
        super().__init__("This room does not exist, or has been deleted.")


class Viewer(Struct):
    """A role with its proof: a device's digest, a link's token or a facilitator's id."""

    role: Role
    seat: int | None = None
    device: str | None = None
    token: str | None = None
    user: int | None = None
    # How the facilitator proved who they are. The hub keeps checking that it still stands.
    credential: Credential | None = None
    # The table that a facilitator has opened.
    table: int | None = None
    # What a player's device answers anonymously with. A facilitator who acts for a seat has none.
    device_key: str = ""
    # A player whose own device shows what the projector does.
    with_slides: bool = False

    @property
    def actor(self) -> Actor:
        return self.seat or ("banker" if self.role is Role.BANKER else "facilitator")

    def check(self, snapshot: Snapshot) -> None:
        """Raise a `Dismissal` unless the proof holds for the room as it is now."""
        directory = snapshot.directory
        if self.role in (Role.PROJECTOR, Role.BANKER):
            if not any(k.kind == self.role and k.token == self.token for k in directory.links):
                raise Revoked
        elif self.device is None and self.user not in {directory.owner or 0, *directory.cohosts}:
            if self.user is None:
                raise SignedOut
            raise Dismissal("You are not a facilitator of this room.")
        if self.role is Role.PLAYER:
            self._check_seat(snapshot)

    def _check_seat(self, snapshot: Snapshot) -> None:
        seat = snapshot.state.seats.get(self.seat or 0)
        if self.seat is None or seat is None:
            raise Dismissal("You have no seat in this room. Join it with its code.")
        if self.device is not None and snapshot.directory.people[self.seat].device != self.device:
            raise Dismissal("Your seat is no longer on this phone.")
        if seat.removed:
            raise Removal("The facilitator has removed you from this room.")
