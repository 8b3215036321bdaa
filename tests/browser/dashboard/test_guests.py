"""A room's list and its groups on the dashboard, from the plan to the last no-show."""

from playwright.sync_api import expect

from survival.people.guests.commands import SetGroup
from survival.rooms.seats.commands import AddSeat
from tests.browser.audit import Audit
from tests.browser.rounds import commanded, lacks, open_person, shows
from tests.browser.stage import LAPTOP, button, pages_of
from tests.browser.tabs import saved

LONG = "Maria-Alexandra Wolfeschlegelsteinhausen de la Cruz"
SAVE = f"""
from django.contrib.auth.models import User
from survival.people.lists import saved
from survival.people.lists.listed import Listed
units = ["Sales"] * 10 + ["Finance"] * 8 + ["Customer Success and Operations"] * 6
names = ["Robert King", "Ana Díaz", {LONG!r}, *(f"Guest {{n}}" for n in range(4, 25))]
people = [Listed(name, "ID-7", "a@example.org", unit) for name, unit in zip(names, units)]
saved.add(User.objects.get(username="rehearsal"), "Managers", people)
"""
SMALL = {"width": 320, "height": 568}


def test_a_list_is_planned_printed_and_ticked_off(stage):
    stage.server.run("shell", "--no-imports", "--command", SAVE)
    dashboard, audit = stage.new_room(), Audit()
    lacks(dashboard, "Saved list")
    dashboard.get_by_text("Use a list, or groups").click()
    dashboard.get_by_label("Saved list").select_option(label="Managers (24 people)")
    stage.network_may_fail = True
    dashboard.route("**/lists/use/*", lambda route: route.abort(), times=1)
    button(dashboard, "Use this list").click()
    shows(dashboard, "the server cannot be reached")
    button(dashboard, "Use this list").click()
    shows(dashboard, "24 of 24 have not come")
    dashboard.get_by_text("Split into tables").click()
    button(dashboard, "Mix the groups").click()
    shows(dashboard, "4 tables")

    awaited = dashboard.locator(".awaited")
    dashboard.get_by_label("Find on the list").fill("diaz sales")
    expect(awaited.get_by_role("button")).to_have_count(1)
    awaited.get_by_role("button").press("Enter")
    sheet = dashboard.get_by_role("dialog")
    sheet.get_by_label("Group").select_option(label="Finance")
    sheet.get_by_label("Table").select_option(index=2)
    shows(sheet, "The change was saved.")
    expect(sheet.get_by_label("Table")).to_have_value("2")
    button(sheet, "Give them a seat with no phone").click()
    expect(dashboard.locator(".roster").first).to_contain_text("Ana Díaz Finance")
    shows(dashboard, "1 table is short of people.")
    expect(dashboard.locator(".short-tables li")).to_contain_text("Table 3")

    phone = stage.phone(dashboard.code, "Bob")
    sheet = open_person(dashboard, "walk-in")
    button(sheet, "Find them on the list…").click()
    sheet.get_by_label("Find on the list").fill("rob")
    sheet.get_by_role("button", name="Robert King").click()
    shows(sheet, "They are on the list as")
    button(sheet, "Close").click()
    shows(dashboard, "22 of 24 have not come")

    dashboard.get_by_label("Find on the list").fill("")
    button(dashboard, "By group").click()
    expect(dashboard.get_by_label("Number of tables")).to_have_value("3")
    button(dashboard, "Split by group").click()
    expect(phone.locator("#screen")).to_contain_text("Sales")
    assert "Guest" not in phone.content()
    dashboard.set_viewport_size(SMALL)
    audit("a list", dashboard)
    dashboard.set_viewport_size(LAPTOP)

    plan = stage.facilitator(f"/rooms/{dashboard.code}/seating/")
    expect(plan.locator(".by-table > li").nth(1)).to_contain_text("Ana Díaz Finance")
    expect(plan.locator(".by-name > li").first).to_contain_text("Ana Díaz")
    expect(plan.locator(".by-name").get_by_text("not here yet")).to_have_count(22)
    assert ("ID-7" in plan.content(), pages_of(plan.pdf())) == (False, 2)
    plan.set_viewport_size(SMALL)
    audit("the seating plan", plan)
    assert audit.found == {}


def test_groups_are_named_with_no_list(stage):
    dashboard = stage.new_room()
    dashboard.get_by_text("Use a list, or groups").click()
    dashboard.get_by_label("Groups, such as departments").fill("Sales\n\nHR")
    button(dashboard, "Save the groups").click()
    expect(dashboard.get_by_label("Ask people for their group")).to_be_checked()
    commanded(stage, dashboard.code, AddSeat("Ana"), SetGroup(1, 1))
    sheet = open_person(dashboard, "Ana Sales")
    sheet.get_by_label("Group").select_option(label="HR")
    button(sheet, "Close").click()
    expect(dashboard.locator(".roster")).to_contain_text("Ana HR")
    dashboard.get_by_label("Groups, such as departments").fill("Sales")
    button(dashboard, "Save the groups").click()
    shows(dashboard, "There are people in “HR”.")


def test_an_agendas_rules_step_is_told_how_to_seat_the_groups(stage):
    editor = stage.facilitator("/agendas/tables-and-silos/")
    editor.get_by_role("button", name="The rules of Survival").first.click()
    editor.get_by_label("If the room has groups").select_option(label="Keep each group together")
    tables = editor.get_by_role("combobox", name="Tables")
    tables.select_option(label="Seat each group at a table of its own")
    saved(editor, "Save as my own agenda")
    step = editor.evaluate("async () => (await fetch('export.json')).json()")["steps"][2]
    assert (step["by"], "table_size" in step) == ("group", False)
