"""Designing a rulebook and playing by it, by tapping."""

import json
import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from bank import commands as bank
from survival.engine.rounds import commands
from survival.rooms.seats.commands import AddSeat
from tests.bank.table import pieces
from tests.browser.audit import Audit
from tests.browser.rounds import commanded, gather, hint, lacks, open_person, shows
from tests.browser.stage import button, pages_of
from tests.browser.tabs import another_tab, saved
from tests.browser.trading import Thumb, accept

SMALL = {"width": 320, "height": 640}


def build(designer, number, pays, gets):
    button(designer, "Add a rule").click()
    rule = designer.get_by_role("region", name=f"Rule {number}")
    for side, names in (("People pay", pays), ("The bank gives", gets)):
        group = rule.get_by_role("group", name=side)
        if side == "The bank gives":
            button(group, "Add pieces").click()
        for name in names:
            button(group, f"Add: {name}").click()


def exchange(phone, rule, *partners, colours=()):
    thumb = Thumb(phone)
    thumb.tap(button(phone, re.compile(f"^Rule {rule}")))
    for name in colours:
        thumb.tap(button(thumb.sheet, name).first)
    for name in partners:
        thumb.choose(name)
    thumb.confirm()


def test_a_rulebook_with_a_crown_is_designed_and_played_to_a_win_by_tapping(stage):
    dashboard, phones = gather(stage, 3)
    wall, designer = stage.projector(dashboard), stage.facilitator("/games/bank/rules/")
    shows(designer, "every group from 4 to 24 people can win")
    designer.get_by_label("Title").fill("Coronation")
    designer.get_by_label("Number of players").fill("3")
    build(designer, 3, ["chip of any colour"] * 3, ["domino"])
    for _ in range(2):
        button(designer, "Remove this rule").first.click()
    shows(designer, "Not everyone can survive")
    build(designer, 2, ["domino"] * 2, ["crown"])
    shows(designer, "This rule gives a crown, but no rule that can be used takes one")
    shows(designer, "This group could win if a new rule took a crown and gave 7 chips")
    build(designer, 3, ["crown"], ["domino"] * 3)
    shows(designer, "Everyone can survive, but only if dominoes go back to the bank.")
    shows(designer, "it makes one trade with Rule 2 and one trade with Rule 3.")
    button(designer, "Save").click()
    shows(designer, "Saved.")

    dashboard.reload()
    dashboard.get_by_label("Puzzle").select_option(label="Coronation")
    shows(wall, "Pay 2 dominoes, and get a crown.")
    button(dashboard, "My own counts").click()
    dashboard.get_by_label("Red, blue, yellow").fill("6 0 0")
    button(dashboard, "Start the round").click()
    shows(dashboard, "with 4 more bank trades.")
    ana, ben, chloe = phones.values()
    for phone in (ana, ben):
        exchange(phone, 1, "Chloé")
        accept(chloe)
    exchange(ana, 2, "Ben")
    accept(ben)
    shows(dashboard, "with 1 more bank trade.")
    thumb = Thumb(ana)
    thumb.tap(button(ana, re.compile("^Rule 3")))
    for place, name in ((2, "Ben"), (3, "Chloé")):
        thumb.tap(thumb.sheet.locator(".slot .chosen").nth(place))
        thumb.choose(name)
    thumb.confirm()
    shows(wall, "Everyone survived!")
    commanded(stage, dashboard.code, commands.ShowSlide(0, topic="lesson"))
    shows(wall, "The group gains each time")
    shows(wall, "Rule 1 is used 2 times")
    # The log keeps no title, and the next round's form still knows the rulebook.
    dashboard.reload()
    expect(dashboard.get_by_label("Puzzle").locator(":checked")).to_have_text("Coronation")


def test_the_coach_catches_up_with_a_dead_end_and_says_what_a_removal_would_do(stage):
    dashboard, phones = gather(stage, 1)
    setup = {"rules": "locksmith", "deal": {"level": "custom", "chips": [8, 0, 0]}}
    start = commands.StartRound("bank", None, setup, confirmed=True)
    commanded(stage, dashboard.code, *map(AddSeat, "BCD"), start)
    shows(dashboard, "These pieces cannot save this many players.")
    commanded(stage, dashboard.code, bank.Grant(1, pieces("bby")))
    shows(dashboard, "They can still win")
    dashboard.get_by_text("The locksmith: its rules and hints").click()
    shows(dashboard, "Work out what Rule 2 really earns.")
    button(phones["Ana"], re.compile("^Rule 1")).tap()
    button(phones["Ana"], "red chip").tap()
    button(phones["Ana"], "Trade at the bank").tap()
    shows(dashboard, "caused it:")
    button(dashboard, "Rewind to before it").click()
    hint(dashboard, 1).click()
    shows(phones["Ana"], "Work out what Rule 2 really earns.")
    sheet = open_person(dashboard, "Ana")
    button(sheet, "Remove…").click()
    expect(sheet).to_contain_text("If their pieces go with them: Dead end:")
    expect(sheet).to_contain_text("If their pieces are passed on: They can still win")


