"""The requests that a pupil's page and a teacher's page make."""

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


def change(client, practice, **changes):
    """Each change is what was loaded, and what is wanted."""
    data = {name: {"was": was, "now": now} for name, (was, now) in changes.items()}
    return post(client, f"{TEACHERS}{practice.pk}/change/", {"changes": data})
