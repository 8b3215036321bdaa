"""A closed question whose answers are all shown, and what screens have of it."""

from survival.engine.log import Role
from survival.workshops.questions.commands import Moderate
from survival.workshops.themes import commands
from tests.group import Group

SAID = ["Ask early", "ask  EARLY!", "Share the plan", "Share stock", "Listen", "Ask early."]


def answered(owner, **how):
    group = Group(owner, len(SAID))
    group.ask_and_close("text", "I will…", answers=SAID, **how)
    group.lead(Moderate(1))
    return group


def ids(group, *beginnings):
    piles = group.sees(Role.FACILITATOR)["inbox"].values()
    cards = [card for pile in piles for card in pile["cards"]]
    return tuple(card["id"] for card in cards if card["text"].startswith(beginnings))


def put(group, name, *beginnings):
    group.lead(commands.Group(1, ids(group, *beginnings), name))


def number_of(group, name):
    themes = group.sees(Role.FACILITATOR)["sorting"]["themes"]
    return next(theme["number"] for theme in themes if theme["name"] == name)


def counted(cards):
    return [(card.get("name") or card["text"], card["count"]) for card in cards]
