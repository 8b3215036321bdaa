"""The one rule for every editor: a save changes only what was touched, and never unseen work.

static/survival/editing.js sends `{"changes": {FIELD: {"was": …, "now": …}}}`. A view does this:

    changes = editing.read_changes(json_files.decode(request.body))
    with transaction.atomic():
        row = rows.select_for_update().get(…)
        stored = editing.merged(fields_of(row), changes, clean)
        …write `stored` to the row…
    return JsonResponse({"stored": stored})

and answers any `Refusal` with `JsonResponse(editing.refused(refusal, translate))`. Fields are plain
JSON values, exactly as the page was given them. A field that is absent counts as null.
"""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from msgspec import Struct

from survival.engine.log import read
from survival.engine.wording import Refusal, Translator

Fields: TypeAlias = dict[str, Any]


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    # What the editor had loaded.
    was: Any = None
    now: Any = None


class _Saving(Struct, frozen=True, forbid_unknown_fields=True):
    changes: dict[str, Change]


class Clash(Refusal):
    """A touched field was changed elsewhere since it was loaded. Nothing has been saved."""

    def __init__(self, stored: Fields) -> None:
        super().__init__("Not saved, because it was changed elsewhere in the meantime.")
        self.stored = stored


def read_changes(body: object) -> dict[str, Change]:
    """From decoded JSON."""
    return read(body, _Saving).changes


def merged(
    stored: Fields, changes: Mapping[str, Change], clean: Callable[[Fields], Fields] = dict
) -> Fields:
    """What to store. `clean` checks the whole, and gives it as it would be loaded again.

    A field that already has its new value is no clash, so a save whose reply was lost can be sent
    again.
    """
    wanted = clean(stored | {name: change.now for name, change in changes.items()})
    for name, change in changes.items():
        if stored.get(name) not in (change.was, wanted.get(name)):
            raise Clash(stored)
    return wanted


def refused(refusal: Refusal, translate: Translator) -> dict[str, object]:
    """The answer to a save that was refused. After a clash it has what the editor must see."""
    answer: dict[str, object] = {"error": refusal.render(translate)}
    return answer | {"stored": refusal.stored} if isinstance(refusal, Clash) else answer
