"""Recommendations take bold and lists, and all else that is typed stays text."""

import pytest

from survival.review.sponsor.recommendations import Paragraph, Run, parsed
from tests.review.typed import post


def outline(paragraphs):
    return [(p.depth, p.item, p.number, "".join(run.text for run in p.runs)) for p in paragraphs]


def test_bold_and_line_breaks_are_kept():
    runs = [Run("Ask", bold=True), Run(" first"), Run("\n"), Run("always", italic=True)]
    assert parsed("**Ask** first\n*always*\n\n# Next") == [
        Paragraph(runs),
        Paragraph([Run("Next", bold=True)]),
    ]


def test_lists_keep_their_numbers_and_lie_inside_each_other():
    assert outline(parsed("3. a\n   - b\n   -\n\n   c\n4. d\n\ne")) == [
        (1, True, 3, "a"),
        (2, True, None, "b"),
        (2, True, None, ""),
        (1, False, None, "c"),
        (1, True, 4, "d"),
        (0, False, None, "e"),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script> &amp; <img src=x>",
        "[here](https://example.com) ![logo](x.png) <https://example.com>",
        "[note]: https://example.com",
        "> 2 * 3 = `6`, says team_a_b\n---",
        "- " * 30 + "deep",
    ],
)
def test_anything_else_is_shown_as_it_was_typed(typed):
    assert outline(parsed(typed)) == [(0, False, None, typed)]


def test_the_preview_keeps_indents_and_refuses_what_a_save_would(group, fran_client):
    shown = post(fran_client, group, "preview", {"commentary": "\n- a\u200b\n\n\n\t- b "})
    assert [(p["depth"], p["runs"][0]["text"]) for p in shown["recommendations"]] == [
        (1, "a"),
        (2, "b"),
    ]
    assert "up to 6,000" in post(fran_client, group, "preview", {"commentary": "*" * 6001})["error"]
