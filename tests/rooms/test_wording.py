from msgspec import Struct

from survival.rooms.wording import Phrase, Who, read_view
from tests.play import Play


class View(Struct):
    leader: Who | None
    scores: dict[int, int]
    news: Phrase


def test_a_view_is_read_back_with_its_people_and_sentences():
    news = Phrase("{names}: {deed}", names=[Who(1), Who(2)], deed=Phrase("{n} trades", n=3))
    seen = read_view(Play(2).as_json(View(Who(2), {1: 5}, news)), View)
    assert (seen.leader, seen.scores) == (Who(2), {1: 5})
    assert str(seen.news) == "Seat 1, Seat 2: 3 trades"
