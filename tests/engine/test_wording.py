from msgspec import Struct

from survival.engine.wording import Phrase, Plural, Who, read_view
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


def test_a_plural_is_sent_in_the_english_form_that_suits_its_count_and_keeps_its_singular():
    for count, english in [(0, "0 trades"), (1, "1 trade"), (2, "2 trades")]:
        news = Plural("{count} trade", "{count} trades", count=count)
        sent = Play(2).as_json(View(None, {}, news))
        assert sent["news"]["text"].format(count=count) == english
        seen = read_view(sent, View).news
        assert (str(seen), seen.text.singular) == (english, "{count} trade")
