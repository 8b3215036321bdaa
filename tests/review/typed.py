"""What is typed in the workshop that the fixture `whole` gives, and its sponsor's pages."""

from django.test import Client

from survival.rooms.links.commands import CreateLink

FORMULA = '=HYPERLINK("x") </script><b>'
TYPED = ["Zqnotes", "Zqslide", "Zqquestion", "Zqanswer", "Zqpromise", "Zqclient", "Zqcommentary"]


def post(client, group, what, body, whose=None):
    path = f"/rooms/{group.room.code}/sponsor/{what}/" + (f"?whose={whose}" if whose else "")
    return client.post(path, body, "application/json").json()


def shared(group, show_names=False):
    group.lead(CreateLink("share", show_names=show_names))
    return Client().get(f"/shared/{group.room.links.get(kind='share').token}/")
