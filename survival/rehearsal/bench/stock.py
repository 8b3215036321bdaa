"""Rooms full of typed text, stored as live play and imports store them."""

import secrets
from collections.abc import Iterable
from itertools import count

from django.contrib.auth.models import User

from survival.engine import limits, tokens
from survival.engine.log import Actor, Command, Request
from survival.engine.wording import Refusal
from survival.rehearsal.private import FACILITATOR
from survival.review.archive import record
from survival.review.archive.importing import store
from survival.rooms.live.opening import open_room
from survival.rooms.models import Room
from survival.rooms.seats.commands import Join
from survival.rooms.store.ledger import Ledger
from survival.workshops.questions.commands import Ask, Close, GiveAnswer


def owner() -> User:
    return User.objects.get(username=FACILITATOR)


def answered_room(people: int, asked: int) -> str:
    """The code of a room in which everyone has given every question the longest answer."""
    room = open_room(owner(), "Answers")
    ledger, ids = Ledger(room.pk), count()
    devices = {seat: tokens.new_secret() for seat in range(1, people + 1)}

    def commit(sent: Iterable[tuple[Actor, Command]]) -> None:
        requests = [
            Request(who, what, str(next(ids)), device_key=device_key(who)) for who, what in sent
        ]
        for outcome in ledger.commit(requests).outcomes:
            if isinstance(outcome, Refusal):
                raise outcome

    def device_key(actor: Actor) -> str:
        return tokens.device_key(room.code, devices[actor]) if isinstance(actor, int) else ""

    commit(("server", Join(f"Person {n}", tokens.digest(d))) for n, d in devices.items())
    for id in range(1, asked + 1):
        texts = ((seat, secrets.token_hex(limits.ANSWER_LENGTH // 2)) for seat in devices)
        commit(
            [
                ("facilitator", Ask("text", f"Question {id}")),
                *((seat, GiveAnswer(id, text=text)) for seat, text in texts),
                ("facilitator", Close(id)),
            ]
        )
    return room.code


def past_rooms(rooms: int) -> str:
    """The codes of so many rooms of 16 people who answered two questions, with spaces between."""
    first = Room.objects.get(code=answered_room(16, 2))
    played = record.of(first)
    return " ".join([first.code, *(store(played, first.owner).code for _ in range(rooms - 1))])
