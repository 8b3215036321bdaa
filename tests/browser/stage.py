"""Real Chromium against a real server, under a host name that browsers do not trust as they do
localhost: phones at a venue get no clipboard, wake lock or `randomUUID` either."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

HOST = "venue.test"
PASSWORD = "correct horse"
PHONE = {"width": 360, "height": 740}
LAPTOP = {"width": 1366, "height": 768}
WALL = {"width": 1920, "height": 1080}
# Most tests want every fold of the dashboard open, and a clock that starts at once.
PREFERENCES = {"more": True, "next round": True, "people": True, "tools": True, "count in": False}
_PREFER = """if (location.protocol === "http:")
  for (const [name, value] of Object.entries(%s)) localStorage[name] ??= JSON.stringify(value);"""

expect.set_options(timeout=20_000)


def launch(playwright, chromium):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    names = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=chromium,
        args=[names, "--no-proxy-server", "--disable-gpu", "--disable-software-rasterizer", *quiet],
    )


def facilitator_cookie(server):
    """Gives the server's token holder a password, and returns a signed-in session for them.

    They have had a room before, so their next one opens with no agenda."""
    script = (
        "from django.contrib.auth.models import User; from django.test import Client; "
        "user = User.objects.get_or_create(username='rehearsal')[0]; "
        f"user.check_password({PASSWORD!r}) or user.set_password({PASSWORD!r}); "
        # Saving a new password would end the token, which other tests hold.
        "User.objects.filter(pk=user.pk).update(password=user.password); "
        "from survival.rooms.live.opening import Room, unused_code; "
        "Room.objects.filter(owner=user, closed=False).real().exists() "
        "or Room.objects.create(code=unused_code(), owner=user); "
        "client = Client(); client.force_login(user); print(client.cookies['sessionid'].value)"
    )
    return server.run("shell", "--no-imports", "--command", script).strip()


def aside(coroutine):
    """Run sockets from a browser test, whose own thread belongs to Playwright."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Stage:
    """Opens screens, each in a browser of its own, and collects whatever goes wrong in them."""

    def __init__(self, browser, server, session, site=None):
        self.browser, self.server, self.session, self.site = browser, server, session, site
        self.url = f"http://{HOST}:{server.port}"
        self.contexts, self.problems = [], []
        # A test that breaks the network on purpose expects the browser to complain about that.
        self.network_may_fail = False
        # What each new browser remembers. Empty it to see the screens as a new user does.
        self.preferences = dict(PREFERENCES)
        # With no graphics card, animations are a third of a browser's work.
        self.motion = "reduce"

    def page(self, viewport, **options):
        options.setdefault("reduced_motion", self.motion)
        context = self.browser.new_context(viewport=viewport, base_url=self.url, **options)
        context.set_default_timeout(20_000)
        context.add_init_script(_PREFER % json.dumps(self.preferences))
        context.on("console", self._logged)
        context.on("weberror", lambda error: self.problems.append(error.error.stack))
        context.on("request", self._requested)
        self.contexts.append(context)
        return context.new_page()

    def facilitator(self, path="/rooms/", viewport=LAPTOP, **options):
        page = self.page(viewport, **options)
        page.context.add_cookies([{"name": "sessionid", "value": self.session, "url": self.url}])
        page.goto(path)
        return page

    def new_room(self, title="Away day", **options):
        """The dashboard, with the room's code as `.code`."""
        dashboard = self.facilitator(**options)
        dashboard.locator("input[name=title]").fill(title)
        dashboard.locator("input[name=title]").press("Enter")
        dashboard.locator(".joining").wait_for()
        if dashboard.locator(".agenda").count():  # It is this account's first room.
            button(dashboard, "Change or drop it…").click()
            button(dashboard, "Go on without an agenda").click()
            dashboard.locator(".agenda, .on-show").last.wait_for(state="detached")
        dashboard.code = re.search(r"/rooms/(\w+)/", dashboard.url)[1]
        return dashboard

    def phone(self, code, name, viewport=PHONE, page=None, **options):
        page = page or self.page(viewport, has_touch=True, is_mobile=True, **options)
        page.goto(f"/join/{code}/")
        page.locator("input[name=name]").fill(name)
        page.locator("button.primary").tap()
        page.locator(".phone-bar, [name=somebody_else]").wait_for()
        if page.locator("[name=somebody_else]").count():
            page.locator("[name=somebody_else]").press("Enter")
            page.locator(".phone-bar").wait_for()
        return page

    def projector(self, dashboard, viewport=WALL, moving=False, **options):
        """It is usually still, because endless rain is costly to draw with no graphics card."""
        page = self.page(
            viewport, reduced_motion="no-preference" if moving else "reduce", **options
        )
        page.goto(dashboard.locator("a[href^='/tv/']").get_attribute("href"))
        page.locator(".wall").wait_for()
        return page

    def close(self):
        for context in self.contexts:
            context.close()

    def _logged(self, message):
        about_network = re.search("WebSocket|Failed to load resource", message.text)
        if message.type == "error" and not (about_network and self.network_may_fail):
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _requested(self, request):
        if not re.match(rf"data:|blob:|http://({HOST}|localhost):\d+/", request.url):
            self.problems.append(f"Asked another host for {request.url}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def pages_of(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))
