"""A workshop that follows an agenda, as a person would lead it."""

import re

from playwright.sync_api import expect

from tests.browser.stage import button


def with_agenda(stage, key, title="Away day", **options):
    """The dashboard, with the room's code as `.code`."""
    dashboard = stage.facilitator(**options)
    dashboard.locator("input[name=title]").fill(title)
    dashboard.locator("select[name=agenda]").select_option(key)
    button(dashboard, "Start with this agenda").click()
    is_at(dashboard, "Welcome")
    dashboard.code = re.search(r"/rooms/(\w+)/", dashboard.url)[1]
    return dashboard


def next_button(dashboard):
    return dashboard.locator(".agenda-buttons > :last-child")


def is_at(dashboard, title):
    expect(dashboard.locator(".agenda h2")).to_contain_text(f"Now: {title}")


def go_on(dashboard, *titles):
    for title in titles:
        expect(next_button(dashboard)).to_contain_text(title)
        next_button(dashboard).click()
        is_at(dashboard, title)


def answer(phone, words):
    phone.locator(".answering :is(input, textarea)").fill(words)
    button(phone, re.compile("^(Send|Change my answer)$")).tap()
    expect(phone.get_by_text("Your answer is in.")).to_be_visible()


def a_second_later(page):
    """As the page dates its keys. A quicker press of a clicker is taken for a slip of the thumb."""
    page.evaluate("""() => {
      const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
      Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return get.call(this) + 1000; },
      });
    }""")
