"""What a newcomer meets: the lobby's practice, their own name, and a page in their language."""

import re

from playwright.sync_api import expect

from bank.pieces import Pieces
from survival.engine.rounds.commands import Brief, StartRound
from survival.rooms.seats.commands import AllowRenaming, Rename
from tests.browser import trading
from tests.browser.audit import faults
from tests.browser.rounds import commanded, gather, logged, shows, with_hands
from tests.browser.stage import button

# As Chrome does it: each piece of text is replaced by two nested elements, now and as more appear.
TRANSLATE = """() => {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!/\\p{L}/u.test(text.data)) continue;
      if (text.parentElement.closest("font, script, svg, option, [translate=no]")) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
      window.translations = (window.translations ?? 0) + 1;
    }
  };
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


def test_people_practise_either_game_in_the_lobby_and_it_counts_for_nothing(stage):
    dashboard, phones = gather(stage, 2)
    ana = phones["Ana"]
    assert "Rule 2" not in ana.locator(".warm-up").inner_text()
    trading.rule1(ana, ["Pretend partner"], "red")
    shows(ana, "You hold a domino, so you would survive.")
    shows(dashboard, re.compile("1 of 2 .* practice"))

    button(ana, "Practise again").tap()
    button(ana, re.compile("Get a domino")).tap()
    trading.Thumb(ana).choose("Pretend partner")
    ana.locator("button.chosen").nth(2).tap()
    trading.Thumb(ana).choose("You")
    button(ana, "red chip").tap()
    button(ana, "Trade at the bank").tap()
    expect(ana.get_by_role("alert")).to_contain_text("You do not have all of those chips.")
    button(ana, "Close").tap()

    commanded(stage, dashboard.code, Brief("knockmdown"))
    for _ in range(3):
        button(ana, "Add to 2").tap()
    ana.evaluate("() => { let spins = 0; Math.random = () => (spins++ ? 0.5 : 0); }")
    button(ana, "Spin").tap()
    shows(ana, "You have no token on number 1.")
    assert faults(ana) == []
    for _ in range(3):
        button(ana, "Spin").tap()
    shows(ana, "You cleared your board in 4 spins.")

    with_hands(stage, dashboard, "", "")
    shows(ana, "You still need a blue chip and a yellow chip.")
    assert trading.hand(ana) == Pieces(red=2)
    practised = logged(stage, dashboard.code, "seat.practised")
    assert [(each["seat"], each["game"]) for each in practised] == [(1, "bank"), (1, "knockmdown")]


def test_a_player_mends_their_name_unless_the_facilitator_has_done_so_or_turned_that_off(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    button(ana, "Change my name").tap()
    ana.get_by_label("Your name").fill("  Anna ")
    button(ana, "Save").tap()
    expect(ana.locator("h1 bdi")).to_have_text("Anna")
    expect(dashboard.locator(".roster")).to_contain_text("Anna")

    button(ben, "Change my name").tap()
    commanded(stage, dashboard.code, Rename(2, "Benjamin"))
    expect(ben.get_by_text("Change my name")).to_have_count(0)
    expect(button(ana, "Change my name")).to_be_visible()
    commanded(stage, dashboard.code, AllowRenaming(False))
    expect(button(ana, "Change my name")).to_have_count(0)


def test_a_browsers_translation_stays_while_numbers_move_and_names_are_left_alone(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    with_hands(stage, dashboard, "", "by", seconds=600)
    ana.locator(".status").wait_for()
    ana.evaluate(TRANSLATE)
    translated, time = ana.evaluate("translations"), ana.get_by_role("timer").inner_text()
    expect(ana.get_by_role("timer")).not_to_have_text(time)
    assert ana.evaluate("translations") == translated > 10

    trading.rule1(ben, [], "red")
    trading.give(ben, "red", "Ana")
    expect(ana.locator(".news")).to_contain_text("DONE: GIFT, WITH Ben.")
    expect(ana.locator(".table")).to_contain_text("1 OF 2 SAFE")
    expect(ana.locator("h1 bdi")).to_have_text("Ana")
    assert "0 OF 2" not in ana.locator(".table").inner_text()


def test_all_eleven_totals_are_in_view_on_a_small_phone_also_from_right_to_left(stage):
    code = stage.new_room().code
    small = {"width": 375, "height": 667}
    phones = [stage.phone(code, "Ana", small, locale=locale) for locale in ("de", "ar")]
    commanded(stage, code, StartRound("knockmdown", setup={"odds_shown": True}))
    for phone, direction in zip(phones, ("ltr", "rtl"), strict=True):
        expect(phone.locator(".placing li")).to_have_count(11)
        rows = [row.bounding_box() for row in phone.locator(".placing li").all()]
        bar = phone.locator(".thumb-bar").bounding_box()
        assert max(row["y"] + row["height"] for row in rows) <= bar["y"] < small["height"]
        assert phone.locator("html").get_attribute("dir") == direction
        assert (rows[0]["x"] < rows[-1]["x"]) == (direction == "ltr")
        assert faults(phone) == []
