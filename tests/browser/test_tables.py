"""A room split into tables, as its people and its facilitator meet it."""

import re

from playwright.sync_api import expect

from bank.pieces import COLOURS, Pieces
from knockmdown.commands import ClosePlacing, EnterThrow
from survival.engine.rounds import commands
from survival.rooms.seats.commands import AddBots, AddSeat
from survival.rooms.tables.commands import RenameTable, SetTable, Split
from tests.browser import placing, trading
from tests.browser.audit import Audit, is_whole_at_full_size
from tests.browser.rounds import call_time, commanded, lacks, logged, open_person, shows, with_hands
from tests.browser.stage import PHONE, button

SMALL_PHONE = {"width": 320, "height": 568}
OLD_PROJECTOR = {"width": 1024, "height": 768}
LONG_NAME = "Customer Success & Operations"
TABLES = {
    1: ["Ana", "Ben", "Chloé", "Dmitri"],
    2: ["Eve", "Femi", "Gus", "Hana"],
    3: ["Ines", "Jo", "Kai", "Lena"],
}
SMALL_WALL = {"width": 1280, "height": 800}


def split(dashboard, tables):
    dashboard.get_by_text("Split into tables").click()
    dashboard.get_by_label("Number of tables").fill(str(tables))
    button(dashboard, "Split at random").click()
    shows(dashboard, re.compile(f"^{tables} tables$"))


def scan(stage, code, table, name, viewport=PHONE):
    phone = stage.page(viewport, has_touch=True, is_mobile=True)
    phone.goto(f"/join/{code}/?table={table}")
    phone.locator("input[name=name]").fill(name)
    phone.locator("button.primary").tap()
    expect(own_table(phone)).to_contain_text(str(table))
    return phone


def own_table(phone):
    return phone.locator(".phone-bar .table-badge")


def glances(dashboard):
    return dashboard.locator(".table-grid button")


def buy_a_domino(phones, hands, colour):
    leader = next(name for name in hands if hands[name].yellow)
    lacking = [each for each in COLOURS if not hands[leader].count(each)]
    partners = [next(name for name in hands if hands[name].count(each)) for each in lacking]
    trading.rule1(phones[leader], partners, colour)
    return [phones[name] for name in set(partners)]


