"""The example in fixtures/third_game plays from an app of its own, on every screen."""

import csv
import json
import re
import shutil
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser  # noqa: F401
from tests.browser.stage import Stage, aside, button, facilitator_cookie
from tests.review.tidy.zips import sheets

GAME = Path(__file__).parent / "fixtures" / "third_game"
STATIC = Path(__file__).parent.parent / "static"
# Written by `survival rehearse --game jar --players 3` in version 0.1.0.
OLD_ARCHIVE = GAME / "jar-v1.jsonl"
SETTINGS = """
from pathlib import Path

from survival.settings import *

INSTALLED_APPS = [*INSTALLED_APPS, "jar"]
RESOURCES = Path(__file__).parent
"""


@pytest.fixture(scope="module")
def jar_server(serving, tmp_path_factory):
    folder = tmp_path_factory.mktemp("third_game")
    shutil.copytree(STATIC, folder / "static")
    shutil.copytree(GAME, folder, dirs_exist_ok=True)
    (folder / "jar_settings.py").write_text(SETTINGS)
    environment = {"PYTHONPATH": str(folder), "DJANGO_SETTINGS_MODULE": "jar_settings"}
    with serving(environment) as server:
        yield server


@pytest.fixture(scope="module")
def jar_site(jar_server):
    return jar_server.site()


@pytest.fixture
def stage(browser, jar_server):  # noqa: F811
    opened = Stage(browser, jar_server, facilitator_cookie(jar_server))
    yield opened
    problems = list(opened.problems)
    opened.close()
    assert problems == []


def lines_of(archive):
    return [json.loads(line) for line in archive.splitlines()]


def data_of(lines, kind):
    return [line["data"] for line in lines if line.get("type") == kind]


def test_bots_rehearse_it_and_the_archive_can_be_imported(jar_server, jar_site, tmp_path):
    archive = tmp_path / "room.jsonl"
    where = [f"--url={jar_site.url}", f"--token={jar_site.token}", f"--archive={archive}"]
    assert "4 of 4 have drawn" in jar_server.run("rehearse", "--game=jar", "--players=4", *where)

    lines = lines_of(archive.read_bytes())
    beans = {str(draw["seat"]): draw["beans"] for draw in data_of(lines, "jar.drew")}
    [award], [ended] = data_of(lines, "jar.awarded"), data_of(lines, "round.ended")
    beans[str(award["seat"])] += award["beans"]
    lucky = {seat: seat == str(award["seat"]) for seat in "1234"}
    assert ended == {"results": {"beans": beans, "lucky": lucky}, "reason": "finished"}

    code = jar_server.run("import_room", str(archive)).split()[-1]
    assert lines_of(jar_site.archive(code))[1:] == lines[1:]


