"""What the guide says, and which buttons it offers. Its script only draws this."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from survival.engine.activities import Briefing
from survival.engine.snapshot import Snapshot
from survival.engine.state import RoomState
from survival.engine.wording import Phrase, Plural
from survival.rehearsal.guided.review import Review, looking_back
from survival.rehearsal.guided.script import Attempt, Drill, script
from survival.rehearsal.guided.state import Guidance, real_people
from survival.review.folding import Folded


class Button(Struct, frozen=True):
    press: str
    label: Phrase
    primary: bool = False


class MenuItem(Struct, frozen=True):
    press: str
    label: Phrase
    done: bool
    current: bool


class Advice(Struct, frozen=True):
    title: Phrase
    says: Phrase | None
    buttons: Sequence[Button] = ()
    review: Review | None = None


_SKIP = Button("skip", Phrase("Skip ahead a minute"))


def advice(room_id: int, snapshot: Snapshot, folded: Folded) -> Advice:
    room = snapshot.state
    now = Guidance.of(room)
    if now.finished:
        return _ending(now)
    if (drill := script().drill(now.drill)) is None:
        return _opening(room)
    again = Button(drill.name, Phrase("Set it up again"))
    if not (now.cued and now.seat):
        says = Phrase("This moment is not ready yet. If nothing happens, set it up again.")
        return Advice(drill.title, says, [again, _skipping(now)])
    end = now.reviewed or room.seq
    before, after = folded.states([now.cued, end])
    attempt = Attempt(room_id, snapshot, now.seat, before, after, folded.log[now.cued : end])
    if now.reviewed:
        buttons = [_onwards(now), Button(drill.name, Phrase("Try it another way"))]
        return Advice(drill.title, None, buttons, looking_back(drill, attempt))
    handled = drill.is_handled(attempt)
    look_back = Button("review", Phrase("See what happened"), primary=handled)
    if drill.has_passed(attempt) and not handled:
        says = Phrase(
            "The room has moved on from this moment. You can look back, or have it again."
        )
        return Advice(drill.title, says, [replace(look_back, primary=True), again, _skipping(now)])
    says, round = drill.task(attempt), before.open_round
    if room.open_round and not room.running:
        says = Phrase("The round is paused until you resume it. {task}", task=says)
    elif round and round.first_seq > now.begun and not handled:
        says = Phrase("A new round has begun. {task}", task=says)
    skip = [_SKIP] if room.running else []
    return Advice(drill.title, says, [look_back, *skip, *([] if handled else [_skipping(now)])])


def menu(room: RoomState) -> list[MenuItem]:
    now = Guidance.of(room)
    return [
        MenuItem(drill.name, drill.title, drill.name in now.done, drill.name == now.drill)
        for drill in script().drills
    ]


def warning(room: RoomState) -> Phrase | None:
    if not (here := [n for n in real_people(room) if not room.seats[n].removed]):
        return None
    return Plural(
        "{count} person has joined. The guide may skip time or end their round, and this room "
        "stays out of comparisons, so open a real room for a real workshop.",
        "{count} people have joined. The guide may skip time or end their round, and this room "
        "stays out of comparisons, so open a real room for a real workshop.",
        count=len(here),
    )


def _opening(room: RoomState) -> Advice:
    title, onwards = Phrase("Lead a workshop of bots"), _onwards(Guidance.of(room))
    if room.rounds:
        says = Phrase(
            "They are off: watch the trades on all three screens. When you are ready, the guide "
            "brings the hard moments, one at a time."
        )
        return Advice(title, says, [onwards, *([_SKIP] if room.running else [])])
    if isinstance(room.activity, Briefing) and room.activity.game:
        says = Phrase(
            "The projector and the phones now show the rules. Read them, and press Next again to "
            "start the round."
        )
    else:
        says = Phrase(
            "These are the real screens, and bots have joined in place of people. The dashboard "
            "below is yours: read its notes, and press Next."
        )
    return Advice(title, says)


def _ending(now: Guidance) -> Advice:
    says = Phrase(
        "You have been through {done} of the {all} hard moments. Any of them can be had again from "
        "the list.",
        done=len(now.done),
        all=len(script().drills),
    )
    return Advice(Phrase("That was the rehearsal"), says)


def _next_drill(now: Guidance) -> Drill | None:
    drills = script().drills
    place = next((n for n, drill in enumerate(drills, 1) if drill.name == now.drill), 0)
    return next((drill for drill in drills[place:] if drill.name not in now.done), None)


def _onwards(now: Guidance) -> Button:
    if drill := _next_drill(now):
        return Button(drill.name, Phrase("Next moment: {title}", title=drill.title), primary=True)
    return Button("finish", Phrase("Finish the rehearsal"), primary=True)


def _skipping(now: Guidance) -> Button:
    return Button(_onwards(now).press, Phrase("Leave this one out"))
