"""One window of either browser, used as a person would: by what it says, and by pointing."""

import json
import os
from base64 import b64decode
from pathlib import Path

from tests.other_browsers.processes import until

# The middle of a control, once it is at rest and nothing covers it.
_AIM = """(selector, name) => {
  const control = [...document.querySelectorAll(selector)].find((each) =>
    !each.disabled && each.getClientRects().length &&
    (each.getAttribute("aria-label") ?? each.textContent).includes(name));
  if (!control || control.closest("dialog")?.getAnimations().length) return null;
  control.scrollIntoView({ block: "center" });
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
_WATCH = """() => {
  window.problems = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (event) =>
      problems.push(`${kind}: ${event.message ?? event.reason ?? event.violatedDirective}`));
}"""
_SPILLS = """() => {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const spills = (box) => box.scrollWidth > box.clientWidth + 1 ||
    (box.matches(".wall") && box.scrollHeight > box.clientHeight + 1);
  const boxes = [...document.querySelectorAll("html, .sheet-body, .wall")].filter(spills);
  const widest = (box) => [...box.querySelectorAll("*")]
    .findLast((each) => each.getBoundingClientRect().right > box.getBoundingClientRect().right + 1);
  return boxes.map((box) => `${box.localName}.${box.className} spills over: ` +
    `${box.scrollWidth} × ${box.scrollHeight} in ${box.clientWidth}, ${widest(box)?.outerHTML}`);
}"""


class Window:
    def __init__(self, browser, url, width, height):
        self.browser, self.url, self.id = browser, url, browser.new_window(width, height)

    def run(self, function, *arguments):
        return self.browser.evaluate(self.id, f"({function})(...{json.dumps(arguments)})")

    def visit(self, path):
        self.browser.visit(self.id, self.url + path)
        self.watch()

    def sign_in(self, session):
        self.visit("/")
        self.run("(session) => { document.cookie = `sessionid=${session}; path=/` }", session)

    def watch(self):
        """Collect this page's errors from now on. One while it loads would leave it undrawn."""
        self.run(_WATCH)

    def text(self):
        return self.run("() => document.body?.innerText ?? ''")

    def shows(self, words):
        until(lambda: words in self.text(), lambda: f"No {words!r} in {self.text()!r}")

    def is_drawn(self):
        until(lambda: not self.count("#loading") and self.count("#screen *"), self.text)

    def count(self, selector):
        return self.run("(selector) => document.querySelectorAll(selector).length", selector)

    def tap(self, name, selector="button"):
        """`name` is a part of the control's label or text."""
        spot = until(
            lambda: self.run(_AIM, selector, name), lambda: f"No {name!r} in {self.text()!r}"
        )
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "duration": 0, **spot}, *press]
        self.browser.act(self.id, {"type": "pointer", "id": "thumb", "actions": moves})

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.browser.act(self.id, {"type": "key", "id": "keyboard", "actions": keys})

    def check(self, state):
        """No script has failed and nothing spills over. Set SCREENSHOTS to a folder to look too."""
        # The wall shrinks to fit a moment after it is drawn.
        until(lambda: not self.run(_SPILLS), lambda: f"{state}: {self.run(_SPILLS)}")
        if folder := os.environ.get("SCREENSHOTS"):
            picture = Path(folder, f"{type(self.browser).__name__}-{state}.png")
            picture.write_bytes(b64decode(self.browser.screenshot(self.id)))
        problems = self.run("() => problems")
        assert not problems, f"{state}: {problems}"
