"""What a deck's slides are made of, and that the longest text fits them."""

import re
import subprocess
import sys
from io import BytesIO

import pytest
from django.core.management import call_command
from django.utils import translation
from msgspec.structs import replace
from pptx import Presentation
from pptx.enum.chart import XL_CHART_TYPE

from survival.engine import limits
from survival.review.sponsor import reading, recommendations
from survival.review.sponsor.choices import Report, ReportChoices, Rewording
from survival.review.sponsor.findings.shown import ShownChart, ShownFinding, ShownSeries
from survival.review.sponsor.tables import Tables
from survival.workshops.questions.gathering import Card, Theme
from survival.workshops.themes.written import Quote
from tests.review.deck.opened import (
    body,
    chart_on,
    deck_of,
    drawn,
    everything_in,
    overflowing,
    sheet_of,
    titles,
)

SERIES = [ShownSeries("Seen", [75, 12.5]), ShownSeries("By chance", [40, 60])]
CHART = ShownChart("bars", "Trades", ["Inside", "Across"], SERIES, "percent", 100)
FINDING = ShownFinding("silos", "People kept to their own.", "Most did.", "It was short.", CHART)


@pytest.fixture
def read(whole):
    return reading.for_outside(whole.room)


def slides_called(deck, title):
    return [slide for slide in deck.slides if slide.shapes.title.text.startswith(title)]


def long(length, word="Wordy"):
    """No two of its words are the same."""
    return " ".join(f"{word}{n}" for n in range(length))[:length].strip()


def test_a_deck_is_wide_dressed_and_has_nothing_of_the_librarys_own(whole, fran_client):
    file = fran_client.get(f"/rooms/{whole.room.code}/export.pptx").getvalue()
    deck, everything = Presentation(BytesIO(file)), everything_in(file)
    assert deck.slide_width / deck.slide_height == 16 / 9
    assert '<a:accent1><a:srgbClr val="102030"/>' in everything
    assert not re.search("Canny|python-pptx|PowerPoint Presentation|printer|thumbnail", everything)
    assert deck.core_properties.title == "Workshop report"
    logos = [shape for shape in deck.slides[0].shapes if not shape.is_placeholder]
    assert [(each.element.xpath(".//@descr"), each.width / each.height) for each in logos] == [
        (["The client’s logo"], 2),
        (["The facilitator’s logo"], 1),
    ]
    assert titles(deck)[:2] + titles(deck)[-3:] == [
        *("Workshop report", "Summary", "Recommendations", "On Monday I will…"),
        "How to read these results",
    ]
    shapes = [shape for slide in deck.slides for shape in slide.shapes if shape.has_text_frame]
    assert all(shape.is_placeholder and shape.text for shape in shapes)


def test_a_finding_has_a_chart_that_can_be_edited_and_described(read):
    deck = drawn(read, findings=[FINDING])
    assert [line.text for line in body(deck.slides[1])] == [FINDING.headline]
    (slide,) = slides_called(deck, FINDING.headline)
    assert [line.text for line in body(slide)] == ["Most did.", "Bear in mind", "It was short."]
    frame = chart_on(slide)
    assert frame.chart.chart_type == XL_CHART_TYPE.BAR_CLUSTERED
    assert [series.values for series in frame.chart.series] == [(75, 12.5), (40, 60)]
    rows = [(None, "Seen", "By chance"), ("Inside", 75, 40), ("Across", 12.5, 60)]
    assert list(sheet_of(frame.chart).values) == rows
    assert "Across: 12.5% (Seen), 60% (By chance)" in frame.element.xpath(".//@descr")[0]


