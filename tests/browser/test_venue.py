"""Getting people in: the invitation, the venue check, and a laptop that changes network."""

from playwright.sync_api import expect

from survival.rooms.views import qr
from tests.browser.audit import faults
from tests.browser.rounds import lacks, shows
from tests.browser.stage import HOST, PHONE, button

NO_SOCKETS = "window.WebSocket = class extends WebSocket { constructor(to) { super(`${to}no`); } }"


def test_a_remote_agenda_warns_of_a_private_address_and_plain_http_copies_the_invitation(stage):
    dashboard = stage.facilitator()
    dashboard.locator("select[name=agenda]").select_option("remote")
    button(dashboard, "Start with this agenda").click()
    shows(dashboard, f"{stage.url} is a private address")

    assert dashboard.evaluate("navigator.clipboard") is None
    button(dashboard, "Copy invitation").click()
    shows(dashboard, "The link and the code are copied.")
    code = dashboard.url.split("/")[-2]
    dashboard.evaluate("document.body.append(document.createElement('textarea'))")
    chat = dashboard.locator("body > textarea")
    chat.press("ControlOrMeta+V")
    expect(chat).to_have_value(
        f"Open this link to join:\n{stage.url}/join/{code}/\nThe room’s code is {code}."
    )


def test_the_venue_check_reports_a_phones_transport_and_speed(stage):
    stage.network_may_fail = True
    laptop, phone = stage.facilitator("/venue/"), stage.page({"width": 320, "height": 568})
    shows(laptop, "No phone has got through yet.")
    shows(laptop, "firewall")
    phone.goto(laptop.get_by_label("Or open this address").input_value())
    expect(phone.get_by_text("This phone got through.")).to_be_visible()
    shows(laptop, "It has a live connection")
    shows(laptop, "An answer took")
    lacks(laptop, "firewall")
    assert faults(laptop) + faults(phone) == []

    phone.add_init_script(NO_SOCKETS)
    phone.get_by_role("link", name="Check again").click()
    shows(laptop, "(polling)")


def test_open_screens_follow_the_laptop_to_a_new_network_and_a_phone_gets_its_seat_back(stage):
    port = stage.server.port
    network = {"host": f"192.168.1.20:{port}"}

    def on_this_network(route):
        """The server answers as it does for the address that the laptop has now."""
        url = route.request.url.replace("localhost", "127.0.0.1")
        cookie = f"sessionid={stage.session}"
        route.fulfill(response=route.fetch(url=url, headers={**network, "cookie": cookie}))

    def show_address():
        for screen in (dashboard, wall):
            screen.evaluate("dispatchEvent(new Event('online'))")
            picture = qr.data_uri(f"http://{network['host']}/join/{code}/")
            expect(screen.locator("img.qr").first).to_have_attribute("src", picture)
            shows(screen, network["host"])

    stage.url = f"http://localhost:{port}"
    dashboard = stage.new_room()
    wall, code = stage.projector(dashboard), dashboard.code
    for screen in (dashboard, wall):
        screen.route(lambda url: url.endswith("?joining"), on_this_network)
    show_address()
    ana = stage.phone(code, "Ana", PHONE)
    shows(dashboard, "Ana")
    lacks(dashboard, "The address has changed.")

    network["host"] = f"{HOST}:{port}"
    show_address()
    dashboard.reload()
    show_address()
    shows(dashboard, f"Phones that joined at http://192.168.1.20:{port}")
    shows(dashboard, "people take their seats back with their personal codes")
    dashboard.locator(".roster").get_by_text("Ana").click()
    button(dashboard, "Move to a new phone").click()
    ana.goto(dashboard.get_by_label("Or open this address").input_value())
    ana.locator("button.primary").tap()
    expect(ana.locator("h1 bdi")).to_have_text("Ana")
    assert HOST in ana.url
    button(dashboard, "Close").click()
    button(dashboard, "OK").click()
    lacks(dashboard, "The address has changed.")
