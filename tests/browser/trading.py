"""Playing Survival on a phone by taps alone. Each function says how many taps it took."""

import re
from collections import Counter

from playwright.sync_api import expect

from bank.pieces import COLOURS, Pieces
from bank.solver import best_move
from tests.browser.stage import button


def hand(phone):
    phone.locator(".hand").wait_for()
    piles = phone.locator(".hand .pile")
    label = piles.get_attribute("aria-label") if piles.count() else ""
    return Pieces(**{piece: int(count) for count, piece in re.findall(r"(\d+) × (\w+)", label)})


def name_of(piece):
    return f"{piece} chip" if piece in COLOURS else piece


class Thumb:
    def __init__(self, phone):
        self.phone, self.sheet, self.taps = phone, phone.get_by_role("dialog"), 0

    def tap(self, locator):
        locator.tap()
        self.taps += 1

    def choose(self, name):
        self.tap(self.sheet.locator(".partners").get_by_role("button", name=name))

    def confirm(self, name=None):
        self.tap(button(self.sheet, name) if name else self.sheet.locator(".primary"))
        expect(self.sheet).to_be_hidden()
        return self.taps


def give(phone, piece, to):
    thumb = Thumb(phone)
    thumb.tap(button(phone, "Give"))
    thumb.tap(button(thumb.sheet, f"Add: {name_of(piece)}"))
    thumb.choose(to)
    return thumb.confirm()


def compose(phone, kind, gives, gets, partner):
    """A gift, a request or a swap, ready to send. Returns the button that sends it."""
    button(phone, kind).tap()
    thumb = Thumb(phone)
    for tray, piece in zip(
        thumb.sheet.locator(".tray").all(), filter(None, (gives, gets)), strict=True
    ):
        button(tray, f"Add: {name_of(piece)}").tap()
    thumb.choose(partner)
    return thumb.sheet.locator(".primary")


def offer(phone, kind, gives, gets, partner):
    compose(phone, kind, gives, gets, partner).tap()
    expect(phone.get_by_role("dialog")).to_be_hidden()


def rule1(phone, partners, colour, opener=None, recipient=None):
    """`partners` put in, one after another, the colours that this player lacks."""
    thumb = Thumb(phone)
    thumb.tap(opener or button(phone, re.compile("^Rule 1")))
    for name in partners:
        thumb.choose(name)
    thumb.sheet.get_by_text("Who gets what").wait_for()
    if recipient or button(thumb.sheet, re.compile("Who is it for")).count():
        thumb.choose(recipient or (partners or ["You"])[0])
    if colour and partners:
        return thumb.confirm(f"Propose, with a {name_of(colour)} back")
    if colour:
        expect(thumb.sheet.locator(".colours [aria-pressed=true]")).to_have_count(0)
        expect(thumb.sheet.locator(".primary")).to_be_disabled()
        thumb.tap(button(thumb.sheet.locator(".colours"), name_of(colour)))
    return thumb.confirm()


def compose_rule2(phone, partners, chips):
    thumb = Thumb(phone)
    thumb.tap(button(phone, re.compile("^Rule 2")))
    for name in partners:
        thumb.choose(name)
    if min(chips.in_colours(COLOURS)) >= 2:
        thumb.tap(button(thumb.sheet, "2 of each colour"))
        chips -= Pieces(2, 2, 2)
    left = sorted(chips.each(), key=lambda colour: (chips.count(colour), colour))
    while len(set(left)) > 1:
        thumb.tap(button(thumb.sheet, f"Add: {name_of(left.pop(0))}"))
    if left:
        thumb.tap(button(thumb.sheet, f"The rest: {name_of(left[0])}"))
    return thumb


def rule2(phone, partners, chips):
    return compose_rule2(phone, partners, chips).confirm()


def suggest_a_change(phone):
    thumb = Thumb(phone)
    thumb.tap(button(phone, "Suggest a change"))
    return thumb


def accept(phone):
    button(phone, "Accept").tap()
    expect(button(phone, "Accept")).to_be_hidden()


def settled(phones, pool):
    """Everyone's hand, once all phones show pieces that add up to `pool`."""
    for _ in range(200):
        hands = {name: hand(phone) for name, phone in phones.items()}
        if Counter(piece for each in hands.values() for piece in each.each()) == Counter(
            pool.each()
        ):
            return hands
        next(iter(phones.values())).wait_for_timeout(50)
    raise AssertionError(f"The phones show {hands}, which is not {pool}")


def with_what_is_lacking(hands, name):
    """A holder of each colour that this player lacks."""
    lacking = [colour for colour in COLOURS if not hands[name].count(colour)]
    return [next(other for other in hands if hands[other].count(colour)) for colour in lacking]


def save_everyone(phones, pool, but=0):
    """Best play: each exchange is proposed by a player who needs it, and the givers accept."""
    while pool.domino < len(phones) - but:
        hands, move = settled(phones, pool), best_move(pool, jokers=False)
        if move.rule == 1:
            leader = min(hands, key=lambda name: (hands[name].domino, -hands[name].chips))
            partners = with_what_is_lacking(hands, leader)
            rule1(phones[leader], partners, (move.gets - Pieces(domino=1)).each()[0])
        else:
            leader, *partners = [name for name in hands if hands[name].domino][:3]
            rule2(phones[leader], partners, move.gets)
        for name in set(partners):
            accept(phones[name])
        pool = pool - move.pays + move.gets
    return pool
