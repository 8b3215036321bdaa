"""The sponsor's report, its editor and its link."""

from playwright.sync_api import expect

from survival.engine.game import GAMES
from survival.engine.rounds import commands
from survival.review import archive
from survival.review.sponsor.choices import ReportChoices, Rewording
from survival.rooms.links.commands import CreateLink
from survival.rooms.seats.commands import AddSeat
from survival.workshops.questions.commands import Ask, Close, Moderate
from tests.browser.agendas import answer
from tests.browser.rounds import commanded, gather, shows
from tests.browser.stage import PHONE, button, pages_of
from tests.group import picture
from tests.review.sixty import RECOMMENDATIONS, day

SMALL_PHONE = {"width": 320, "height": 568}


def test_the_sponsors_report_is_dressed_shared_and_printed_without_what_was_unticked(stage):
    dashboard = stage.new_room("W" * 80)
    wall = stage.projector(dashboard)
    rounds = [commands.StartRound(game) for game in [*GAMES] * 4]
    played = [command for start in rounds for command in (start, commands.CallTime())]
    commanded(stage, dashboard.code, AddSeat("Ana"), *map(AddSeat, "BCD"), *played)
    page = stage.facilitator(f"/rooms/{dashboard.code}/sponsor/")
    page.get_by_label("Prepared for").fill("Northwind")
    logo = {"name": "logo.png", "mimeType": "image/png"}
    for content, outcome in ((bytes(3 * 2**20), "up to 2 MB."), (b"text", "must be a PNG or JPEG")):
        page.get_by_label("The client’s logo", exact=True).set_input_files(
            {**logo, "buffer": content}
        )
        expect(page.get_by_role("alert")).to_contain_text(outcome)
    page.get_by_label("The client’s logo", exact=True).set_input_files(
        {**logo, "buffer": picture() + bytes(2_000_000)}
    )
    page.get_by_label("Your own logo").set_input_files({**logo, "buffer": picture()})
    page.get_by_label("Accent colour").fill("#ffee00")
    page.get_by_label("on the projector too").check()
    page.get_by_text("Sections", exact=True).click()
    for section in ("What happened in each round", "The idea behind each game"):
        page.get_by_label(section).uncheck()
    expect(page.locator(".cover img")).to_have_count(2)
    button(page, "Save").click()
    wall.wait_for_function("() => document.querySelector('.wall-logo')?.naturalWidth === 40")

    links = commanded(stage, dashboard.code, CreateLink("share", show_names=True))["links"]
    visitor = stage.page(PHONE)
    visitor.goto(f"/shared/{links[-1]['token']}/")
    shows(visitor, "Northwind")
    expect(visitor.locator(".cover-band")).to_have_css("color", "rgb(0, 0, 0)")
    assert [pages_of(each.pdf(format="Letter")) for each in (page, visitor)] == [2, 2]


def before_the_appendix(page):
    """On A4 and on Letter: the pages without it, and those of the cover and page one alone."""
    counts = []
    for hidden in (".appendix", ".document > :not(.cover, .page-one)"):
        parts = page.locator(hidden)
        parts.evaluate_all("(all) => all.forEach((part) => (part.style.display = 'none'))")
        counts.append({pages_of(page.pdf(format=size)) for size in ("A4", "Letter")})
        parts.evaluate_all("(all) => all.forEach((part) => (part.style.display = ''))")
    return counts


def test_a_day_of_sixty_leads_with_one_page_of_findings_in_the_facilitators_words(stage, tmp_path):
    stale = {"bank.trust": Rewording("0" * 16, "Nine went without.")}
    choices = ReportChoices(commentary=RECOMMENDATIONS, rewordings=stale)
    (file := tmp_path / "day.jsonl").write_bytes(archive.write(day().record(report=choices)))
    code = stage.server.run("import_room", str(file), "--owner", "rehearsal").split()[-1]
    page = stage.facilitator(f"/rooms/{code}/sponsor/")
    headlines, rows = page.locator(".findings h3"), page.locator(".finding-choice")
    expect(headlines).to_have_count(5)
    expect(page.locator(".recommendations ol > li ul > li")).to_have_count(2)
    (body, opening) = before_the_appendix(page)
    assert (max(body) <= 4, opening) == (True, {2})

    shows(page, "1 reworded finding needs your review.")
    expect(page.locator(".findings")).not_to_contain_text("Nine went without.")
    button(page, "My words are right").click()
    button(page, "Move up: Nine went without.").focus()
    for _ in range(5):
        page.keyboard.press("Enter")
    expect(headlines.first).to_have_text("Nine went without.")
    rows.nth(1).get_by_text("Reword").click()
    rows.nth(1).get_by_label("Headline").fill("")
    page.keyboard.type("We <b>kept</b> to ourselves.")
    page.get_by_role("checkbox", name="Ratings fell").uncheck()
    page.get_by_label("What did you see").fill("**Share** more")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    shows(page, "Changes that you had not saved are back.")
    expect(page.locator(".recommendations strong")).to_have_text(["Share"])
    button(page, "Save").click()
    shows(page, "Saved.")
    page.reload()
    expect(headlines).to_have_count(4)
    expect(headlines).to_contain_text(["Nine went without.", "We <b>kept</b> to ourselves."])


def test_two_tabs_of_the_sponsors_report_keep_each_others_work(stage):
    dashboard, phones = gather(stage, 3)
    commanded(stage, dashboard.code, Ask("text", "I will…", commitment=True))
    for phone, words in zip(phones.values(), ("ask", "listen", "rest"), strict=True):
        answer(phone, words)
    room = commanded(stage, dashboard.code, Close(), Moderate(1), CreateLink("share"))
    path, commentary = f"/rooms/{dashboard.code}/sponsor/", "What did you see"
    one, two = stage.facilitator(path), stage.facilitator(path)
    shows(one, "Not saved yet.")
    one.get_by_label(commentary).fill("An hour of work.")
    one.get_by_text("Answers to quote from").click()
    one.get_by_label("rest", exact=True).uncheck()
    sections = {one: "How people voted", two: "The idea behind each game"}
    for tab, section in sections.items():
        tab.get_by_text("Sections", exact=True).click()
        tab.get_by_label(section).uncheck()
    button(one, "Save").dblclick()
    shows(one, "Saved.")
    two.get_by_label("Led by").fill("Fran")
    button(two, "Save").click()
    expect(two.get_by_label(commentary)).to_have_value("An hour of work.")
    expect(two.locator(".commitments li")).to_have_text(["ask", "listen"])
    shows(two, "Saved.")
    for section in sections.values():
        expect(two.get_by_label(section)).not_to_be_checked()
    two.get_by_label(commentary).fill("Two hours of work.")
    button(two, "Save").click()
    shows(two, "Saved.")
    one.get_by_label(commentary).fill("Something else.")
    button(one, "Save").click()
    shows(one, "was also changed elsewhere")
    expect(one.get_by_label(commentary)).to_have_value("Something else.")
    visitor = stage.page(SMALL_PHONE)
    visitor.goto(f"/shared/{room['links'][-1]['token']}/")
    shows(visitor, "Two hours of work.")
    expect(visitor.locator(".commitments li")).to_have_text(["ask", "listen"])
