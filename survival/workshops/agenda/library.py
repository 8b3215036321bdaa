"""The agendas that a facilitator can choose from: their own, the team's, and Survival's."""

from collections.abc import Mapping

import msgspec
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet
from msgspec import Struct

from survival.engine.log import plain
from survival.engine.wording import Refusal
from survival.web import editing
from survival.web.catalogues import translate
from survival.workshops.agenda import files, shipped
from survival.workshops.agenda.agenda import Agenda
from survival.workshops.agenda.models import SavedAgenda
from survival.workshops.agenda.rewording import reworded

MOST_SAVED = 200


class Listed(Struct):
    # A shipped agenda's name, or a saved one's number.
    key: str
    agenda: Agenda
    # False for one that is shipped, or a colleague's.
    own: bool = False
    shared: bool = False
    # The colleague whose it is.
    sharer: str = ""

    @property
    def minutes(self) -> int:
        return self.agenda.minutes_before(len(self.agenda.steps))

    @property
    def outline(self) -> list[tuple[int, str, str]]:
        """Each step's minutes, title and notes."""
        agenda, rows = self.agenda, []
        for index, step in enumerate(agenda.steps):
            title = agenda.heading(index)
            words = title if isinstance(title, str) else title.render(translate)
            rows.append((step.minutes, words, step.notes))
        return rows


def of_survival() -> list[Listed]:
    """In the language of the page."""
    return [Listed(key, make()) for key, make in shipped.AGENDAS.items()]


def own(user: User) -> list[Listed]:
    return [_listed(saved, user) for saved in user.agendas.order_by("-pk")]


def of_team(user: User) -> list[Listed]:
    return [_listed(saved, user) for saved in _usable(user).exclude(owner=user).order_by("-pk")]


def find(user: User, key: str) -> Listed | None:
    if key in shipped.AGENDAS:
        return Listed(key, shipped.AGENDAS[key]())
    saved = _usable(user).filter(pk=key).first() if _is_number(key) else None
    return _listed(saved, user) if saved else None


def add(user: User, agenda: Agenda) -> str:
    if (kept := user.agendas.count()) > MOST_SAVED:  # Some were handed over.
        raise Refusal(
            "You have {kept} agendas, and can add one only when you have fewer than {limit}.",
            kept=kept,
            limit=MOST_SAVED,
        )
    if kept == MOST_SAVED:
        raise Refusal("You can keep up to {limit} agendas. Delete one first.", limit=MOST_SAVED)
    return str(SavedAgenda.objects.create(owner=user, data=_json(agenda)).pk)


def fields_of(agenda: Agenda) -> editing.Fields:
    """As its editor has it."""
    return {"about": "", "remote": False, "chat": False, **plain(agenda)}


def save(user: User, key: str, changes: Mapping[str, editing.Change]) -> editing.Fields:
    if "steps" in changes:
        # The solver remembers its answers, so nobody waits for it while the row is locked.
        files.checked({"title": key, "steps": changes["steps"].now})
    with transaction.atomic():
        rows = user.agendas.select_for_update()
        if (saved := rows.filter(pk=key).first() if _is_number(key) else None) is None:
            raise Refusal("This agenda has been deleted. Save yours as a new agenda to keep it.")
        stored = fields_of(_listed(saved, user).agenda)
        fields = editing.merged(stored, changes, lambda whole: fields_of(files.checked(whole, 0)))
        saved.data = _json(msgspec.convert(fields, Agenda))
        saved.save(update_fields=["data"])
    return fields


def _is_number(key: str) -> bool:
    return key.isascii() and key.isdigit() and len(key) < 10


def _usable(user: User) -> QuerySet[SavedAgenda]:
    return SavedAgenda.objects.filter(Q(owner=user) | Q(shared=True)).select_related("owner")


def _listed(saved: SavedAgenda, reader: User) -> Listed:
    agenda, own = (
        reworded(msgspec.json.decode(saved.data, type=Agenda)),
        saved.owner_id == reader.pk,
    )
    return Listed(str(saved.pk), agenda, own, saved.shared, "" if own else saved.owner.username)


def _json(agenda: Agenda) -> str:
    return msgspec.json.encode(agenda).decode()