def test_our_sentences_stand_apart_and_a_rewording_stays_whole(read):
    said = ["Ana asked “Who? Dr. No. Why?”", "It was 3.5 in round 2.", "16 survived."]
    finding = replace(FINDING, evidence=" ".join(said), caution="")
    assert [line.text for line in body(drawn(read, findings=[finding]).slides[2])] == said
    choices = ReportChoices(rewordings={"silos": Rewording("0" * 16, evidence=finding.evidence)})
    listed = read.snapshot.directory.with_part(Report(choices))
    read = replace(read, snapshot=replace(read.snapshot, directory=listed))
    assert len(body(drawn(read, findings=[finding]).slides[2])) == 1


def test_themes_are_a_chart_with_each_ones_first_answer_beside_it(read):
    (written,) = read.document.voices
    cards = [("Fear", 1, 2), ("Meetings", 3, 1), ("Email", 1, 1)]
    quotes = [Quote(Card("", text, None, None, None, n, theme=t)) for text, n, t in cards]
    themes = [Theme(1, "Time", 4, 9), Theme(2, "Trust", 1, 2)]
    written = replace(written, answers=5, themes=themes, quotes=quotes)
    (slide,) = slides_called(drawn(read, voices=[written]), "On Monday")
    rows = [(None, "Votes", "Answers"), ("Time", 9, 4), ("Trust", 2, 1)]
    assert list(sheet_of(chart_on(slide).chart).values) == rows
    assert slide.placeholders[12].text.split() == ["Meetings", "(3", "answers)", "Fear", "Email"]


def test_what_people_typed_stays_text(read):
    typed = ["=1+1", "{=SUM(A1)}", "https://example.org/", "007", "<r><t>&</t></r>", "a\x07\uffff"]
    kept = [*typed[:-1], "a"]
    chart = replace(
        CHART, title="</a:t>\x00", categories=typed, series=[ShownSeries("=A1", [1] * 6)]
    )
    read = replace(read, title='"/><b>{{ x }}\uffff')
    deck = drawn(read, findings=[replace(FINDING, headline="<b>&amp;\x1b", chart=chart)])
    assert titles(deck)[:3] == ['"/><b>{{ x }}', "Summary", "<b>&amp;"]
    chart = chart_on(deck.slides[2]).chart
    assert list(chart.plots[0].categories) == kept
    cells = [sheet_of(chart)["B1"], *sheet_of(chart)["A"][1:]]
    assert [(c.value, c.data_type, c.hyperlink) for c in cells] == [
        (t, "s", None) for t in ["=A1", *kept]
    ]


def test_recommendations_have_real_bold_bullets_and_numbers(read):
    typed = "So:\n\n3. **Ask** first\n   - gently\n4. Listen"
    (slide,) = slides_called(drawn(read, recommendations=recommendations.parsed(typed)), "Recomm")
    assert [[(run.text, run.font.bold) for run in line.runs] for line in body(slide)] == [
        [("So:", None)],
        [("Ask", True), (" first", None)],
        [("gently", None)],
        [("Listen", None)],
    ]
    marks = "./a:pPr/a:buNone | ./a:pPr/a:buAutoNum"
    assert [
        (line.level, [dict(m.attrib) for m in line._p.xpath(marks)]) for line in body(slide)
    ] == [
        (0, [{}]),
        (0, [{"type": "arabicPeriod", "startAt": "3"}]),
        (1, []),
        (0, [{"type": "arabicPeriod", "startAt": "3"}]),  # The same list goes on, with 4.
    ]


