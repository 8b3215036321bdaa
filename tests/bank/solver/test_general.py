"""The solver for any rulebook, against a plain search, the classic formula and known figures."""

from itertools import product
from random import Random

import pytest

from bank import solver
from bank.pieces import ALL_COLOURS, COLOURS, Pieces
from bank.rulebook import A_SET_FOR_A_DOMINO, CLASSIC, Payout, Price, Rule, Rulebook
from bank.rulebooks.puzzles import PUZZLES
from bank.rulebooks.samples import random_rulebook
from bank.solver import levels
from bank.solver.general import margins, positions, solve, structure
from bank.solver.general.sufficient import sufficient_sets
from tests.bank.solver.plain_search import GAVE_UP, assert_wins, fewest

PLENTY = 60
A_SET = {"red": 1, "blue": 1, "yellow": 1}
FOUR_COLOURS = Rulebook(
    ALL_COLOURS[:4],
    (
        Rule(Price(**A_SET, green=1), Payout(domino=1, choice=2)),
        Rule(Price(domino=4), Payout(choice=9)),
    ),
)
ONLY_RED = Rulebook(
    COLOURS,
    (
        Rule(Price(**A_SET), Payout(domino=1, red=1)),
        Rule(Price(domino=2), Payout(blue=2, yellow=3)),
        Rule(Price(same=2), Payout(choice=1)),
    ),
)


def even(rulebook, players):
    return Pieces.of_chips(levels.even(len(rulebook.colours), players))


def small_games(seed, count):
    """Any position at all, in a rulebook that is random or a shipped one with a rule changed."""
    rng = Random(seed)
    for _ in range(count):
        book, players, jokers = random_rulebook(rng, 4, 4, 3), rng.randint(1, 6), rng.random() < 0.3
        if len(book.colours) == 3 and rng.random() < 0.7:
            shipped = rng.choice(list(PUZZLES.values())).rulebook
            book = Rulebook(COLOURS, (*shipped.rules, book.rules[-1]))
        extra = rng.choices([*book.pieces, "joker" if jokers else "red"], k=rng.randint(0, 2))
        yield book, Pieces.of(*rng.choices(book.colours, k=2 * players), *extra), players, jokers


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_a_plain_search_on_random_rulebooks(seed):
    compared = set()
    for book, pool, players, jokers in small_games(seed, 70):
        verdict = solve(book, pool, players, jokers, PLENTY)
        if verdict.moves is not None:
            assert_wins(book, pool, players, jokers, verdict.moves)
        if (expected := fewest(book, pool, players, jokers)) != GAVE_UP:
            assert (verdict.proven, verdict.fewest) == (True, expected), (book, pool, players)
            compared.add(expected)
    assert None in compared
    assert len(compared) > 6


@pytest.mark.parametrize("checks", [1, 4, 15])
def test_whenever_the_budget_runs_out_all_that_it_says_is_still_true(monkeypatch, checks):
    unproven = 0
    for book, pool, players, jokers in small_games(checks, 60):
        truth, left = solve(book, pool, players, jokers, PLENTY), iter(range(checks))

        def check_budget(net, rows=0, left=left):
            if next(left, None) is None:
                raise positions.OutOfBudget

        with monkeypatch.context() as patched:
            patched.setattr(positions.Net, "check_budget", check_budget)
            verdict = solve(book, pool, players, jokers, PLENTY)
        unproven += not verdict.proven
        assert verdict.winnable in (None, truth.winnable)
        assert verdict.fewest in (None, truth.fewest)
        assert not truth.winnable or verdict.at_least <= truth.fewest
    assert unproven


def test_given_the_classic_rules_it_agrees_with_the_formula():
    for *chips, joker, domino, players in product(
        (0, 1, 2, 3, 9), (0, 1, 3), (1, 2, 4), (0, 1), (0, 2), (2, 4, 9)
    ):
        pool = Pieces(*chips, joker, domino)
        assert solve(CLASSIC, pool, players, True, PLENTY).fewest == solver.exchanges_left(
            pool, players
        )
    assert solve(CLASSIC, Pieces(92, 3, 1), 48, seconds=PLENTY).fewest == 96


def test_its_margins_agree_with_the_classic_formulas():
    for chips in product((0, 2, 7), (0, 1, 3), (1, 4)):
        pool = Pieces(*chips)
        assert margins.ceiling(CLASSIC, pool, 20, PLENTY) == (solver.rule1_ceiling(chips), True)
        added, proven = margins.rescue(CLASSIC, pool, 6, PLENTY)
        assert (added.chips, added.joker, proven) == (sum(solver.rescue(chips, 6)), 0, True)
        assert solver.winnable(pool + added, 6)


