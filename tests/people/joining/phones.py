"""Browsers at a room's door, and the cards that its facilitator prints."""

import re

from django.test import Client

from survival.people.guests.commands import UseList
from survival.people.lists.listed import Listed
from survival.people.models import Guest
from survival.people.personal_codes import card_tokens, rows


def give_list(group, *people):
    group.lead(UseList([Listed(each) if isinstance(each, str) else each for each in people]))


def types_name(group, name, phone=None, query="", **fields):
    phone = phone or Client()
    phone.page = phone.post(f"/join/{group.room.code}/{query}", {"name": name, **fields})
    return phone


def types_code(group, code, phone=None, **fields):
    phone = phone or Client()
    phone.page = phone.post(f"/join/{group.room.code}/back/", {"personal": code, **fields})
    return phone


def shown_code(group, phone, query=""):
    page = phone.get(f"/join/{group.room.code}/code/{query}").text
    return re.search(r">(\w{3} \w{3} \w{3})<", page)[1]


def card_of(group, listed):
    """The path in its QR code."""
    rows.make(group.room.pk, listed=[listed])
    return card_tokens.path(group.room.code, Guest.objects.get(room=group.room, listed=listed).code)


def seat_on(group, phone, query=""):
    """As the server tells this browser, by the name above its code."""
    page = phone.get(f"/join/{group.room.code}/code/{query}")
    return (
        re.search(r"<h1.*?><bdi.*?>(.*?)</bdi>", page.text)[1] if page.status_code == 200 else None
    )


def came(group):
    """The seat of each person on the list."""
    guests = Guest.objects.filter(room=group.room).exclude(listed=None).order_by("listed")
    return [guest.seat for guest in guests]
