"""What every screen must pass, in every state."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
_AXE = """async (runOnly) =>
  (await axe.run(document, { runOnly, preload: false, resultTypes: ["violations"] }))
  .violations.map((v) => `${v.id}: ${v.nodes.slice(0, 3).map((n) => n.html.slice(0, 120))}`)"""
_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((control) => control.checkVisibility())
  .map((control) => (control.type === "checkbox" ? control.closest("label") : control))
  .filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  })
  .map((control) => `smaller than 44 px: ${control.outerHTML.slice(0, 120)}`)"""
_SPILLS = """(size) => {
  const root = document.documentElement;
  root.style.fontSize = size;
  const wall = document.querySelector(".wall");
  const boxes = [root, ...document.querySelectorAll(".sheet-body, .wall")];
  const sideways = boxes.some((box) => box.scrollWidth > box.clientWidth + 1);
  const down = wall && [root, wall].some((box) => box.scrollHeight > box.clientHeight + 1);
  const culprit = [...document.querySelectorAll("body *")]
    .findLast((box) => box.getBoundingClientRect().right > root.clientWidth + 1)?.outerHTML;
  root.style.fontSize = "";
  return sideways || down ? [`spills over ${size}: ${culprit?.slice(0, 120)}`] : [];
}"""
_SETTLE = """() => document.getAnimations()
  .filter((animation) => animation.effect.getComputedTiming().endTime < Infinity)
  .forEach((animation) => animation.finish())"""


def faults(page):
    """axe in light and dark, touch targets, and room for doubled text. The wall must not scroll."""
    page.locator("#loading").wait_for(state="detached")
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    page.evaluate(_SETTLE)
    found = page.evaluate(_AXE, {"type": "tag", "values": _STANDARDS})
    page.emulate_media(color_scheme="dark")
    page.evaluate(_SETTLE)
    found += [f"dark {fault}" for fault in page.evaluate(_AXE, ["color-contrast"])]
    page.emulate_media(color_scheme="light")
    found += page.evaluate(_SMALL_TARGETS) + page.evaluate(_SPILLS, "")
    # The wall sets its own text size, from the size of the picture.
    return found if page.locator(".wall").count() else found + page.evaluate(_SPILLS, "200%")


class Audit:
    def __init__(self):
        self.found = {}

    def __call__(self, state, *pages):
        for number, page in enumerate(pages):
            if found := faults(page):
                self.found[f"{state}, screen {number}"] = found


def is_whole_at_full_size(wall):
    expect(wall.locator("html")).to_have_css("--fit", "1")
    assert wall.locator(".wall").evaluate("wall => wall.scrollHeight <= wall.clientHeight + 1")