def test_its_old_archive_is_exported_with_its_own_columns(jar_server, tmp_path):
    code = jar_server.run("import_room", str(OLD_ARCHIVE)).split()[-1]
    jar_server.run("export_room", code, f"--output={tmp_path / 'room.xlsx'}")
    jar_server.run("export_room", code, f"--output={tmp_path / 'room.csv'}", "--table=exchanges")
    workbook = openpyxl.load_workbook(tmp_path / "room.xlsx")

    def column(table, name):
        return next(
            cells for head, *cells in zip(*workbook[table].values, strict=True) if head == name
        )

    assert "Bot 3 got the bonus of 17." in column("events", "description")
    assert column("exchanges", "beans_moved") == [4, 6, 2, 17]
    assert column("results", "beans_held") == [4, 6, 19]
    with (tmp_path / "room.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [int(row["beans_moved"]) for row in csv.DictReader(file)] == [4, 6, 2, 17]
    jar_server.run("export_rooms", code, f"--output={tmp_path / 'all.zip'}")
    tidy = sheets((tmp_path / "all.zip").read_bytes())
    assert [row["beans_held"] for row in tidy["players"]] == ["4", "6", "19"]


def test_it_refuses_an_import_that_only_its_own_vetting_can_fault(jar_server, tmp_path):
    lines = lines_of(OLD_ARCHIVE.read_bytes())
    closing = next(line for line in lines if line.get("type") == "jar.closed")
    closing.update(type="jar.filled", data={"bonus": 10})
    archive = tmp_path / "room.jsonl"
    archive.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    with pytest.raises(OSError, match="The jar is filled once"):
        jar_server.run("import_room", str(archive))


def test_a_latecomer_draws_a_leaver_is_not_waited_for_and_the_timer_ends_it(jar_site):
    async def done(screen, command, **data):
        reply = await screen.ask(command, data)
        assert reply["ok"], reply

    async def refusal(screen, command):
        return (await screen.ask(command))["reason"]["message"]

    async def waiting(lead):
        await lead.ask("look")
        return lead.view["room"]["round"]["view"]["waiting"]

    async def play():
        code = jar_site.new_room()
        lead, ana = await jar_site.lead(code), await jar_site.join(code, "Ana")
        await done(lead, "round.start", game="jar", setup={"handful": 1})
        assert await waiting(lead) == [1]
        assert await refusal(lead, "jar.close") == "Nobody has drawn yet."

        ben = await jar_site.join(code, "Ben")
        await done(lead, "round.deal_in", seat=2)
        assert await waiting(lead) == [1, 2]
        await done(lead, "seat.remove", seat=1)
        assert await waiting(lead) == [2]

        assert not (await ben.ask("jar.close"))["ok"]
        await done(ben, "jar.draw")
        assert ben.view["seat"]["view"] == {"beans": 1}
        assert await refusal(ben, "jar.draw") == "Ben has already drawn."

        await done(lead, "jar.close")
        await ben.until(lambda view: view.get("debrief"))
        assert ben.view["debrief"]["view"] == {"lucky": True}
        await ben.ask("look")
        assert ben.view["room"]["round"]["view"] == {"drawn": 1, "closed": True}
        [filled] = data_of(lines_of(jar_site.archive(code)), "jar.filled")
        assert ben.view["seat"]["view"] == {"beans": 1 + filled["bonus"]}
        for screen in (lead, ana, ben):
            await screen.close()

    aside(play())


def test_it_is_played_on_every_screen_and_then_reviewed(stage):
    dashboard = stage.new_room()
    wall, phone = stage.projector(dashboard), stage.phone(dashboard.code, "Ana")
    dashboard.get_by_text("Bean Jar", exact=True).click()
    for screen in (wall, phone):
        expect(screen.locator("body")).to_contain_text("One of you gets a bonus.")
    dashboard.get_by_label("Minutes").fill("5")
    button(dashboard, "Start the round").click()
    expect(dashboard.locator(".jar-waiting")).to_have_css("font-style", "italic")
    expect(button(dashboard, "+1 minute")).to_be_visible()

    button(phone, "Draw a handful").tap()
    expect(phone.locator(".jar-count")).to_have_css("font-weight", "700")
    expect(wall.locator(".jar-count")).to_have_text("Handfuls drawn: 1")
    button(dashboard, "Close the jar").click()
    expect(phone.get_by_text("You got the bonus.")).to_be_visible()
    beans = re.search(r"\d+", phone.locator(".jar-count").inner_text())[0]
    expect(dashboard.get_by_text(f"Beans handed out: {beans}.").first).to_be_visible()
    button(dashboard, "Show on the projector").click()
    expect(wall.get_by_text(f"Beans in all: {beans}")).to_be_visible()

    room = f"/rooms/{dashboard.code}"
    dashboard.goto(f"{room}/review/")
    expect(dashboard.locator("#round-1")).to_contain_text(f"Beans in all: {beans}")
    dashboard.get_by_label("Show who did what").check()
    expect(dashboard.locator("#round-1")).to_contain_text("Beans held")
    expect(dashboard.locator("#round-1")).to_contain_text("Who got the bonus")

    dashboard.goto(f"{room}/replay/1/")
    expect(dashboard.locator(".jar-count")).to_have_text("Handfuls drawn: 0")
    button(dashboard, re.compile("The bonus")).click()
    expect(dashboard.locator(".happening")).to_contain_text("Ana got the bonus")
    expect(dashboard.locator(".jar-count")).to_have_text("Handfuls drawn: 1")

    dashboard.goto(f"{room}/log/")
    expect(dashboard.locator("main")).to_contain_text(re.compile(r"Ana drew \d from the jar"))
    assert "no preparation" in dashboard.goto("/games/jar/").text()
