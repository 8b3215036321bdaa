import pytest

from tests.browser.stage import HOST, facilitator_cookie
from tests.other_browsers.firefox import firefox
from tests.other_browsers.gateway import gateway
from tests.other_browsers.webkit import webkit
from tests.other_browsers.window import Window


@pytest.fixture(scope="session")
def session(server):
    return facilitator_cookie(server)


@pytest.fixture(scope="module", params=[webkit, firefox])
def windows(request, server, tmp_path_factory):
    """A phone's window and a laptop's, in each engine in turn."""
    home, url = tmp_path_factory.mktemp("browser"), f"http://{HOST}:{server.port}"
    with gateway(server.port) as proxy, request.param(home, proxy) as browser:
        yield Window(browser, url, 375, 667), Window(browser, url, 1280, 720)


@pytest.fixture
def code(site):
    return site.new_room("Away day")


@pytest.fixture
def phone(windows, code):
    """Ana's, in seat 1."""
    phone = windows[0]
    phone.visit(f"/join/{code}/")
    assert phone.run("() => isSecureContext") is False
    phone.tap("", "input[name=name]")
    phone.type("Ana")
    phone.check("name")
    phone.tap("Join")
    phone.shows("You’re in!")
    phone.watch()
    phone.check("waiting")
    return phone


@pytest.fixture
def wall(windows, code, session, phone):
    """Reached by the dashboard's link, as a facilitator reaches it."""
    laptop = windows[1]
    laptop.sign_in(session)
    laptop.visit(f"/rooms/{code}/")
    laptop.shows("1 of 1 connected")
    laptop.check("dashboard")
    laptop.visit(laptop.run("""() => document.querySelector("a[href^='/tv/']").pathname"""))
    laptop.shows("Ana")
    laptop.check("wall-lobby")
    return laptop
