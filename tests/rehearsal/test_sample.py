from survival.engine.fold import fold
from survival.review.archive.importing import import_archive
from survival.rooms.models import Room
from survival.rooms.store import event_rows


def test_the_sample_workshop_shows_a_group_that_improves_and_both_games(fran_client):
    assert fran_client.post("/rehearsal/sample/", follow=True).status_code == 200
    rounds = fold(event_rows.entries(Room.objects.get().pk)).rounds
    assert [round.started.game for round in rounds] == [
        "bank",
        "bank",
        "bank",
        "knockmdown",
        "bank",
    ]
    assert len(rounds[-1].tables) == 3
    first, second, third = (len(round.ended.results["survivors"]) for round in rounds[:3])
    assert max(first, second) < third == 16


def test_the_sample_is_made_once_and_is_a_lawful_archive(fran, fran_client):
    for _ in range(2):
        fran_client.post("/rehearsal/sample/")
    sample = Room.objects.get()
    archive = fran_client.get(f"/rooms/{sample.code}/export.jsonl").getvalue()
    assert import_archive(archive, fran).seq == sample.seq
