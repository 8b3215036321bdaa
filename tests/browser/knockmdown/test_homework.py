"""Homework from the class list to the gradebook."""

import csv

from playwright.sync_api import expect

from knockmdown.solver import optimum
from tests.browser.audit import Audit
from tests.browser.knockmdown.test_practice import ALL_THAT_IT_HOLDS, LINKS, SMALL_PHONE, start
from tests.browser.placing import put
from tests.browser.rounds import lacks, shows
from tests.browser.stage import button

LONG_NAME = "Maximiliane Wolkenstein-Rodenegg zu Trostburg"
CLASS_LIST = f"""
from django.contrib.auth.models import User
from survival.people.models import PeopleList
saved = PeopleList.objects.create(owner=User.objects.get(username="rehearsal"), title="7B")
for n, name in enumerate(["Ben Okafor", {LONG_NAME!r}, "Zoë Quill"]):
    saved.members.create(position=n, name=name, external_id=f"S100{{n}}", group="7B")
print(saved.pk)
"""
OWN_WAYS = "async () => (await (await fetch('?json')).json()).pupils[0].dice.ways"


def phone_at(stage, address):
    phone = stage.page(SMALL_PHONE, has_touch=True, is_mobile=True)
    phone.goto(address)
    return phone


def test_a_pupil_finishes_homework_on_a_second_device_and_has_one_mark(stage):
    saved = stage.server.run("shell", "--no-imports", "--command", CLASS_LIST).strip()
    audit, teacher = Audit(), stage.facilitator(f"{LINKS}?list={saved}")
    teacher.get_by_label("Title").fill("Week 3")
    teacher.get_by_label("Tokens", exact=True).fill("3")
    teacher.get_by_label("Tries for each pupil").fill("2")
    teacher.get_by_label("a spinner of their own").check()
    teacher.get_by_text("Add your own privacy notice").click()
    teacher.get_by_label("Notice for pupils").fill("Marks go to the school’s gradebook.")
    teacher.get_by_label("Pupils must agree").check()
    button(teacher, "Make the link").click()
    address = teacher.get_by_label("Address").input_value()

    school = phone_at(stage, address)
    shows(school, "are kept until the organiser deletes them")
    school.get_by_label("I have read this").check()
    start(school, "ben okafor", "owl")
    put(school, {2: 3})
    button(school, "Try this board").tap()
    button(school, "Going on elsewhere? Show my code").tap()
    code = school.locator(".pupil-code").inner_text()
    audit("code", school)
    # He walks away with the code on the screen.
    school.evaluate("() => { const now = Date.now; Date.now = () => now() + 310_000; }")
    school.evaluate("() => dispatchEvent(new Event('visibilitychange'))")
    shows(school, "Your work is put away.")
    assert code not in school.evaluate(ALL_THAT_IT_HOLDS)

    home = phone_at(stage, address)
    home.get_by_label("Your name").fill("Ben Okafor")
    home.get_by_label("This device is my own").check()
    home.get_by_label("I have read this").check()
    button(home, "Start").tap()
    button(home, "Yes, that is me").tap()
    home.keyboard.type(code.lower())
    audit("typing a code", home)
    home.keyboard.press("Enter")
    shows(home, "You have one try left.")
    teacher.get_by_label("Notice for pupils").fill(
        "Marks go to Canvas. See https://school.example/a."
    )
    button(teacher, "Save").click()
    button(teacher, "Saved").wait_for()
    home.reload()
    shows(home, "Marks go to Canvas.")
    expect(home.locator(".notice a")).to_have_attribute("href", "https://school.example/a")
    button(home, "I have read this, and I agree.").tap()
    for label in ("Going on elsewhere? Show my code", "Get a new code", "Replace it"):
        button(home, label).press("Enter")
    expect(home.locator(".pupil-code")).not_to_have_text(code)
    button(home, "Close").press("Enter")
    button(home, "Change it and try again").tap()
    for _ in range(3):
        button(home, "Take from 2").tap()
    put(home, dict(enumerate(optimum(3, home.evaluate(OWN_WAYS)), 2)))
    button(home, "Try this board").dblclick()
    shows(home, "You have used all your tries.")

    # Zoë calls herself something else, and another pupil comes by card.
    zoe = phone_at(stage, address)
    zoe.get_by_label("I have read this").check()
    start(zoe, "Zo", "cat")
    shows(zoe, "Try 1 of 2")
    teacher.reload()
    teacher.get_by_text("Class list and cards").click()
    teacher.get_by_label("Class list").select_option(label="7B · 3 pupils")
    button(teacher, "Use this list").click()
    lacks(teacher, "Use this list")
    teacher.get_by_role("link", name="Print a card for each pupil").click()
    card = teacher.locator("li", has_text=LONG_NAME).locator(".personal").inner_text()
    audit("cards", teacher)
    zoe.goto(f"{address}#{card.replace(' ', '')}")
    zoe.get_by_label("I have read this").check()
    button(zoe, "Open my work").tap()
    expect(zoe.get_by_role("heading", name="Maximiliane")).to_be_visible()
    assert zoe.url == address

    teacher.get_by_role("link", name="Back").click()
    shows(teacher, "1 pupil cannot be matched")
    teacher.get_by_text("3 pupils have not done the homework").click()
    teacher.get_by_label("Show me the boards").check()
    teacher.get_by_text("Class list and cards").click()
    button(teacher, "Manage Zo").click()
    button(teacher, "Show the code").click()
    teacher.locator(".pupil-code").wait_for()
    audit("one pupil", teacher)
    button(teacher, "Merge with another pupil").click()
    teacher.get_by_label("Who is the same person?").select_option(index=3)
    button(teacher, "Merge them").dblclick()
    shows(teacher, "2 pupils have not done the homework")
    lacks(teacher, "cannot be matched")
    button(teacher, f"Manage {LONG_NAME}").click()
    button(teacher, "Erase this person").click()
    shows(teacher, "This cannot be undone.")
    button(teacher, "Erase this person").press("Enter")
    shows(teacher, "1 pupil has not done the homework")
    audit("marks", teacher)

    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Marks for Canvas").click()
    assert list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines())) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 3"],
        ["    Points Possible", "", "", "", "", "100"],
        ["Ben Okafor", "", "S1000", "", "7B", "100"],
        ["Zoë Quill", "", "S1002", "", "7B", "0"],
    ]
    assert audit.found == {}

    teacher.context.clear_cookies()
    teacher.evaluate("() => dispatchEvent(new Event('visibilitychange'))")
    shows(teacher, "you have been signed out")
    lacks(teacher, "Ben Okafor")
