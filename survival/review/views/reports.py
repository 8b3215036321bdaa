"""The facilitator's report, and the log."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from msgspec import Raw

from survival.engine.snapshot import Snapshot
from survival.review import answers, folding, logbook
from survival.review.frame import for_a_script, room_page, unfolded_page, whole_number
from survival.review.stored import chapters
from survival.rooms.store import directory
from survival.rooms.views.lookup import own_room
from survival.web.catalogues import translate
from survival.workshops.chat.store import with_messages

LINES_A_PAGE = 200


@login_required
@never_cache
@require_safe
def review(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    games, told = chapters.of(room)
    page = {"games": games, "chapters": Raw(told), "code": room.code}
    return unfolded_page(request, "report", room, page=page, encoded_page=for_a_script(page))


@login_required
@never_cache
@require_safe
def log(request: HttpRequest, code: str) -> HttpResponse:
    room = own_room(request, code)
    folded, listed = folding.of(room), directory.load(room.pk)
    round, seat = whole_number(request.GET.get("round")), whole_number(request.GET.get("seat"))
    topic, table = request.GET.get("topic", ""), whole_number(request.GET.get("table"))
    chosen = logbook.select(folded, round, seat, topic, table)
    tables = sorted({n for played in folded.state.rounds if played.is_split for n in played.tables})
    paged = Paginator(chosen, LINES_A_PAGE).get_page(request.GET.get("page"))
    if seqs := [placed.entry.seq for placed in paged]:
        listed = with_messages(room.pk, listed, range(seqs[0], seqs[-1] + 1))
    about = answers.to_same_questions((p.entry for p in paged), (p.entry for p in folded.log))
    typed = answers.typed_text(about, Snapshot(folded.state, listed))
    return room_page(
        request,
        "log",
        room,
        folded,
        chosen={"round": round, "seat": seat, "topic": topic, "table": table},
        tables=[(number, listed.tables.get(number, "")) for number in tables],
        seats=[(number, listed.name(number)) for number in folded.state.seats],
        topics=[
            (key, label.render(translate)) for key, (label, _) in logbook.topics(folded).items()
        ],
        paged=paged,
        lines=logbook.lines(folded, list(paged), listed, typed),
    )
