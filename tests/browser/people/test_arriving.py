"""A card, a name that is taken, a personal code and a notice, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.stage import button, pages_of

SMALL = {"width": 320, "height": 568}
GIVE_LIST = """
from survival.people.guests.commands import SetGroups, UseList
from survival.people.lists.listed import Listed
from survival.people.models import Guest
from survival.people.personal_codes import card_tokens, rows
from survival.rooms.live.hub import hub
from survival.rooms.models import Room
room = Room.objects.get(code="%s")
names = ["von Oberhausenberger, Maximiliane Theodora", *(f"Person {n}" for n in range(15))]
people = [Listed(name, group="Research and Development", table=str(n %% 2 + 1))
          for n, name in enumerate(names)]
hub.perform(room, UseList(people))
hub.perform(room, SetGroups(ask=True))
rows.make(room.pk, listed=[1])
print(card_tokens.path(room.code, Guest.objects.get(room=room, listed=1).code))
"""


def test_someone_arrives_by_card_and_comes_back_by_name_and_code(stage):
    audit, dashboard = Audit(), stage.new_room()
    card = stage.server.run("shell", "--no-imports", "-c", GIVE_LIST % dashboard.code).strip()
    dashboard.get_by_text("Room and links").click()
    dashboard.get_by_text("A privacy notice on the join page").click()
    dashboard.get_by_label("Your notice").fill("Acme keeps the results for a year.")
    dashboard.get_by_label("People must agree").click()
    expect(dashboard.get_by_text("The notice was saved.").first).to_be_attached()
    audit("notice", dashboard)

    dashboard.get_by_role("link", name="Name cards and personal codes").click()
    expect(dashboard.locator(".name-card")).to_have_count(16)
    audit("cards", dashboard)
    assert [pages_of(dashboard.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]
    printed = dashboard.locator(".name-card", has_text="Theodora").locator(".personal").inner_text()

    first, second = (stage.page(SMALL, has_touch=True, is_mobile=True) for _ in range(2))
    first.goto(card)
    audit("card", first)
    first.get_by_label("I have read this").check()
    button(first, "Join").dblclick()
    expect(first.locator(".phone-bar")).to_contain_text("Maximiliane Oberhausenberger")
    first.get_by_role("link", name="My personal code").click()
    expect(first.locator("main")).to_contain_text(printed)
    audit("own code", first)
    first.get_by_role("link", name="Back").press("Enter")

    second.goto(f"/join/{dashboard.code}/")
    second.get_by_label("Your name").fill("maximiliane theodora von oberhausenberger")
    second.get_by_label("Your group").select_option(label="None of these")
    second.get_by_label("I have read this").check()
    audit("name", second)
    second.get_by_label("Your name").press("Enter")
    expect(second.get_by_role("heading")).to_have_text("Is that you?")
    audit("taken", second)
    second.get_by_label("Your personal code").fill(printed.lower())
    second.keyboard.press("Enter")
    expect(second.locator(".phone-bar")).to_contain_text("Maximiliane Oberhausenberger")
    stage.network_may_fail = True
    expect(first.locator("body")).to_contain_text("no longer on this phone")

    other = dashboard.locator(".name-card", has_text="Person 3").locator(".personal").inner_text()
    second.goto(f"/join/{dashboard.code}/back/")
    second.get_by_label("Your personal code").fill(other)
    second.keyboard.press("Enter")
    expect(button(second, "Add a second player on this device")).to_be_visible()
    audit("choices", second)
    assert audit.found == {}
