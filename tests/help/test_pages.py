import pytest

from survival.help import manual
from survival.help.pages import read


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("Knock 'm Down", "knock-m-down"),
        ("The sponsor’s report", "the-sponsors-report"),
        ("Why it takes cooperation (*paper*)", "why-it-takes-cooperation-paper"),
        ("Chips & `rule_1`, [again](games.md)?", "chips--rule_1-again"),
        ("Écran 3-2-1", "écran-3-2-1"),
    ],
)
def test_a_heading_has_the_anchor_that_github_gives_it(heading, anchor):
    assert f'<h2 id="{anchor}">' in read("page", f"# Title\n## {heading}").html


def test_a_repeated_heading_is_numbered_and_one_in_an_example_is_none():
    page = read("page", "# Title\n## Again\n## Again\n```\n## Again\n```\n### Again")
    assert [each.anchor for each in page.sections] == ["title", "again", "again-1", "again-2"]


def test_links_and_pictures_lead_to_the_products_own_addresses():
    links = "[a](real-chips.md#the-kit) [b](#t) [c](https://example.org/c.md) ![d](../p/d.png)"
    html = read("page", f"# T\n{links}").html
    for address in ("/help/real-chips/#the-kit", "#t", "https://example.org/c.md"):
        assert f'href="{address}"' in html
    assert 'src="/help/pictures/d.png"' in html


def test_each_table_labels_its_cells_and_has_no_inline_style():
    table = "| {} | {} | {} |\n|---|---|--:|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n\n"
    html = read("page", "# T\n" + table.format(*"ABC") + table.format(*"DEF")).html
    assert all(f'data-column="{column}">{cell}<' in html for column, cell in ("A1", "B5", "F6"))
    assert "style=" not in html


def test_the_contents_have_every_file_once():
    """A new page takes its place in `manual.PARTS`."""
    files = sorted(file.stem for file in (manual.DOCS / "facilitator").glob("*.md"))
    assert sorted(page.name for pages in manual.contents().values() for page in pages) == files


def test_anyone_can_read_a_page_and_its_picture(client):
    assert '<a href="/help/venue/">The venue and the network</a>' in client.get("/help/").text
    assert '<h2 id="browsers">Browsers</h2>' in client.get("/help/venue/").text
    picture = client.get("/help/pictures/dashboard.png")
    assert (picture["Content-Type"], picture.content[1:4]) == ("image/png", b"PNG")


def test_an_unknown_page_offers_the_contents(client):
    response = client.get("/help/architecture/")
    assert (response.status_code, 'href="/help/venue/"' in response.text) == (404, True)


@pytest.mark.parametrize("name", ["in-play.png", "..", "..%2Ffacilitator%2Fteam.md"])
def test_only_the_pictures_that_pages_show_are_served(client, name):
    assert client.get(f"/help/pictures/{name}").status_code == 404


@pytest.mark.parametrize("language", ["en", "de", "ar"])
def test_a_reader_of_another_language_is_told_that_the_pages_are_in_english(client, language):
    page = client.get("/help/venue/", headers={"Accept-Language": language}).text
    assert '<article class="manual" lang="en">' in page
    assert ('class="notice' in page) == (language != "en")