@pytest.mark.parametrize("players", [3, 12, 48])
def test_it_finds_the_papers_minimal_sufficient_sets(players):
    sets, proven = sufficient_sets(CLASSIC, players, PLENTY)
    assert (proven, len(sets)) == (True, 6)
    assert {tuple(sorted(chips, reverse=True)) for chips in sets} == {(3, 3, 1), (3, 2, 2)}


def test_on_random_rulebooks_a_deal_can_be_won_exactly_if_it_holds_a_sufficient_set():
    rng, found = Random(5), 0
    for book, _, players, _ in small_games(5, 25):
        sets, proven = sufficient_sets(book, players, PLENTY)
        found += len(sets)
        deals = [tuple(rng.randint(0, 5) for _ in book.colours) for _ in range(6)]
        spared = [tuple(max(0, n - (at == 0)) for at, n in enumerate(chips)) for chips in sets[:3]]
        for chips in (*sets[:3], *spared, *deals):
            holds = any(all(map(int.__ge__, chips, each)) for each in sets)
            verdict = solve(book, Pieces.of_chips(chips), players, False, PLENTY, any_plan=True)
            assert (proven, verdict.winnable) == (True, holds)
    assert found > 25


@pytest.mark.parametrize(
    ("rulebook", "figures"),
    [
        (FOUR_COLOURS, (16, 22, 34)),
        (ONLY_RED, (20, 34, 62)),
        (PUZZLES["trust-twice"].rulebook, (13, 19, 31)),
        (PUZZLES["shortcut"].rulebook, (10, 16, 28)),
        (PUZZLES["locksmith"].rulebook, (7, 13, 25)),
    ],
)
def test_it_reaches_the_figures_of_an_independent_search(rulebook, figures):
    found = [solve(rulebook, even(rulebook, n), n, seconds=PLENTY).fewest for n in (6, 12, 24)]
    assert tuple(found) == figures


def test_a_game_that_can_go_on_for_ever_and_never_be_won_is_proven_lost():
    """Red chips breed, but the second crown that a domino calls for can never be had."""
    book = Rulebook(
        ALL_COLOURS[:2],
        (
            Rule(Price(red=1), Payout(red=2)),
            Rule(Price(blue=1), Payout(crown=1)),
            Rule(Price(crown=2, red=1), Payout(crown=2, domino=1)),
        ),
    )
    assert solve(book, Pieces(3, 1), 2, seconds=PLENTY).winnable is False
    assert margins.rescue(book, Pieces(3, 1), 2, PLENTY) == (Pieces(blue=1), True)
    useless = Rulebook(book.colours, book.rules[:2])
    assert margins.rescue(useless, Pieces(3, 1), 2, PLENTY) == (None, True)


def test_it_finds_the_cycle_that_creates_value_and_none_where_there_is_none():
    assert structure.cycle(CLASSIC) == ((3, 1), Pieces(joker=1))
    assert structure.cycle(PUZZLES["trust-twice"].rulebook).uses == (4, 2, 1)
    assert structure.cycle(Rulebook(COLOURS, PUZZLES["locksmith"].rulebook.rules[:2])) is None


def test_a_rule_that_is_called_never_useful_can_be_left_out_of_any_game():
    rules = (
        Rule(Price(key=1), Payout(domino=9)),
        Rule(Price(red=2), Payout(red=1)),
        Rule(Price(**A_SET, any=1), Payout(domino=1)),
        A_SET_FOR_A_DOMINO,
    )
    idle = structure.idle_rules(Rulebook(COLOURS, (*CLASSIC.rules, *rules)))
    assert idle == [
        (3, "unreachable", None),
        (4, "no gain", None),
        (5, "outdone", 1),
        (6, "outdone", 1),
    ]
    shortened = 0
    for book, _, players, _ in small_games(9, 60):
        numbers = {each.rule for each in structure.idle_rules(book)}
        kept = Rulebook(
            book.colours, tuple(r for n, r in enumerate(book.rules, 1) if n not in numbers)
        )
        if numbers:
            with_all, without = (
                solve(b, even(b, players), players, seconds=PLENTY) for b in (book, kept)
            )
            assert with_all.fewest == without.fewest
            shortened += with_all.winnable
    assert shortened > 5
