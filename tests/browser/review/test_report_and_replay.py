import re

import openpyxl
import pytest
from playwright.sync_api import expect

from survival.review import archive
from tests.browser.audit import Audit
from tests.browser.rounds import shows
from tests.browser.stage import PHONE, button
from tests.review.workshop import record_of, whole_workshop


@pytest.fixture(scope="module")
def upload():
    data = archive.write(record_of(whole_workshop()))
    return {"name": "room.jsonl", "mimeType": "application/jsonl", "buffer": data}


def finished_room(stage, upload, **options):
    page = stage.facilitator("/rooms/import/", **options)
    page.locator("input[type=file]").set_input_files(upload)
    button(page, "Import").click()
    page.locator(".slide").first.wait_for()
    return page


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def test_a_finished_room_is_debriefed_replayed_and_downloaded(stage, upload):
    page = finished_room(stage, upload)
    expect(page.locator("#round-1")).to_contain_text("Each bank trade, graded")
    expect(page.locator("#round-2 .slide").first).to_be_visible()
    expect(page.get_by_role("heading", name="Every bank trade", exact=True)).to_have_count(0)
    page.get_by_label("Show who did what").check()
    expect(page.get_by_role("heading", name="Every bank trade", exact=True)).to_be_visible()

    link(page.locator("#round-1"), "Replay this round").click()
    happening = page.locator(".happening")
    expect(happening).to_contain_text("Everyone was dealt two chips.")
    page.get_by_role("slider").press("ArrowRight")
    expect(happening).to_contain_text("Zoë gave")
    button(page, re.compile("A dead end")).click()
    expect(happening).to_contain_text("A dead end")
    expect(page).to_have_url(re.compile(r"\?at=16$"))
    page.reload()
    expect(happening).to_contain_text("A dead end")
    button(page, "64×").click()
    button(page, "Play").click()
    expect(happening).to_contain_text("The round was played to its end.")
    expect(page.locator(".hands .safe")).to_have_count(7)
    link(page, "Round 2").click()
    expect(happening).to_contain_text("Round 2 started")
    page.get_by_role("slider").press("End")
    expect(happening).to_contain_text("The round was played to its end.")

    link(page, "Share and export").click()
    with page.expect_download() as download:
        link(page, "Download for Excel").click()
    assert re.fullmatch(r"åsas-away-day-\w{6}\.xlsx", download.value.suggested_filename)
    with download.value.path().open("rb") as file:
        assert openpyxl.load_workbook(file)["results"]["D3"].value == "=1+1"

    button(page, "Make a link").click()
    visitor = stage.page(PHONE)
    visitor.goto(link(page, "See what it shows").get_attribute("href"))
    expect(visitor.locator("#round-1")).to_contain_text("7 of 7 survived.")
    assert "Zoë" not in visitor.content()


def test_a_replay_that_loses_the_network_says_so_and_carries_on_later(stage, upload):
    stage.network_may_fail = True
    page = finished_room(stage, upload)
    page.route("**/positions/*", lambda route: route.abort())
    link(page.locator("#round-1"), "Replay this round").click()
    button(page, "Next").click()
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute("**/positions/*")
    button(page, "Next").click()
    expect(page.locator(".happening")).to_contain_text("Zoë gave")


def test_every_review_page_is_accessible_and_fits_a_phone(stage, upload):
    page, audit = finished_room(stage, upload, viewport=PHONE, bypass_csp=True), Audit()
    room = page.url.removesuffix("review/")
    page.get_by_label("Show who did what").check()
    audit("report", page)
    for path in ("replay/1/?at=16", "replay/2/?at=95", "log/?seat=4", "keep/", "../", "../import/"):
        page.goto(room + path)
        audit(path, page)
    page.locator("input[type=file]").set_input_files(upload)
    button(page, "Import").click()
    page.wait_for_url("**/review/")
    page.goto("/rooms/")
    expect(page.locator("#ticked")).to_be_hidden()
    for number in (0, 1):
        page.locator("[name=room]").nth(number).check()
    page.get_by_label("Series", exact=True).fill("Tour")
    page.get_by_label("Label, such as").fill("W" * 80)
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Tour (2)").press("Enter")
    link(page, "Compare this series").press("Enter")
    expect(page.locator(".by-label").first.locator("circle")).to_have_count(2)
    audit("a series", page)
    assert audit.found == {}


@pytest.fixture
def report(stage):
    page = stage.facilitator("/rooms/import/")
    page.locator("[type=file]").set_input_files("tests/fixtures/bank-v1.jsonl")
    button(page, "Import").click()
    button(page, "Print or save as PDF").wait_for()
    return page


def test_a_printed_report_has_names_only_when_asked_and_never_the_code(report):
    code = re.search(r"/rooms/(\w+)/", report.url)[1]

    def printed():
        report.emulate_media(media="print")
        text = report.evaluate("""() => {
          dispatchEvent(new Event("beforeprint"));
          const text = [document.title, location.href, document.body.innerText].join();
          dispatchEvent(new Event("afterprint"));
          return text;
        }""")
        report.emulate_media(media="screen")
        return "Zoë" in text, code in text

    assert printed() == (False, False)
    report.get_by_label("Show names").check()
    assert printed() == (True, False)


def test_a_moment_of_the_replay_is_copied_on_plain_http_and_kept_in_another_language(report):
    report.goto(report.url.replace("review/", "replay/1/?at=20"))
    button(report, "Next").click()
    shows(report, "Event 21,")
    report.evaluate("addEventListener('copy', ({ target }) => { window.copied = target.value; })")
    button(report, "Link to this moment").click()
    shows(report, "The link is copied.")
    assert report.evaluate("copied").endswith("/replay/1/?at=21")
    report.get_by_label("Language").select_option("de")
    shows(report, "Ereignis 21")
