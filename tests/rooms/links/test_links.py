from django.contrib.auth.models import User
from django.utils import timezone

from survival.rooms.links.commands import CreateLink
from survival.rooms.live.hub import hub
from survival.rooms.models import Link


def test_making_a_link_in_a_stale_tab_leaves_the_one_that_was_sent(room, fran_client):
    def make():
        return fran_client.post(f"/rooms/{room.code}/share/", {"first": ""}, follow=True).text

    make()
    sent = room.links.get(kind="share").token
    assert "already a link" in make()
    assert room.links.get(kind="share").token == sent


def test_a_co_facilitators_link_works_once_and_expires(client, room):
    client.force_login(User.objects.create_user("cole"))
    hub.perform(room, CreateLink("cohost"))
    Link.objects.filter(kind="cohost").update(expires=timezone.now())
    assert client.post(f"/cohost/{Link.objects.get(kind='cohost').token}/").status_code == 404
    hub.perform(room, CreateLink("cohost"))
    path = f"/cohost/{Link.objects.get(kind='cohost').token}/"
    assert client.post(path, follow=True).context["room"] == room
    assert client.post(path).status_code == 404
