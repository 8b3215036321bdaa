"""A screen in another language than English."""

import re

import pytest
from playwright.sync_api import expect

from bank.pieces import Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.rooms.seats.commands import AddBots
from survival.rooms.tables.commands import Split
from tests.browser import trading
from tests.browser.audit import faults
from tests.browser.rounds import commanded, deal, gather, with_hands
from tests.browser.stage import PHONE, button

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


@pytest.mark.parametrize(
    ("locale", "give", "refusal"),
    [("es-MX", "Dar", "no tiene"), ("de-CH", "Geben", "fehlt"), ("fr-FR", "Donner", "n’a pas")],
)
def test_a_phone_speaks_its_browsers_language_refusals_too_and_can_switch(
    stage, locale, give, refusal
):
    dashboard = stage.new_room()
    ana = stage.phone(dashboard.code, "Ana", locale=locale)
    stage.phone(dashboard.code, "Ben")
    expect(dashboard.get_by_text("2 of 2 connected")).to_be_visible()
    deal(dashboard, 4, 0, 0)
    expect(button(ana, give)).to_be_visible()
    ana.locator(".thumb-bar > button").last.tap()
    ana.locator(".tray .add:has(.is-yellow)").tap()
    trading.Thumb(ana).choose("Ben")
    ana.locator("dialog .primary").tap()
    expect(ana.get_by_role("alert")).to_contain_text(refusal)
    ana.keyboard.press("Escape")
    ana.locator("select[name=language]").select_option("en")
    expect(button(ana, "Give")).to_be_visible()
    assert trading.hand(ana) == Pieces(red=2)


def test_a_right_to_left_name_does_not_reorder_the_sentence_around_it(stage):
    dashboard = stage.new_room()
    ana, maryam = (stage.phone(dashboard.code, name) for name in ("Ana", "مريم 2"))
    expect(dashboard.get_by_text("2 of 2 connected")).to_be_visible()
    deal(dashboard, 4, 0, 0)
    trading.give(maryam, "red", "Ana")
    expect(ana.locator(".news")).to_contain_text("from مريم 2.")
    expect(ana.locator(".news bdi")).to_have_text("مريم 2")
    assert maryam.locator("h1 bdi").evaluate("name => getComputedStyle(name).direction") == "rtl"


def test_a_phones_first_load_is_under_100_kb_in_the_wordiest_language(stage):
    code = stage.new_room().code
    phone, sizes = stage.page(PHONE, has_touch=True, locale="fr"), {}
    network = phone.context.new_cdp_session(phone)
    network.send("Network.enable")
    network.on(
        "Network.loadingFinished", lambda e: sizes.update({e["requestId"]: e["encodedDataLength"]})
    )
    stage.phone(code, "Ana", page=phone)
    print(sum(sizes.values()), "bytes in", len(sizes), "requests")
    assert 20_000 < sum(sizes.values()) < 100_000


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
    expect(ana.locator(".news")).to_contain_text("YOU GOT A RED CHIP FROM Ben.")
    expect(ana.locator(".own-hand")).to_contain_text("1 OF 2 SAFE")
    expect(ana.locator("h1 bdi")).to_have_text("Ana")
    assert "0 OF 2" not in ana.locator(".own-hand").inner_text()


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


def test_an_arabic_sentence_on_the_english_dashboard_starts_at_the_right(stage):
    dashboard = stage.new_room(locale="ar")
    commanded(stage, dashboard.code, AddBots(8), Split(2), StartRound("bank"), CallTime())
    figure = dashboard.locator(".lanes .figure").first
    expect(figure).to_have_text(re.compile(r"^\d"))
    first, last = figure.evaluate("""({ firstChild: text }) => [0, text.length - 1].map((at) => {
      const letter = new Range();
      letter.setStart(text, at);
      letter.setEnd(text, at + 1);
      return letter.getBoundingClientRect().x;
    })""")
    assert first > last
