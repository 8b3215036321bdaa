"""Input as people type it, and screens as they see them."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from bank.pieces import Pieces
from survival.rooms.seats.commands import AddSeat
from survival.rooms.tables.commands import RenameTable, SetTable, Split
from survival.workshops.questions.commands import Ask, Close, Moderate, ShowQuestion
from tests.browser import trading
from tests.browser.agendas import answer
from tests.browser.rounds import commanded, gather, shows, with_hands
from tests.browser.stage import button

SMALL_PHONE = {"width": 320, "height": 568}
SMALL_WALL = {"width": 1280, "height": 800}
LIST = "Listen first\nShare early\nAsk for help"
ARABIC = "Slack هو المكان الذي نتحدث فيه"
CHINESE = "我们应该更早分享信息" * 50


def colour_of(locator):
    """What is painted a little way in from its lower left corner."""
    picture = Image.open(BytesIO(locator.screenshot(animations="disabled"))).convert("RGB")
    return picture.getpixel((picture.width // 5, picture.height - 8))


def is_whole_at_full_size(wall):
    expect(wall.locator("html")).to_have_css("--fit", "1")
    assert wall.locator(".wall").evaluate("wall => wall.scrollHeight <= wall.clientHeight + 1")


def test_numbers_are_read_by_region_and_answers_keep_their_lines_and_direction(stage):
    dashboard = stage.new_room()
    code, wall = dashboard.code, stage.projector(dashboard, SMALL_WALL)
    ana = stage.phone(code, "Ana", SMALL_PHONE, locale="it-IT")
    ben = stage.phone(code, "Ben", SMALL_PHONE, locale="en-IN")
    cai = stage.phone(code, "Cai", SMALL_PHONE, locale="pl-PL")
    commanded(stage, code, Ask("number", "How many?", named=True))
    answer(ana, "1.500")
    answer(ben, "1,00,000")
    cai.get_by_role("textbox").fill("2.500")
    cai.keyboard.press("Enter")
    expect(cai.locator("form .choice button")).to_have_text(["2500", "2,5"])
    button(cai, "2500").tap()
    expect(wall.locator(".answer-columns strong")).to_have_text(["1,500", "2,500", "100,000"])
    for phone, typed in ((ana, "0,00004"), (ben, "0.0001234"), (cai, "0,0001232")):
        answer(phone, typed)
    labels = ["0.00004", "0.0001232", "0.0001234"]
    expect(wall.locator(".answer-columns strong")).to_have_text(labels)
    shows(wall, "The middle answer is 0.00012.")

    commanded(stage, code, Ask("text", "What will you do?", named=True, commitment=True))
    for phone, words in ((ana, LIST), (ben, ARABIC), (cai, CHINESE)):
        answer(phone, words)
    expect(ana.get_by_role("textbox")).to_have_value(LIST)
    expect(ben.get_by_role("textbox")).to_have_css("direction", "rtl")
    assert LIST in dashboard.locator(".inbox p", has_text="Listen").inner_text()
    commanded(stage, code, Moderate(2))
    card = wall.locator(".answer-cards .passage")
    expect(card).to_have_text([CHINESE])
    is_whole_at_full_size(wall)
    for lines in ("\n".join("x" * 250), "\n".join(["Ask for help"] * 30)):
        answer(cai, lines)
        expect(dashboard.locator(".inbox", has_text=lines[:3]).first).to_be_attached()
        commanded(stage, code, Moderate(2))
        expect(card).to_have_text([lines])
        is_whole_at_full_size(wall)
    commanded(stage, code, ShowQuestion(2, page=1))
    expect(card.filter(has_text="Slack")).to_have_css("direction", "rtl")
    assert card.filter(has_text="Listen").inner_text() == LIST

    commanded(stage, code, Close())
    for phone in (ana, ben):
        phone.goto(f"/join/{code}/page/")
    assert ana.locator(".promise p").inner_text() == LIST
    expect(ben.locator(".promise p")).to_have_css("direction", "rtl")


def test_choices_and_charts_show_in_high_contrast_and_a_clicker_blanks_the_wall(stage):
    dashboard, phones = gather(stage, 1, forced_colors="active")
    ana, wall = phones["Ana"], stage.projector(dashboard, SMALL_WALL, forced_colors="active")
    commanded(stage, dashboard.code, Ask("scale", "How was it?", named=True))
    button(ana, "4").tap()
    shows(ana, "Your answer is in.")
    assert colour_of(button(ana, "4")) != colour_of(button(ana, "3"))
    columns = wall.locator(".pillars")
    shows(wall, "The average is 4")
    assert colour_of(wall.locator(".pillar").nth(3)) != colour_of(columns.nth(2))

    def is_black():
        return Image.open(BytesIO(wall.screenshot())).convert("RGB").getbbox() is None

    for blank, back in ((".", "."), ("b", "PageDown")):
        wall.keyboard.press(blank)
        assert is_black()
        wall.keyboard.press(back)
        assert not is_black()
    wall.keyboard.press("F5")
    expect(button(wall, "Leave full screen")).to_be_visible()

    beside = dashboard.context.new_page()
    beside.goto(wall.url)
    shows(beside, "How was it?")
    dashboard.keyboard.press("b")
    shows(dashboard, "The wall is blank.")
    expect(beside.locator("body")).to_have_class(re.compile("blanked"))
    commanded(stage, dashboard.code, Ask("scale", "And now?"))
    expect(beside.locator("body")).not_to_have_class(re.compile("blanked"))


def test_the_answer_to_a_three_person_offer_is_in_view_on_the_smallest_phone(stage):
    dashboard, phones = gather(stage, 3, viewport=SMALL_PHONE)
    commanded(stage, dashboard.code, AddSeat("Dmitri"))
    with_hands(stage, dashboard, "by", "by", "by", "")
    for phone in phones.values():
        expect(phone.locator(".hand .pile")).to_have_attribute("aria-label", re.compile("yellow"))
        trading.rule1(phone, [], "red")
    trading.rule2(phones["Ana"], ["Ben", "Chloé"], Pieces(red=3, blue=2, yellow=2))
    shows(phones["Ben"], "Offer from")
    for label in ("Accept", "Decline"):
        expect(button(phones["Ben"], label)).to_be_in_viewport(ratio=1)
    expect(phones["Ben"].locator(".dock tbody tr").last).to_be_in_viewport(ratio=1)
    proposed, offered = (phones[name].locator(".offer .trade") for name in ("Ana", "Ben"))
    assert proposed.bounding_box()["height"] <= 1.1 * offered.bounding_box()["height"]


def test_tables_with_like_names_are_told_apart_and_a_finisher_leaves_the_bars_their_room(stage):
    dashboard = stage.new_room()
    code, wall = dashboard.code, stage.projector(dashboard, SMALL_WALL)
    names = ["Customer Success", "Customer Support", "Customer Operations"]
    ana = stage.phone(code, "Ana")
    commanded(
        stage,
        code,
        *(AddSeat(name) for name in ("Ben", "Cai")),
        Split(3),
        *(SetTable(seat, seat) for seat in (1, 2, 3)),
        *(RenameTable(table, name) for table, name in enumerate(names, 1)),
    )
    shows(wall, names[2])
    with_hands(stage, dashboard, "by")
    bar = wall.locator(".lanes .table-progress").last
    before = bar.bounding_box()["width"]
    expect(ana.locator(".hand .pile")).to_have_attribute("aria-label", re.compile("yellow"))
    trading.rule1(ana, [], "red")
    shows(wall, "All safe, in")
    assert bar.bounding_box()["width"] > max(150, 0.6 * before)
    uncut = "names => names.map((name) => name.scrollWidth <= name.clientWidth)"
    assert wall.locator(".lanes bdi").evaluate_all(uncut) == [True] * 3
    is_whole_at_full_size(wall)
