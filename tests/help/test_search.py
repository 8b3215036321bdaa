import pytest

from survival.help.pages import read
from survival.help.search import LONGEST_QUERY, Index, index

PAGE = """# Tea

## Serving
Pour for Zoë first. A kettle is heavy, and the water in it is `<b>` hot.

## The kettle
Fill it.

## Spills
| What happens | What to do |
|---|---|
| Hot water | Mop it up. |
"""


def headings(query):
    pages = [read("tea", PAGE), read("rest", "# Rest\nOther words altogether.\n" * 9)]
    return [result.section.heading for result in Index(pages).find(query)]


@pytest.mark.parametrize("query", ["zoe", "ZOË", "ｚｏｅ", "pouring", "pours", "heav"])
def test_case_accents_endings_and_unfinished_words_are_forgiven(query):
    assert headings(query) == ["Serving"]


def test_a_heading_outranks_the_text():
    assert headings("kettles") == ["The kettle", "Serving"]


def test_a_phrase_outranks_its_words_and_two_words_outrank_one():
    assert headings("hot water") == ["Spills", "Serving"]
    assert headings("water pour") == ["Serving", "Spills"]


def test_the_small_words_of_a_question_find_nothing_by_themselves():
    assert headings("How do I mop it?") == ["Spills"]


def test_a_snippet_marks_the_words_and_is_only_text():
    (result,) = Index([read("tea", PAGE)]).find("poured")
    assert result.address == "/help/tea/#serving"
    assert result.snippet.startswith("<mark>Pour</mark> for Zoë")
    assert result.snippet.endswith("is &lt;b&gt; hot.")


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("dead end", "troubles/#a-dead-end"),
        ("phones can't connect", "venue/#when-phones-cannot-connect"),
        ("firewall", "venue/#when-phones-cannot-connect"),
        ("when should I give a hint?", "craft/#when-to-hint"),
        ("my boss takes over", "craft/#a-dominant-boss"),
        ("someone is late", "troubles/#people"),
        ("battery died", "troubles/#people"),
        ("laptop crashed", "troubles/#the-laptop"),
        ("pause the clock", "workshop/#pausing-adding-time-and-ending-a-round"),
        ("wifi", "venue/"),
        ("zoom", "venue/#a-remote-workshop"),
        ("erase a person", "privacy/#erasing-one-person"),
    ],
)
def test_a_first_timers_question_finds_its_answer_first(query, place):
    assert index().find(query)[0].address.startswith(f"/help/{place}")


@pytest.mark.parametrize(
    "query", ['"', "a*", "NEAR(", "text: x OR", "-^", "\0", "\u0301", "骨牌", "<script>", "a " * 99]
)
def test_whatever_is_typed_is_only_words(client, query):
    response = client.get("/help/", {"q": query})
    assert (response.status_code, "<script>" in response.text) == (200, False)


def test_the_page_lists_results_or_says_that_there_are_none(client):
    assert 'href="/help/venue/#browsers"' in client.get("/help/?q=Safari").text
    assert "Nothing in the help has those words" in client.get("/help/?q=xylophone").text


def test_too_long_a_query_is_refused(client):
    assert client.get("/help/", {"q": "x" * LONGEST_QUERY}).status_code == 200
    assert client.get("/help/", {"q": "x" * (LONGEST_QUERY + 1)}).status_code == 400