@pytest.mark.parametrize("word", ["Wordy", "W" * 40], ids=["words", "wide"])
def test_the_longest_text_fits_or_goes_on_and_none_is_lost(read, word):
    headline, evidence = long(limits.HEADLINE_LENGTH, word), long(limits.EVIDENCE_LENGTH, word)
    advice, name = long(limits.COMMENTARY_LENGTH, word), long(limits.TITLE_LENGTH, word)
    (written,) = read.document.voices
    answers = [f"{n} {long(limits.ANSWER_LENGTH - 3, word)}" for n in range(60)]
    written = replace(
        written,
        question=replace(written.question, text=long(limits.QUESTION_LENGTH, word)),
        quotes=[Quote(Card("", text, None, None, None)) for text in answers],
    )
    themes = [Theme(n, long(limits.THEME_LENGTH, word), 5, n) for n in range(limits.THEMES)]
    deck = drawn(
        replace(read, title=name),
        choices=replace(read.document.choices, client=name, led_by=name),
        findings=[replace(FINDING, headline=headline, evidence=evidence, caution=long(500))] * 5,
        recommendations=recommendations.parsed(advice),
        voices=[written, replace(written, themes=themes)],
    )
    assert overflowing(deck) == []

    def said(title):
        return "".join(line.text for slide in slides_called(deck, title) for line in body(slide))

    assert said("Recommendations") == advice
    assert said("Summary") == headline * 5
    assert said(headline).replace(f"Bear in mind{long(500)}", "") == evidence * 5
    for slide in list(deck.slides)[-3:-1]:
        assert re.search(r"\d\d more answers are in this slide’s notes", body(slide)[0].text)
        assert all(text in slide.notes_slide.notes_text_frame.text for text in answers)


def test_the_most_tables_all_have_their_row_at_the_end_of_the_deck(read):
    rows = [[f"Table {n}", "6 of 8 safe", "All safe"] for n in range(limits.TABLES)]
    deck = drawn(read, tables=Tables(["Table", "Round 1", "Round 2"], rows, "", [1, 2]))
    slides = slides_called(deck, "The tables")
    assert slides == list(deck.slides)[-len(slides) :]
    assert len(slides) < 20
    frames = [shape for slide in slides for shape in slide.shapes if shape.has_table]
    cells = [[[cell.text for cell in row.cells] for row in frame.table.rows] for frame in frames]
    assert {tuple(each[0]) for each in cells} == {("Table", "Round 1", "Round 2")}
    assert [row for each in cells for row in each[1:]] == rows
    assert max(frame.top + frame.height for frame in frames) < deck.slide_height * 0.85


def test_an_arabic_deck_is_mirrored_and_an_english_sentence_in_it_is_not(read):
    with translation.override("ar"):
        deck = drawn(
            read, findings=[replace(FINDING, evidence="Ana لم تطلب المساعدة.\nShe waited.")]
        )
    slide = deck.slides[2]
    assert chart_on(slide).left > slide.placeholders[1].left
    assert [line._p.pPr.get("rtl") for line in body(slide)[:2]] == ["1", "0"]
    assert deck.core_properties.language.startswith("ar-")


def test_an_arabic_item_in_an_english_deck_starts_at_the_right(read):
    typed = recommendations.parsed("- اطلب المساعدة.\n- Ask علي.")
    (slide,) = slides_called(drawn(read, recommendations=typed), "Recommendations")
    looks = [(line._p.pPr.get("rtl"), line._p.pPr.get("algn")) for line in body(slide)]
    assert looks == [("1", "r"), ("0", None)]


def test_the_command_writes_a_deck_in_any_language_even_of_an_empty_room(group, tmp_path):
    call_command(
        "export_room", group.room.code, "--format=PPTX", "--language=de", "--output", tmp_path
    )
    (file,) = tmp_path.glob("*.pptx")
    assert titles(Presentation(file))[1:] == ["Zusammenfassung"]
    assert titles(deck_of(group.room))[1:] == ["Summary"]


def test_a_decks_date_is_that_of_the_readers_zone(group, fran_client):
    def day(offset):
        sent = fran_client.get(f"/rooms/{group.room.code}/export.pptx?offset={offset}")
        return sent["Content-Disposition"], Presentation(BytesIO(sent.getvalue())).slides[0].shapes[
            1
        ].text

    assert all(east != west for east, west in zip(day(720), day(-720), strict=True))


def test_a_server_that_makes_no_deck_does_not_load_the_library():
    script = (
        "import django, sys; django.setup(); import survival.urls; sys.exit('lxml' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
