"""Ana's phone and the wall are in the browser. Ben and the facilitator are sockets."""

import asyncio

from bank.commands import Accept, Grant, Propose
from bank.pieces import Pieces
from knockmdown.commands import Allocate, ClosePlacing, EnterThrow
from survival.engine.rounds.commands import ShowSlide, StartRound

_FACES = """() => [...document.querySelectorAll(".throw .cube > *")]
  .map((face) => getComputedStyle(face).backgroundColor)"""


async def perform(screen, *commands):
    for command in commands:
        await screen.ask("look")
        reply = await screen.perform(command)
        assert reply["ok"], reply


async def walk_through_the_debrief(lead, wall, game):
    await perform(lead, ShowSlide(0))
    wall.shows("1 / ")
    slides = int(wall.run("() => document.querySelector('.slide-count').innerText").split("/")[1])
    assert slides > 3
    for slide in range(slides):
        await perform(lead, ShowSlide(slide))
        wall.shows(f"{slide + 1} / {slides}")
        wall.check(f"wall-{game}-slide-{slide + 1}")


def look_back(laptop, code, game):
    for page in ("review", "replay/1"):
        laptop.visit(f"/rooms/{code}/{page}/")
        laptop.is_drawn()
        laptop.check(f"{game}-{page.partition('/')[0]}")


async def test_two_players_trade_until_both_survive(site, code, phone, wall):
    lead, ben = await site.lead(code), await site.join(code, "Ben")
    start = StartRound("bank", None, {"deal": {"level": "custom", "chips": [4, 0, 0]}}, True)
    await perform(lead, start, Grant(1, Pieces(yellow=1)), Grant(2, Pieces(blue=2, yellow=1)))
    phone.tap("", ".game:has(.hand [aria-label*=yellow]) button.rule")
    phone.tap("Ben", ".partners button")
    phone.check("bank-rule-1")
    phone.tap("", "dialog .primary:has(.is-blue)")
    await ben.until(lambda view: (view["seat"]["view"] or {}).get("offers"))
    await perform(ben, Accept(ben.view["seat"]["view"]["offers"][0]["id"]))
    phone.shows("You gave ")
    wall.shows("1 of 2")
    wall.check("wall-bank-playing")

    gives = {1: Pieces(red=1), 2: Pieces(blue=1, yellow=1)}
    await perform(ben, Propose(gives, {2: Pieces(red=1, domino=1)}, rule=1))
    phone.shows("Accept")
    phone.check("bank-offer")
    phone.tap("Accept")
    for screen, state in ((phone, "bank-result"), (wall, "wall-bank-result")):
        screen.shows("Everyone survived!")
        screen.check(state)
    await walk_through_the_debrief(lead, wall, "bank")
    look_back(wall, code, "bank")
    await asyncio.gather(lead.close(), ben.close())


async def test_a_board_is_placed_and_cleared_first(site, code, phone, wall):
    lead, ben = await site.lead(code), await site.join(code, "Ben")
    await perform(lead, StartRound("knockmdown", None, {"tokens": 3}))
    for left in ("2 tokens to place", "1 token to place"):
        phone.tap("Add to 7")
        phone.shows(left)
    phone.check("knockmdown-placing")
    phone.tap("Add to 8")
    phone.tap("Lock in")
    phone.shows("Locked in")
    await perform(ben, Allocate((0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2)))

    await perform(lead, ClosePlacing(), EnterThrow("3 4"))
    phone.shows("One token came off number 7.")
    wall.shows("Take one token off number 7.")
    phone.check("knockmdown-race")
    wall.check("wall-knockmdown-race")
    assert (phone.count(".throw .die"), phone.count(".token.taken")) == (2, 1)
    assert phone.run(_FACES) == ["rgb(255, 250, 240)"] * 12

    await perform(lead, *map(EnterThrow, ["2 6", "6 1", "6 6", "6 6"]))
    phone.shows("Your board cleared on roll 3.")
    wall.shows("The first board was cleared in 3 rolls!")
    phone.check("knockmdown-result")
    wall.check("wall-knockmdown-result")
    await walk_through_the_debrief(lead, wall, "knockmdown")
    look_back(wall, code, "knockmdown")
    await asyncio.gather(lead.close(), ben.close())


def test_a_second_player_is_added_on_the_same_device(code, phone):
    phone.visit(f"/join/{code}/?another")
    phone.tap("", "input[name=name]")
    phone.type("Ben")
    phone.tap("Join")
    phone.shows("Your seat number is 2.")
    phone.shows("Your seat number is 1.")


def test_the_agenda_editor_is_drawn(windows, session):
    """Like the report and the replay, it waits in a top-level `await`."""
    laptop = windows[1]
    laptop.sign_in(session)
    laptop.visit("/agendas/45-minutes/")
    laptop.is_drawn()
    laptop.check("agenda")
