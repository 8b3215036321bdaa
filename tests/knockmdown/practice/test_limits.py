"""How many pupils a practice link takes, and how fast."""

from knockmdown.practice import pupils, rules
from tests.knockmdown.practice.visiting import MIDDLE, Pupil


def test_one_pupil_and_one_class_are_each_held_to_a_rate(link, clock):
    practice, other = link(tries_allowed=50), link()
    ana = Pupil(practice)
    assert [ana.tries(MIDDLE) is None for _ in range(6)] == [True] * 4 + [False] * 2
    clock.now += 2
    assert ana.tries(MIDDLE) is None
    refused = ["error" in Pupil(practice, f"Pupil {number}").joined for number in range(70)]
    assert refused == [False] * 59 + [True] * 11
    assert "error" not in Pupil(other).joined


def test_asking_for_news_is_limited_for_each_device_and_each_link_and_costs_no_save(link, clock):
    practice = link()
    ana, ben = Pupil(practice), Pupil(practice, "Ben")

    def look(pupil):
        return pupil.client.get(pupil.path, {"json": ""}).status_code

    assert [look(ana) for _ in range(21)] == [200] * 20 + [429]
    assert (look(ben), ana.tries(MIDDLE, 1)) == (200, None)
    for _ in range(500):
        pupils._looks_at_a_link.spend(practice.pk)
    assert (look(ben), look(Pupil(link()))) == (429, 200)
    clock.now += 2
    assert look(ana) == 200


def test_a_link_is_full_at_its_limit(link, monkeypatch):
    monkeypatch.setattr(rules, "MOST_PUPILS", 1)
    practice = link()
    Pupil(practice)
    assert "This link is full" in Pupil(practice, "Ben").joined["error"]
