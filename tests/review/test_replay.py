import pytest

from survival.engine.fold import fold
from survival.review import folding
from survival.review.folding import Folded
from tests.review.workshop import Watched, page_data, stored


def nameless(value):
    if isinstance(value, dict):
        return {key: nameless(item) for key, item in value.items() if key != "name"}
    return [nameless(item) for item in value] if isinstance(value, list) else value


@pytest.fixture
def replay(fran_client, played):
    return lambda path: fran_client.get(f"/rooms/{played.code}/replay/{path}")


def test_every_replayed_position_equals_the_one_that_was_live(replay, workshop):
    replayed = {}
    for number in (1, 2):
        timeline = page_data(replay(f"{number}/"))["timeline"]
        seqs = range(timeline["first"], timeline["first"] + len(timeline["times"]))
        for start in range(0, len(seqs), timeline["batch"]):
            batch, roster = ",".join(map(str, seqs[start : start + timeline["batch"]])), None
            for position in replay(f"{number}/positions/?at={batch}").json():
                roster = position["roster"] or roster
                replayed[position["seq"]] = {"round": position["round"], "roster": roster}
    assert len(workshop.live) > 50
    for seq, live in workshop.live.items():
        assert nameless(replayed[seq]) == nameless(live), seq


def test_a_checkpoint_gives_what_a_fold_from_the_start_gives(workshop, monkeypatch):
    monkeypatch.setattr(folding, "CHECKPOINT_EVERY", 7)
    folded = Folded(workshop.log[:30]).extended(workshop.log[30:])
    for seq in range(len(workshop.log) + 1):
        assert list(folded.states([seq])) == [fold(workshop.log[:seq])]


def test_a_link_opens_at_its_moment_with_the_sentence_and_the_verdict(replay):
    marks = page_data(replay("1/"))["timeline"]["marks"]
    dead_end = next(mark["seq"] for mark in marks if "A dead end" in mark["label"]["text"])
    (position,) = page_data(replay(f"1/?at={dead_end}"))["positions"]
    assert position["seq"] == dead_end
    assert position["sentence"]["text"].startswith("At the bank")
    assert position["verdict"]["text"].startswith("A dead end")


def test_a_replay_starts_with_the_deal_and_a_stray_link_lands_at_the_nearest_end(replay, workshop):
    ends = [page_data(replay(f"1/?at={at}"))["positions"][0]["seq"] for at in ("", "x", 999999)]
    assert [workshop.log[seq - 1].event.kind for seq in ends] == [
        *["bank.dealt"] * 2,
        "round.ended",
    ]


@pytest.mark.parametrize("at", ["", "1", "x", "999999", ",".join(map(str, range(10, 70)))])
def test_positions_come_only_from_the_round_and_a_batch_at_a_time(replay, at):
    assert replay(f"1/positions/?at={at}").status_code == 400


def test_there_is_no_replay_of_a_round_that_was_never_played(replay):
    assert [replay(f"{number}/").status_code for number in (0, 3)] == [404, 404]


def test_an_unfinished_round_replays_as_far_as_it_went(fran_client, fran):
    room = stored(Watched(4).start("bank"), fran)
    timeline = page_data(fran_client.get(f"/rooms/{room.code}/replay/1/"))["timeline"]
    assert (timeline["times"], timeline["marks"]) == ([0], [])
