"""Two pupils who turn out to be one gain nothing from having started twice."""

from survival.people.lists.listed import Listed
from tests.knockmdown.practice.visiting import MIDDLE, Pupil, change, with_code
from tests.knockmdown.table import ALL_ON_SEVEN, OPTIMUM

# It needs 39.25 rolls, which is 23% more than the optimum's 31.92.
MARK_FOR_MIDDLE = 54


def twins(practice):
    return Pupil(practice, "Ben"), Pupil(practice, "Ben", new=True)


def test_tries_go_in_order_of_time_and_only_one_pupils_share_counts(link, teacher, clock):
    practice = link(tries_allowed=3)
    own, (first, second) = teacher(practice), twins(practice)
    made = [ALL_ON_SEVEN, MIDDLE, ALL_ON_SEVEN, OPTIMUM]
    for pupil, board in zip((second, first, first, second), made, strict=True):
        pupil.tries(board)
    code = second.calls("code/")["code"]
    assert own.merges("Ben (2)", "Ben") is None
    assert {name: row["mark"] for name, row in own.rows().items()} == {"Ben": MARK_FOR_MIDDLE}
    clock.now += 60
    for again in (first, Pupil(practice, "Ben", second.client), with_code(practice, code)):
        assert list(map(tuple, again.sees()["boards"])) == made
        assert again.tries(MIDDLE) == "You have used all your tries."
    change(own.client, practice, tries_allowed=(3, 4))
    assert own.rows()["Ben"]["mark"] == 100


def test_the_optimum_seen_under_one_name_is_seen_under_both(link, teacher):
    practice = link(showing="now")
    own, (honest, scout) = teacher(practice), twins(practice)
    scout.tries(MIDDLE)
    honest.tries(scout.sees()["best"]["board"])
    assert own.rows()["Ben"]["mark"] == 100
    own.merges("Ben (2)", "Ben")
    assert own.rows()["Ben"]["mark"] == MARK_FOR_MIDDLE


def test_two_names_do_not_put_off_the_try_after_which_the_optimum_is_shown(link, teacher):
    practice = link(showing="after_tries")
    own, (first, second) = teacher(practice), twins(practice)
    first.tries(MIDDLE), first.tries(ALL_ON_SEVEN), second.tries(MIDDLE), second.tries(OPTIMUM)
    own.merges("Ben (2)", "Ben")
    assert own.rows()["Ben"]["mark"] == MARK_FOR_MIDDLE


def test_a_walk_in_becomes_the_listed_pupil_whichever_way_round_it_is_asked(link, teacher):
    practice = link([Listed("Benjamin Roe", "S1"), Listed("Ana", "S2")], own_spinners=True)
    own, ben = teacher(practice), Pupil(practice, "Benny")
    ben.tries(MIDDLE)
    card, before = own.code_of("Benjamin Roe"), own.rows()["Benny"]
    assert "Both of them" in own.merges("Ana", "Benjamin Roe")
    assert "two different" in own.merges("Benny", "Benny")
    own.merges("Benjamin Roe", "Benny")
    assert {name: row["tries"] for name, row in own.rows().items()} == {"Ana": 0, "Benjamin Roe": 1}
    assert with_code(practice, card).sees()["boards"] == [list(MIDDLE)]
    after = own.rows()["Benjamin Roe"]
    assert (after["spinner"], after["listed"]["id"]) == (before["spinner"], "S1")