def test_one_of_three_tables_is_rewound_while_another_trades_and_finishes_first(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    split(dashboard, 3)
    at = {
        table: {name: scan(stage, dashboard.code, table, name) for name in names}
        for table, names in TABLES.items()
    }
    button(dashboard, "My own counts").click()
    dashboard.get_by_label("Red, blue, yellow").fill("4, 3, 1")
    dashboard.get_by_label("Planning break").select_option(index=1)
    button(dashboard, "Start the round").click()
    pool = Pieces(4, 3, 1)
    hands = {table: trading.settled(phones, pool) for table, phones in at.items()}

    button(at[1]["Ana"], "Give").tap()
    expect(at[1]["Ana"].locator(".partners button")).to_contain_text(["Ben", "Chloé", "Dmitri"])
    expect(at[1]["Ana"].locator(".partners button")).to_have_count(3)
    button(at[1]["Ana"], "Close").tap()

    for partner in buy_a_domino(at[3], hands[3], "red"):
        trading.accept(partner)
    expect(glances(dashboard).first).to_contain_text(re.compile("Table 3.*Dead end"))
    lacks(wall, "Dead end")

    # Table 2's offer is made before the rewind, and accepted after it.
    asked = buy_a_domino(at[2], hands[2], "yellow")
    glances(dashboard).first.click()
    button(dashboard, "Tell them").click()
    shows(at[3]["Jo"], "This is a dead end")
    lacks(at[2]["Eve"], "This is a dead end")
    button(dashboard, "Rewind to before it").click()
    assert trading.settled(at[3], pool) == hands[3]
    for partner in asked:
        trading.accept(partner)
    trading.save_everyone(at[2], Pieces(3, 2, 1, domino=1))

    shows(at[2]["Eve"], re.compile(r"Your table finished in \d:\d\d\."))
    shows(at[2]["Eve"], "The other tables are still playing.")
    expect(wall.locator(".lanes li").nth(1)).to_contain_text(re.compile("#1.*Table 2.*All safe"))
    assert trading.settled(at[1], pool) == hands[1]
    expect(button(at[1]["Ana"], "Give")).to_be_enabled()

    call_time(dashboard)
    shows(dashboard, "1 of the 3 tables has finished.")
    expect(wall.locator(".lanes li").first).to_contain_text("Table 2")
    expect(dashboard.locator(".break")).to_be_visible()
    shows(dashboard, "can give the game’s trick away")
    dashboard.get_by_label(re.compile("^On the projector")).select_option(
        label="The debrief of Table 2"
    )
    expect(wall.locator(".slide h2")).to_contain_text(re.compile("Table 2.*The story of the round"))


def test_people_reach_a_table_by_card_by_choice_or_by_the_facilitator(stage):
    dashboard = stage.new_room()
    split(dashboard, 3)
    ana = scan(stage, dashboard.code, 3, "Ana")
    scan(stage, dashboard.code, 1, "Ben")
    expect(own_table(stage.phone(dashboard.code, "Chloé"))).to_contain_text("2")

    button(ana, "Choose another table").tap()
    button(ana, re.compile("Table 1")).dblclick()
    expect(own_table(ana)).to_contain_text("1")

    ana.goto(f"/join/{dashboard.code}/?table=2")
    button(ana, "Move to table 2").tap()
    expect(own_table(ana)).to_contain_text("2")

    open_person(dashboard, "Ana").get_by_label("Table").select_option(label="Table 3 (0)")
    expect(own_table(ana)).to_contain_text("3")
    button(dashboard, "Close").click()
    ana.reload()
    shows(ana, "Your table")
    lacks(ana, "Move to table")
    moves = logged(stage, dashboard.code, "seat.table_set")
    assert [move["table"] for move in moves] == [1, 2, 3]

    dashboard.get_by_label("People may choose their table").click()
    lacks(ana, "Choose another table")
    button(dashboard, "Shuffle").click()
    shows(dashboard, "Everyone has been seated at random.")
    button(dashboard, "Put the tables together again").click()
    expect(own_table(ana)).to_have_count(0)


def test_the_planner_shows_each_size_and_warns_of_a_table_that_cannot_win(stage):
    dashboard = stage.new_room()
    commanded(stage, dashboard.code, AddBots(7), Split(2))
    expect(dashboard.locator("tbody tr")).to_contain_text(["cannot be won", "4"])
    shows(dashboard, "A table of fewer than four people cannot win.")
    button(dashboard, "Start the round").click()
    expect(dashboard.get_by_role("dialog")).to_contain_text("Table 2:")


def test_one_table_is_ended_and_its_latecomer_is_dealt_in_at_another(stage):
    dashboard = stage.new_room()
    split(dashboard, 2)
    ana, eve = scan(stage, dashboard.code, 1, "Ana"), scan(stage, dashboard.code, 2, "Eve")
    commanded(stage, dashboard.code, commands.StartRound("bank", None, {}, confirmed=True))
    button(dashboard, re.compile("^Table 1")).click()
    button(dashboard, "End this table’s game…").click()
    button(dashboard, "End this table’s game").dblclick()
    shows(ana, "The facilitator stopped your table’s game")
    shows(dashboard, "Stopped after")
    lacks(dashboard, "Dead end:")
    expect(button(eve, "Give")).to_be_enabled()
    assert logged(stage, dashboard.code, "table.finished") == [{"reason": "called"}]

    late = scan(stage, dashboard.code, 1, "Lena")
    button(dashboard, "Choose another table").click()
    shows(dashboard, "Their table is not playing.")
    dashboard.get_by_role("dialog").get_by_label("Table").select_option(label="Table 2 (1)")
    button(dashboard.get_by_role("dialog"), "Deal in").click()
    expect(button(late, "Give")).to_be_enabled()
    expect(own_table(late)).to_contain_text("2")


def test_in_silos_a_phone_lists_its_own_table_and_a_search_lets_a_piece_cross(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    split(dashboard, 2)
    ana, ben, femi, eve = (
        scan(stage, dashboard.code, table, name)
        for table, name in [(1, "Ana"), (1, "Ben"), (2, "Femi"), (2, "Eve")]
    )
    dashboard.get_by_label("Silos").click()
    dashboard.get_by_label("Let players post offers").check()
    shows(dashboard, "The solver has proved that no table can save itself alone")
    button(dashboard, "Start the round").click()

    button(ben, "Give").tap()
    button(ben, f"Add: {trading.name_of(trading.hand(ben).each()[0])}").tap()
    thumb = trading.Thumb(ben)
    thumb.choose("Anyone")
    thumb.confirm()
    expect(button(ana, "Take this offer")).to_be_attached()
    expect(button(femi, "Take this offer")).to_have_count(0)

    chip = trading.hand(ana).each()[0]
    button(ana, "Give").tap()
    expect(ana.locator(".partners button")).to_contain_text(["Anyone", "Ben"])
    expect(ana.locator(".partners button")).to_have_count(2)
    for screen in (ana, wall):
        lacks(screen, re.compile("silo", re.IGNORECASE))
    button(ana, f"Add: {trading.name_of(chip)}").tap()
    ana.get_by_role("dialog").locator("input[type=search]").fill("eve")
    thumb = trading.Thumb(ana)
    thumb.choose("Eve")
    thumb.confirm()
    shows(eve, re.compile("You got a .* chip from .?Ana"))
    expect(button(femi, "Take this offer")).to_be_attached()

    call_time(dashboard)
    commanded(stage, dashboard.code, commands.ShowSlide(0, topic="silos"))
    shows(wall, re.compile(r"The first piece crossed between tables after 0:\d\d\."))


def test_tables_share_the_rolls_and_standings_can_be_turned_off(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    split(dashboard, 2)
    ana, eve = scan(stage, dashboard.code, 1, "Ana"), scan(stage, dashboard.code, 2, "Eve")
    button(dashboard, placing.TITLE).click()
    dashboard.get_by_label("Tokens", exact=True).fill("2")
    button(dashboard, "Start the round").click()
    placing.place(ana, {7: 1, 8: 1})
    placing.place(eve, {7: 2})
    placing.close_placing(dashboard)
    placing.throw(dashboard, 7, 7)
    shows(eve, "The other tables are still playing.")
    lacks(eve, "Your board needs about")
    shows(ana, "You have 1 token left.")
    expect(wall.locator(".lanes li")).to_contain_text([re.compile("^#2"), re.compile("^#1")])

    dashboard.get_by_label("Rank the tables on the projector").click()
    shows(wall, "Together, we are 75% of the way")
    lacks(wall, "Table 2")
    placing.throw(dashboard, 8)
    for phone in (ana, eve):
        shows(phone, "Your board needs about")
        shows(phone, "Places are counted at your own table.")


def test_among_many_tables_a_shared_place_is_counted_and_not_cut_short(stage):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    seats = [AddSeat(f"P{n}") for n in range(20)]
    start = commands.StartRound("bank", 600, {}, confirmed=True)
    commanded(stage, dashboard.code, *seats, Split(20), start)
    shows(wall, "20 tables share place 1.")
    expect(wall.locator(".table-tiles li")).to_have_count(20)
    expect(wall.locator(".lanes")).to_have_count(0)


def test_every_screen_about_tables_passes_the_audit(stage):
    audit, dashboard = Audit(), stage.new_room()
    code, wall = dashboard.code, stage.projector(dashboard, OLD_PROJECTOR)
    split(dashboard, 3)
    phone = scan(stage, code, 2, "Maximiliane Wolfeschlegelstein", SMALL_PHONE)
    dashboard.get_by_text("Name the tables").click()
    dashboard.get_by_label("Name of table 2").fill(LONG_NAME)
    dashboard.get_by_label("Name of table 2").press("Enter")
    commanded(stage, code, *(AddSeat(f"P{n}") for n in range(11)))
    shows(phone, LONG_NAME)
    cards = stage.facilitator(f"/rooms/{code}/tables/")
    expect(cards.get_by_alt_text(f"QR code for joining at {LONG_NAME}")).to_be_visible()
    audit("lobby", dashboard, wall, phone, cards)
    button(phone, "Choose another table").tap()
    shows(phone, "4 people")
    audit("choosing", phone)

    button(dashboard, "Start the round").click()
    button(dashboard, "Start with 12 players").click()
    expect(glances(dashboard)).to_have_count(3)
    audit("playing", dashboard, wall, phone)
    assert wall.locator(".lanes").evaluate("lanes => lanes.scrollWidth <= lanes.clientWidth")
    glances(dashboard).nth(1).press("Enter")
    shows(dashboard, "Best next move")
    audit("one table", dashboard)
    call_time(dashboard)
    shows(phone, "Your table")
    expect(phone.get_by_role("dialog")).to_be_hidden()
    audit("ended", dashboard, wall, phone)

    commanded(stage, code, commands.StartRound("knockmdown", None, {"tokens": 2}))
    placing.place(phone, {7: 2})
    commanded(stage, code, ClosePlacing(), EnterThrow("7"))
    shows(wall, "Every table shares the same rolls.")
    audit("rolling", dashboard, wall, phone)

    cards.goto(f"/rooms/{code}/review/")
    shows(cards, "Table 2")
    lacks(cards, LONG_NAME)
    cards.get_by_label("Show names").check()
    cards.locator("summary", has_text=LONG_NAME).click()
    shows(cards, "Who survived")
    audit("report", cards)
    cards.goto(f"/rooms/{code}/replay/1/")
    cards.get_by_label("The table shown below").select_option(label=LONG_NAME)
    shows(cards, "Maximiliane")
    audit("replay", cards)
    assert not audit.found, "\n".join(map(str, audit.found.items()))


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
    shows(wall, "All safe")
    assert bar.bounding_box()["width"] > max(150, 0.6 * before)
    uncut = "names => names.map((name) => name.scrollWidth <= name.clientWidth)"
    assert wall.locator(".lanes bdi").evaluate_all(uncut) == [True] * 3
    is_whole_at_full_size(wall)