def test_the_designer_and_the_largest_rulebook_are_accessible_and_fit(stage):
    audit, free = Audit(), {"bypass_csp": True}
    designer = stage.facilitator("/games/bank/rules/", SMALL, **free)
    button(designer, "5 colours").click()
    button(designer, "Add pieces").first.click()
    shows(designer, "This assumes that the colours are handed out in equal numbers")
    audit("the designer", designer)
    broken = {"name": "r.json", "mimeType": "application/json", "buffer": b'{"colours": []}'}
    designer.once("dialog", lambda question: question.accept())
    designer.locator("input[type=file]").set_input_files(broken)
    shows(designer, "“colours” must be the first 2 to 5")

    dashboard = stage.new_room()
    wall = stage.projector(dashboard, {"width": 1024, "height": 768}, **free)
    phone = stage.phone(dashboard.code, "Ana", SMALL, **free)
    pays = {"red": 2, "green": 2, "white": 3, "crown": 1, "any": 2, "same": 2}
    rule = {"pays": pays, "gets": {"domino": 2, "key": 1, "crown": 4, "green": 2, "choice": 3}}
    rules = {"colours": ["red", "blue", "yellow", "green", "white"], "rules": [rule] * 6}
    commanded(stage, dashboard.code, commands.Brief("bank", {"rules": rules}))
    shows(wall, "Rule 6")
    audit("the rules", wall, phone)
    start = commands.StartRound("bank", None, {"rules": rules, "jokers": True}, confirmed=True)
    commanded(stage, dashboard.code, start)
    lacks(wall, "Scan to join")
    audit("in play", wall, phone)
    button(phone, re.compile("^Rule 6")).tap()
    audit("composing", phone)
    assert audit.found == {}


def test_a_rulebook_is_passed_on_as_a_file_and_loses_no_colour_without_asking(stage):
    page = stage.facilitator("/games/bank/rules/")
    page.get_by_label("Start from").select_option(label="The locksmith")
    page.get_by_label("Title").fill("Classic")
    page.once("dialog", lambda dialog: dialog.dismiss())
    button(page, "2 colours").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as a file").click()
    file = download.value.path().read_bytes()
    assert json.loads(file)["rules"][0]["pays"] == {"red": 1, "blue": 1, "yellow": 1}

    page.on("dialog", lambda dialog: dialog.accept())
    upload = {"name": "rules.json", "mimeType": "application/json", "buffer": file}
    page.locator("input[type=file]").set_input_files(upload)
    menu = page.get_by_label("Start from")
    expect(menu.locator(":checked")).to_have_text("Classic (my copy)")
    revised = file.replace(b'"choice": 6', b'"choice": 5')
    page.locator("input[type=file]").set_input_files({**upload, "buffer": revised})
    expect(menu.locator(":checked")).to_have_text("Classic (2)")
    button(page, "Delete").click()
    expect(menu).not_to_contain_text("Classic (2)")
    menu.select_option(label="Classic (my copy)")
    button(page, "Delete").click()
    expect(menu).not_to_contain_text("my copy")


def test_the_kits_rules_card_is_one_page_of_a4_or_letter_whatever_its_rules(stage):
    colours = ["red", "blue", "yellow", "green", "white"]
    each = dict.fromkeys((*colours, "domino", "key", "crown"), 1)
    longest = {"pays": {**each, "any": 2, "same": 2}, "gets": {**each, "red": 2, "choice": 3}}
    kit = stage.facilitator()
    for rules in ("locksmith", json.dumps({"colours": colours, "rules": [longest] * 6})):
        kit.goto(f"/games/bank/sheet/?{urlencode({'players': 8, 'rules': rules})}")
        shows(kit, "Notes for the banker")
        whole = [pages_of(kit.pdf(format=size)) for size in ("A4", "Letter")]
        kit.evaluate("document.querySelector('.rules-card').remove()")
        assert [pages_of(kit.pdf(format=size)) + 1 for size in ("A4", "Letter")] == whole


def test_the_designer_reopens_unsaved_rules_for_their_author_alone_and_overwrites_none(stage):
    first = stage.facilitator("/games/bank/rules/")
    first.get_by_label("Title").fill("Shared rules")
    saved(first)
    second = another_tab(first)
    second.get_by_label("Start from").select_option(label="Shared rules")
    button(second, "5 colours").click()
    saved(second)
    first.get_by_label("Title").fill("Five colours")
    saved(first)
    expect(button(first, "5 colours")).to_have_attribute("aria-pressed", "true")

    button(second, "Remove this rule").last.click()
    shows(second, "Not saved yet.")
    second.close()
    button(first, "4 colours").click()
    saved(first)

    script = (
        "from django.contrib.auth.models import User; from django.test import Client; "
        "client = Client(); client.force_login(User.objects.get_or_create(username='cole')[0]); "
        "print(client.cookies['sessionid'].value)"
    )
    cole = stage.server.run("shell", "--no-imports", "--command", script).strip()
    first.get_by_label("Start from").select_option(index=0)
    first.get_by_label("Title").fill("Not for Cole")
    shows(first, "Not saved yet.")
    first.context.add_cookies([{"name": "sessionid", "value": cole, "url": stage.url}])
    other = another_tab(first)
    expect(other.get_by_label("Title")).to_have_value("Classic (my copy)")
    lacks(other, "are back")

    first.context.add_cookies([{"name": "sessionid", "value": stage.session, "url": stage.url}])
    first.close()
    other.reload()
    expect(other.get_by_label("Title")).to_have_value("Not for Cole")
    button(other, "Discard them").click()
    lacks(other, "are back")
    other.reload()
    shows(other, "“The rules” was also changed elsewhere")
    expect(other.locator(".other-version")).to_contain_text(re.compile("4 colours.*Rule 2: ", re.S))
    expect(other.get_by_role("region", name=re.compile("^Rule"))).to_have_count(1)
