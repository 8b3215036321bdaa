"""Every link into the help leads somewhere, and none is where a participant would find it.

test_routes.py holds each page to having such a link, or none.
"""

from scripts import help_links, messages


def test_every_link_into_the_help_leads_to_its_page_and_heading(client):
    def fetch(path):
        response = client.get(path)
        return response.content.decode(errors="replace") if response.status_code == 200 else None

    links = help_links.in_the_product()
    assert {"/help/reports/", "/help/people/#making-a-list"} < links
    wrong = ["/help/nowhere/", "/help/venue/#nowhere"]
    assert help_links.broken([*links, *wrong], fetch) == wrong


def test_a_link_is_found_however_it_is_written():
    source = """
        {% help_link "a" %} {% url 'help_page' 'b' %} <a href="/help/c/#one">
        helpLink(
          "d#two", t("Read more"))  helpAddress("e")  {after: "f#three"}
        reverse("help_page", args=["g"])"""
    found = {link.removeprefix("/help/") for link in help_links.in_source(source)}
    assert found == {"a/", "b/", "c/#one", "d/#two", "e/", "f/#three", "g/"}


def test_no_script_on_a_participants_screen_links_to_the_help():
    scripts = messages.participants_scripts()
    assert messages.ROOT / "static/rooms/seat-screen.js" in scripts
    assert [file for file in scripts if file.parent.name == "help"] == []
    assert [file for file in scripts if "/help/" in file.read_text("utf-8")] == []
