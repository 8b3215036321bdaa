from random import Random

import pytest

from bank import deals
from bank.pieces import COLOURS, Pieces
from bank.real_chips.kit import kit
from bank.rulebook import CLASSIC
from bank.rulebooks.puzzles import PUZZLES
from bank.solver import advice
from bank.solver.advice import Position


def box(start):
    """What the bank itself starts with."""
    return Pieces(**{row.piece: row.needed + row.margin for row in kit(start).packing})


def test_the_kit_for_the_papers_group_has_its_52_exchanges_and_a_tenth_more_dominoes():
    made = kit(Position(CLASSIC, Pieces(32, 32, 32), 48))
    assert [(row.rule, row.times, row.dominoes) for row in made.solution] == [
        (1, 47, 47),
        (2, 1, 44),
        (1, 4, 48),
    ]
    assert [(row.dealt, row.needed, row.margin) for row in made.packing] == [
        *[(32, 0, 24)] * 3,
        (0, 48, 5),
    ]


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("name", PUZZLES)
def test_the_banks_need_without_its_margin_pays_for_the_solution(name, jokers):
    rulebook = PUZZLES[name].rulebook
    at = Position(rulebook, Pieces.of_chips(deals.choose(12, "hard", rulebook)), 12, jokers)
    stock = Pieces(**{row.piece: row.needed for row in kit(at).packing})
    for move in advice.moves(at):
        assert (stock + move.pays).lacks(move.gets) is None
        stock = stock + move.pays - move.gets
        at = at.after(move)
    assert at.pool.domino >= 12


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "brutal"])
def test_the_margin_covers_groups_that_ask_for_one_chip_in_four_at_random(level):
    rng, dealt = Random(14), Pieces.of_chips(deals.choose(48, level))
    packed = box(Position(CLASSIC, dealt, 48))

    def with_chips(pool, count):
        for _ in range(count):
            scarcest = min(COLOURS, key=pool.count)
            pool += Pieces.of(rng.choice(COLOURS) if rng.random() < 0.25 else scarcest)
        return pool

    for _ in range(100):
        pool = dealt
        while pool.domino < 48 and (all(pool.colours) or pool.domino >= 3):
            if all(pool.colours):
                pool = with_chips(pool - Pieces(1, 1, 1) + Pieces(domino=1), 1)
            else:
                pool = with_chips(pool - Pieces(domino=3), 7)
            assert (dealt + packed).lacks(pool) is None


def test_a_deal_that_cannot_be_won_has_a_crib_that_says_so_and_a_domino_for_everyone():
    start = Position(CLASSIC, Pieces(7, 2, 1), 5)
    assert (kit(start).wins, kit(start).solution[-1].dominoes) == (False, 2)
    assert box(start).domino >= 5


def test_the_printed_kit_takes_chips_as_they_were_handed_out_and_warns(fran_client):
    query = {"players": 48, "level": "custom", "chips": "48, 46, 1", "real_chips": "true"}
    page = fran_client.get("/games/bank/sheet/", query).context["page"]
    warnings = " ".join(page["plan"]["remarks"])
    assert "add up to 95" in warnings
    assert "One careless colour" in warnings
    assert (page["hands"], len(page["questions"])) == ([], 5)
