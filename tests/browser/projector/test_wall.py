"""The projector's own page: high contrast, blanking, full screen and embedding."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from survival.workshops.questions.commands import Ask
from survival.workshops.slides.commands import WriteSlide
from tests.browser.rounds import commanded, gather, shows
from tests.browser.stage import button

SMALL_WALL = {"width": 1280, "height": 800}


def colour_of(locator):
    """What is painted a little way in from its lower left corner."""
    picture = Image.open(BytesIO(locator.screenshot(animations="disabled"))).convert("RGB")
    return picture.getpixel((picture.width // 5, picture.height - 8))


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


def test_the_projector_can_be_embedded_in_other_slides_and_has_a_full_screen_button(
    stage, tmp_path
):
    dashboard = stage.new_room()
    wall = stage.projector(dashboard)
    button(wall, "Full screen").click()
    button(wall, "Leave full screen").click()
    expect(button(wall, "Full screen")).to_be_visible()

    deck = tmp_path / "slides.html"
    frames = (
        f'<iframe src="{url}" width="960" height="540"></iframe>' for url in (wall.url, stage.url)
    )
    deck.write_text("".join(frames))
    with stage.browser.new_context() as context:
        presenter = context.new_page()
        presenter.goto(deck.as_uri())
        commanded(stage, dashboard.code, WriteSlide("Live, inside the deck"))
        embedded, refused = (presenter.locator("iframe").nth(n).content_frame for n in (0, 1))
        expect(embedded.get_by_text("Live, inside the deck")).to_be_visible()
        expect(refused.get_by_role("textbox")).to_have_count(0)
