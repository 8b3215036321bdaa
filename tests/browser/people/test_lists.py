import re
from contextlib import closing
from http.client import HTTPConnection

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.stage import LAPTOP, button
from tests.people.lists.files import workbook

DEPARTMENTS = ["Sales", "Finance", "sales ", "Legal"]
LONG = "Maximiliana Featherstonehaugh-Cholmondeley"
STAFF = workbook(
    *(["Spring away day"], [], ["Name", "Staff no.", "Email", "Site"]),
    *([f"{LONG} {n}", 1000 + n, f"P{n}@firm.example", DEPARTMENTS[n % 4]] for n in range(12)),
    ["Ana Again", 1000],
)


def choose(page, content):
    file = {"name": "Spring staff.xlsx", "mimeType": "application/zip", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_list_is_previewed_given_to_a_room_corrected_and_erased(stage):
    audit, page = Audit(), stage.new_room("Spring")
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/lists/?room={page.code}")
    audit("empty", page)
    choose(page, STAFF)
    expect(page.locator("#screen")).to_contain_text("same ID as row 4")
    expect(button(page, "Save the list")).to_be_disabled()
    page.get_by_role("combobox", name="Site").select_option(label="Group")
    expect(page.locator("#screen")).to_contain_text("12 people were read. There are 3 groups.")
    page.set_viewport_size({"width": 320, "height": 568})
    audit("preview", page)
    page.set_viewport_size(LAPTOP)
    page.get_by_label("Save without this row").check()

    stage.network_may_fail = True
    page.context.set_offline(True)
    page.get_by_label("The list’s title").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    button(page, "Save the list").dblclick()
    page.wait_for_url(f"**/rooms/{page.code}/")

    page.goto("/rooms/")
    page.get_by_role("link", name="Lists of people").press("Enter")
    page.get_by_role("link", name="Spring", exact=True).press("Enter")
    page.get_by_text("Correct this list").press("Enter")
    text = page.locator("textarea").input_value().replace(f"{LONG} 1,", "Bea,")
    page.locator("textarea").fill(re.sub(r".* 2,.*", "Cy", text))
    button(page, "Preview the list").press("Enter")
    expect(page.locator("#screen")).to_contain_text("New: 1. Changed: 1. Gone: 1.")
    audit("correction", page)
    button(page, "Save the changes").press("Enter")
    page.get_by_role("row", name="Erase this person").filter(has_text="Cy").get_by_role(
        "button"
    ).press("Enter")
    expect(page.get_by_role("heading", name="11 people")).to_be_visible()
    page.set_viewport_size({"width": 320, "height": 568})
    audit("list", page)
    button(page, "Update this room").press("Enter")
    page.wait_for_url(f"**/rooms/{page.code}/")
    assert audit.found == {}


def test_only_a_facilitators_page_can_send_5_mb_and_it_is_led_back(stage):
    page = stage.facilitator("/lists/?next=/agendas/")
    permit = page.evaluate("JSON.parse(document.getElementById('page').textContent).permit")
    for query in ("", f"?permit={permit}x"):
        with closing(HTTPConnection("127.0.0.1", stage.server.port, timeout=60)) as http:
            http.request("POST", f"/lists/preview/{query}", headers={"Content-Length": "200000"})
            assert http.getresponse().status == 413
    rows = b"Name,Notes\n" + b"".join(b"Ana %d,%s\n" % (n, b"x" * 2600) for n in range(2000))
    full = rows.ljust(5 * 2**20, b"\n")
    choose(page, full + b"\n")
    expect(page.get_by_role("alert")).to_have_text("A list can be up to 5 MB.")
    choose(page, full)
    expect(page.locator("#screen")).to_contain_text("2,000 people were read.")
    button(page, "Save the list").press("Enter")
    page.wait_for_url(re.compile(r"/agendas/\?list=\d+$"))


def test_the_command_line_gives_a_list_to_a_room_that_is_open(stage, tmp_path):
    dashboard = stage.new_room()
    (file := tmp_path / "people.csv").write_text("Name;Group\nZelda Quill;Sales\n")
    assert "1 person" in stage.server.run("import_people", dashboard.code, str(file))
    dashboard.goto(reverse("seating_plan", args=[dashboard.code]))
    expect(dashboard.locator("#screen")).to_contain_text("Zelda Quill")


def test_a_second_list_of_one_title_corrects_the_first_which_is_then_given_to_a_room(stage):
    page = stage.new_room("Autumn")
    for names in (b"Name\nAna", b"Name\nAna\nBen"):
        page.goto("/lists/")
        choose(page, names)
        page.get_by_label("The list’s title").fill("Autumn")
        if b"Ben" in names:
            button(page, "Correct that list instead").press("Enter")
            expect(page.locator(":focus")).to_contain_text("New: 1. Changed: 0. Gone: 0.")
        button(page, re.compile("Save the")).click()
        page.wait_for_url(re.compile(r"/lists/\d+/"))
    page.get_by_text("Give it to a room").click()
    button(page, f"Autumn {page.code}").click()
    expect(page.locator("#screen")).to_contain_text("2 of 2 have not come")
