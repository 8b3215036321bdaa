"""The requests that a pupil's page and a teacher's page make."""

import csv
import io

from django.test import Client

MIDDLE = (0, 0, 0, 0, 4, 4, 4, 0, 0, 0, 0)
TEACHERS = "/games/knockmdown/practice/"


def post(client, path, data):
    return client.post(path, data, "application/json").json()


class Pupil:
    def __init__(self, practice, name="Ana", client=None, **asked):
        self.client, self.path = client or Client(), f"/games/knockmdown/try/{practice.token}/"
        self.client.get(self.path)
        self.joined = post(self.client, f"{self.path}name/", {"name": name, "word": "owl", **asked})

    def calls(self, path, **data):
        own = {"pupil": self.joined["chosen"], "key": self.joined["key"]}
        return post(self.client, self.path + path, own | data)

    def tries(self, board, number=None):
        number = number or len(self.sees()["boards"]) + 1
        return self.calls("board/", number=number, board=board).get("error")

    def sees(self):
        key = {"Pupil-Key": self.joined["key"]}
        return self.client.get(self.path, {"json": ""}, headers=key).json()["pupils"][0]


def with_code(practice, code, client=None, **asked):
    return Pupil(practice, client=client, code=code, **{"name": "", "word": ""} | asked)


class Teacher:
    def __init__(self, client, practice):
        self.client, self.path = client, f"{TEACHERS}{practice.pk}/"

    def calls(self, path, **data):
        return post(self.client, self.path + path, data)

    def sees(self):
        return self.client.get(self.path, {"json": ""}).json()

    def rows(self):
        return {row["name"]: row for row in self.sees()["pupils"]}

    def code_of(self, name, **data):
        return self.calls(f"code/{self.rows()[name]['id']}/", **data)["code"]

    def merges(self, name, into):
        rows = self.rows()
        return self.calls(f"merge/{rows[name]['id']}/", into=rows[into]["id"]).get("error")

    def downloads(self, file):
        text = self.client.get(self.path + file).content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text)))


def change(client, practice, **changes):
    """Each change is what was loaded, and what is wanted."""
    data = {name: {"was": was, "now": now} for name, (was, now) in changes.items()}
    return post(client, f"{TEACHERS}{practice.pk}/change/", {"changes": data})
