"""From a client's workbook to the picture of its departments."""

import asyncio
import json
from collections import Counter
from itertools import product

from playwright.sync_api import expect

from bank.commands import Accept, Propose
from bank.pieces import COLOURS, Pieces
from survival.engine.rounds.commands import CallTime, StartRound
from survival.workshops.questions.commands import Ask, Close, GiveAnswer
from tests.browser.audit import Audit, is_whole_at_full_size
from tests.browser.rounds import shows
from tests.browser.stage import aside, button
from tests.people.lists.files import workbook

DEPARTMENTS = ["Sales", "Finance", "Engineering", "Operations", "Legal"]
MANAGERS = {f"Manager {n}": DEPARTMENTS[n // 12] for n in range(60)}
STAFF = workbook(["Leadership day"], [], ["Name", "Department"], *map(list, MANAGERS.items()))
_FIGURES = """(grid) => Object.fromEntries([...grid.tBodies[0].rows].map((row) => [
  row.querySelector(".part-name").textContent,
  [...row.querySelectorAll("td strong")].map((figure) => parseInt(figure.textContent)),
]))"""


def test_sixty_managers_at_mixed_tables_play_and_the_picture_of_departments_matches_the_log(stage):
    audit, dashboard = Audit(), stage.new_room("Leadership day")
    code = dashboard.code
    dashboard.goto(f"/lists/?room={code}")
    file = {"name": "Managers.xlsx", "mimeType": "application/zip", "buffer": STAFF}
    dashboard.locator("input[type=file]").set_input_files(file)
    shows(dashboard, "60 people were read. There are 5 groups.")
    button(dashboard, "Save the list").click()
    dashboard.get_by_text("Split into tables").click()
    dashboard.get_by_label("Number of tables").fill("8")
    button(dashboard, "Mix the groups").click()
    shows(dashboard, "8 tables")
    # Nobody watches the play, which would only slow it down.
    dashboard.goto("/rooms/")
    aside(play(stage.site, code))

    header, *log = map(json.loads, stage.site.archive(code).splitlines())
    department = {row["seat"]: MANAGERS[row["name"]] for row in header["seats"]}
    tables = [line["data"]["seats"] for line in log if line["type"] == "table.started"]
    spread = [Counter(department[seat] for seat in seats) for seats in tables]
    assert (len(tables), {n[each] for n in spread for each in DEPARTMENTS}) == (8, {1, 2})
    exchanged = (line["data"] for line in log if line["type"] == "bank.exchanged")
    parties = [{*trade["gives"], *trade["gets"]} for trade in exchanged]
    assert {len(seats) for seats in parties} == {2, 3}
    trades = [{department[int(seat)] for seat in seats} for seats in parties]
    wanted = {one: [] for one in DEPARTMENTS}
    for one, other in product(DEPARTMENTS, DEPARTMENTS):
        between = (met == {one} if one == other else met >= {one, other} for met in trades)
        wanted[one].append(sum(between))
    crossed = sum(len(met) > 1 for met in trades)

    def reads_as_the_log(page):
        shows(page, "The groups mixed less than chance explains.")
        shows(page, f"{crossed} trades out of {len(trades)} crossed between groups.")
        assert page.locator(".mixing-grid").evaluate(_FIGURES) == wanted

    dashboard.goto(f"/rooms/{code}/")
    wall = stage.projector(dashboard, {"width": 1280, "height": 800})
    dashboard.get_by_label("By group").click()
    shows(wall, "Each group’s average:")
    expect(wall.locator(".bars")).to_contain_text("Engineering")
    expect(dashboard.get_by_label("By table")).to_have_count(0)
    button(dashboard, "Back to the game").click()
    button(dashboard, "Show “Who traded with whom”").click()
    for screen in (wall, dashboard):
        reads_as_the_log(screen)
    expect(wall.locator(".eyebrow")).to_have_text("Who traded with whom")
    is_whole_at_full_size(wall)
    audit("wall", wall)
    for page in ("sponsor", "review"):
        dashboard.goto(f"/rooms/{code}/{page}/")
        reads_as_the_log(dashboard)
    dashboard.set_viewport_size({"width": 320, "height": 568})
    audit("report", dashboard)
    assert audit.found == {}


async def play(site, code):
    """Three at each table buy a domino. Then each gives a chip, to a colleague if they can."""
    phones = {}
    for name, department in MANAGERS.items():
        phone = await site.join(code, name)
        phone.department, phones[phone.seat] = department, phone
    leader = await site.lead(code)
    await done(leader, StartRound("bank", None, {"deal": {"level": "easy"}}, confirmed=True))
    tables = {}
    for seat, phone in phones.items():
        await phone.until(lambda view: view["seat"]["view"] and view["room"]["round"])
        tables.setdefault(phone.view["room"]["round"]["table"], {})[seat] = phone
    await asyncio.gather(*map(play_at, tables.values()))
    await done(leader, CallTime())
    await done(leader, Ask("scale", "How well do we work together?"))
    await asyncio.gather(*(done(p, GiveAnswer(1, value=1 + n % 5)) for n, p in phones.items()))
    await done(leader, Close())
    await asyncio.gather(*(screen.close() for screen in (leader, *phones.values())))


async def play_at(phones):
    hands = {seat: Pieces(**phone.view["seat"]["view"]["hand"]) for seat, phone in phones.items()}
    holders = ([seat for seat in hands if hands[seat].count(colour)] for colour in COLOURS)
    if buyers := next((three for three in product(*holders) if len(set(three)) == 3), ()):
        gives = {seat: Pieces.of(colour) for seat, colour in zip(buyers, COLOURS, strict=True)}
        await done(phones[buyers[0]], Propose(gives, {buyers[0]: Pieces.of("domino", "red")}, 1))
        for seat in buyers[1:]:
            await done(phones[seat], Accept(1))
        hands |= {seat: hands[seat] - paid for seat, paid in gives.items()}
    for seat, phone in phones.items():
        others = [other for other in phones if other != seat]
        colleagues = [other for other in others if phones[other].department == phone.department]
        chip = Pieces.of(hands[seat].each()[0])
        await done(phone, Propose({seat: chip}, {(colleagues or others)[0]: chip}))


async def done(screen, command):
    await screen.ask("look")
    reply = await screen.perform(command)
    assert reply["ok"], reply
