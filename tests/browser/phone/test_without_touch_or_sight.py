"""Playing without a touch screen, without colour, without sight or without English."""

import re

import pytest
from playwright.sync_api import expect

from bank.pieces import COLOURS, Pieces
from tests.browser import trading
from tests.browser.rounds import deal, gather
from tests.browser.stage import PHONE, button


def press(page, control):
    """Reach a control with Tab alone, and press Enter on it."""
    expect(control).to_be_enabled()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def heard(page):
    return page.get_by_role("log")


def test_survival_is_played_by_keyboard_alone(stage):
    dashboard, phones = gather(stage, 2)
    hands = trading.settled(phones, deal(dashboard, 2, 1, 1))
    ana, ben = phones.values()
    press(ana, button(ana, re.compile("^Rule 1")))
    for _ in (colour for colour in COLOURS if not hands["Ana"].count(colour)):
        press(ana, ana.locator(".partners").get_by_role("button", name="Ben"))
    press(ana, button(ana, "blue chip"))
    press(ana, button(ana, "Propose"))
    press(ben, button(ben, "Accept"))
    expect(ana.locator(".status")).to_have_text("Safe")
    press(ana, button(ana, "Give"))
    ana.keyboard.press("Escape")
    expect(ana.get_by_role("dialog")).to_be_hidden()


def test_pieces_have_a_symbol_and_a_name_and_trades_are_announced(stage):
    dashboard, phones = gather(stage, 2)
    ana, ben = phones.values()
    symbols = ana.locator("symbol.chip .mark").evaluate_all(
        "marks => marks.map((m) => m.getAttribute('d'))"
    )
    assert len(set(symbols)) == len(symbols) == 6  # Five colours and the joker.
    deal(dashboard, 4, 0, 0)
    expect(ben.get_by_role("img", name="2 × red chip")).to_be_visible()
    trading.give(ana, "red", "Ben")
    expect(heard(ben)).to_contain_text(
        "Done: Gift, with Ana. You gave: nothing. You got: 1 × red chip."
    )


def test_time_is_announced_at_milestones_and_not_every_second(stage):
    dashboard, phones = gather(stage, 1)
    dashboard.get_by_label("Minutes").fill("0:36")
    deal(dashboard, 2, 0, 0)
    expect(phones["Ana"].get_by_role("timer")).to_have_text(re.compile("0:2[0-7]"))
    said = heard(phones["Ana"]).inner_text()
    assert 1 <= said.count("Time left") <= 2
    assert re.search("Time left: 0:(30|2)", said)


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
    expect(ana.locator(".news")).to_contain_text("with مريم 2.")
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
