"""One facilitator's room on a real server, with a holder of every kind of credential."""

import json
import re
import urllib.error
import urllib.request
from contextlib import suppress
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.review.workshop import page_data

PASSWORD = "correct horse"
LINKS = {
    "projector link": ("projector", "/tv/"),
    "banker link": ("banker", "/banker/"),
    "shared link": ("share", "/shared/"),
    "co-facilitator link": ("cohost", "/cohost/"),
    "new-phone link": ("seat", "/seat/"),
}


class Browser:
    def __init__(self, url, token=None):
        self.url, self.jar = url, CookieJar()
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.jar}

    def get(self, path, body=None, **headers):
        request = urllib.request.Request(self.url + path, body, {**self.headers, **headers})
        opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(self.jar))
        try:
            response = opener.open(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            text, landed = response.read().decode(), urlsplit(response.url).path
        assert response.status < 500
        return SimpleNamespace(status=response.status, text=text, path=landed)

    def post(self, path, data=None, **fields):
        """A form of `fields`, or else `data` as JSON."""
        if "csrftoken" not in self.cookies():
            self.get("/sign-in/")
        headers = {"X-CSRFToken": self.cookies()["csrftoken"]}
        if data is None:
            return self.get(path, urlencode(fields).encode(), **headers)
        headers["Content-Type"] = "application/json"
        return self.get(path, json.dumps(data).encode(), **headers)

    def signs_in(self, name, password=PASSWORD):
        return self.post("/sign-in/", username=name, password=password).path == "/rooms/"

    def socket(self, path):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies().items())
        headers = {**self.headers, "Cookie": cookies}
        return connect("ws" + self.url[4:] + path, additional_headers=headers, max_queue=None)


def is_open(socket):
    with suppress(ConnectionClosed):
        socket.send('{"type": "ping", "id": "still"}')
        while True:
            if json.loads(socket.recv(60)).get("reply", {}).get("id") == "still":
                return True
    return False


class Holders:
    """The accounts `NAME` and `NAME-helper` must exist."""

    def __init__(self, url, name):
        self.url, self.name, self.sent = url, name, 0
        self.owner, self.elsewhere, self.helper, self.phone, self.pupil = (
            Browser(url) for _ in range(5)
        )
        assert self.owner.signs_in(name)
        assert self.elsewhere.signs_in(name)
        assert self.helper.signs_in(f"{name}-helper")
        self.program = Browser(url, self._made("token"))
        self.invitation = urlsplit(self._made("invite")).path
        self.venue = urlsplit(json.loads(self.owner.get("/venue/?result").text)["address"]).path

        self.code = json.loads(self.program.post("/api/rooms/", {}).text)["code"]
        self.live = f"/live/{self.code}/"
        self.phone.post(f"/join/{self.code}/", name="Ana")
        shown = self.phone.get(f"/join/{self.code}/code/").text
        self.personal_code = "".join(re.search(r">(\w{3}) (\w{3}) (\w{3})<", shown).groups())
        self.helper.post(self.make_links(["co-facilitator link"])["co-facilitator link"])
        self.links = self.make_links(LINKS)

        made = json.loads(self.owner.post("/games/knockmdown/practice/new/", {}).text)
        self.results = f"/games/knockmdown/practice/{made['id']}/"
        self.practice = urlsplit(page_data(self.owner.get(self.results))["address"]).path
        self.pupil.get(self.practice)
        enrolled = self.pupil.post(
            f"{self.practice}name/", {"name": "Benedikta", "own_device": True}
        )
        self.pupil_id = json.loads(enrolled.text)["chosen"]
        shown = self.owner.post(f"{self.results}code/{self.pupil_id}/", {})
        self.pupils_code, self.pupils_phone = json.loads(shown.text)["code"], Browser(url)
        self._opens_by_code(self.pupils_phone)

    def _opens_by_code(self, browser):
        browser.get(self.practice)
        asked = {"code": self.pupils_code, "own_device": True}
        return "Benedikta" in browser.post(f"{self.practice}name/", asked).text

    def _made(self, what):
        page = self.owner.post("/account/", **{what: ""}).text
        return re.search(r'readonly value="(.+?)"', page)[1]

    def command(self, type, **data):
        """The room as the dashboard then has it."""
        self.sent += 1
        message = {"id": str(self.sent), "type": type, "data": data}
        frame = json.loads(self.owner.post(f"{self.live}?role=facilitator", message).text)
        assert frame["reply"]["ok"], frame["reply"]
        return frame["room"]

    def make_links(self, names):
        paths = {}
        for name in names:
            kind, folder = LINKS[name]
            room = self.command("link.create", link=kind, seat=1 if kind == "seat" else None)
            (token,) = (link["token"] for link in room["links"] if link["kind"] == kind)
            paths[name] = f"{folder}{token}/"
        return paths

    def open_sockets(self):
        projector, banker = (self.links[f"{k} link"].split("/")[2] for k in ("projector", "banker"))
        dashboard, anyone = f"{self.live}?role=facilitator", Browser(self.url)
        return {
            "sign-in": self.elsewhere.socket(dashboard),
            "token": self.program.socket(dashboard),
            "co-facilitator": self.helper.socket(dashboard),
            "seat": self.phone.socket(self.live),
            "projector link": anyone.socket(f"{self.live}?role=projector&key={projector}"),
            "banker link": anyone.socket(f"/live/{banker}/?role=banker"),
        }

    def working(self):
        """The credentials that still let their holders in. Trying them uses none up."""
        anyone = Browser(self.url)
        nameless = anyone.post(f"/api/rooms/{self.code}/seats/", {"name": ""})
        pages = {
            **self.links,
            "personal code": f"/join/{self.code}/card/{self.personal_code}/",
            "invitation": self.invitation,
            "venue check": self.venue,
            "practice link": self.practice,
        }
        helped = self.helper.get(f"/rooms/{self.code}/")
        tried = {
            **{name: anyone.get(path).status == 200 for name, path in pages.items()},
            "password": Browser(self.url).signs_in(self.name),
            "sign-in": self.elsewhere.get("/rooms/").path == "/rooms/",
            "token": self.program.post("/api/rooms/", {"title": 0}).status == 400,
            "co-facilitator": (helped.status, helped.path) == (200, f"/rooms/{self.code}/"),
            "room code": nameless.status == 400 and "locked" not in nameless.text,
            "seat": self.phone.post(self.live, {"type": "look"}).status == 200,
            "pupil": "Benedikta" in self.pupil.get(f"{self.practice}?json").text,
            "pupil's phone": "Benedikta" in self.pupils_phone.get(f"{self.practice}?json").text,
            "pupil's code": self._opens_by_code(Browser(self.url)),
        }
        return {name for name, works in tried.items() if works}
