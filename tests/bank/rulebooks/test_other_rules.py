"""Rounds under other rulebooks: trades, hints, dead ends, tables, bots and looking back."""

from collections import namedtuple
from random import Random

import pytest

from bank import commands
from bank.debrief import summary
from bank.phones import coach, dead_ends
from bank.pieces import total
from bank.rulebook import CLASSIC
from bank.rulebooks.files import Titled
from bank.rulebooks.puzzles import PUZZLES, rulebook_for
from bank.rulebooks.samples import random_rulebook
from bank.shared import table_deals
from bank.solver import advice, general
from survival.engine import searches
from survival.engine.fold import fold
from survival.engine.log import Role
from survival.engine.rounds import commands as room
from survival.engine.wording import Refusal
from survival.rehearsal.dry_run import DryRun
from survival.review import archive
from survival.review.archive.reading import read_archive
from survival.review.exports.files import export
from survival.rooms.seats.commands import AddBots, DealIn, Readmit, Remove
from survival.rooms.tables.commands import Split
from tests.bank.solver import plain_search
from tests.bank.table import Table, pieces, trade
from tests.play import FACILITATOR, LONG_AGO, Play
from tests.review.workshop import record_of, stored, win

# The classic rules and one that can never be used, so that the formula can check the search.
IDLE = {"pays": {"crown": 1}, "gets": {"domino": 1}}
SEARCHED = Titled("", CLASSIC).as_json()
SEARCHED["rules"].append(IDLE)
WIDE = {
    "colours": ["red", "blue", "yellow", "green"],
    "rules": [
        {"pays": {"green": 2, "same": 2, "any": 1}, "gets": {"key": 1, "red": 1, "choice": 2}}
    ],
}


def seen(table):
    return table.sees(Role.FACILITATOR)["round"]["view"]


@pytest.mark.parametrize(
    ("gives", "gets", "rule", "why"),
    [
        ("grrb", "Krbb", 1, "Rule 1 needs a green chip too."),
        (
            "ggrby",
            "Krbb",
            1,
            "Rule 1 takes exactly 2 green chips, 2 chips of one colour and a chip of any colour.",
        ),
        ("ggrrb", "Kbbb", 1, "Rule 1 pays a red chip, a key and 2 chips."),
        ("ggrrb", "Krbj", 1, "This round has no jokers. Choose a colour."),
        ("ggrrb", "Krbw", 1, "This game has no white chip."),
        ("ggrrb", "Krbb", 2, "This game has no Rule 2."),
    ],
)
def test_a_refusal_says_in_a_players_words_what_the_rule_asks(gives, gets, rule, why):
    table = Table("gg rb", rules=WIDE)
    table.grant(1, "rrbby")
    assert table.refusal(1, trade({1: gives}, {1: gets}, rule)) == why
    table.do(1, trade({1: "ggbbr"}, {1: "rgg", 2: "K"}, 1))
    assert (table.hand(1), table.hand(2)) == ("rrygg", "rbK")


@pytest.mark.parametrize("named", [{}, {"rules": "classic"}, {"rules": None}])
def test_the_classic_game_takes_no_new_piece_and_its_log_names_no_rules(named):
    table = Table("rb yy", offer_board=True, **named)
    assert table.refusal(1, trade({0: "C"}, {1: "C"})) == "This game has no crown."
    assert "game’s colours" in table.refusal(FACILITATOR, commands.Grant(1, pieces("g")))
    assert b"rules" not in archive.write(record_of(table))


def test_a_rulebooks_title_stays_out_of_the_log_which_anonymising_cannot_change():
    play = Play(6).start("bank", rules={**SEARCHED, "title": "For Acme’s board"})
    file = archive.write(record_of(play))
    assert b"Acme" not in file
    assert fold(read_archive(file).entries) == play.room


def test_jokers_the_queue_and_the_board_work_with_matching_chips():
    table = Table("rb yy rb", rules="locksmith", jokers=True, queue_seconds=5, offer_board=True)
    table.grant(1, "rbyyrby")
    for _ in range(3):
        table.do(1, trade({1: "rby"}, {1: "Dj"}, 1))
        table.wait(5)
    table.do(1, trade({1: "DDj"}, {1: "K"}, 3))
    table.wait(5)
    offer = table.offer(1, {1: "Kj", 0: "y"}, {1: "Djj", 0: "D", 3: "D"}, 4)
    table.do(2, commands.Accept(offer))
    table.wait(5)
    assert (table.round.ended.reason, table.state.rule2_uses) == ("finished", 1)


def test_dead_ends_and_rewinds_found_by_search_are_those_that_the_formula_finds():
    happened = {entry.event.kind for seed in range(12) for entry in played_both_ways(seed)}
    assert happened >= {"bank.exchanged", "bank.rewound", "round.left", "round.entered"}


def played_both_ways(seed):
    rng, hands = Random(seed), "rb yr rb rb rr"
    tables = [Table(hands), Table(hands, rules=SEARCHED)]
    for _ in range(14):
        bank, (seat, other) = tables[0].state, rng.sample(range(1, 6), 2)
        asked = [(FACILITATOR, commands.PassOn(seat, other)), (FACILITATOR, commands.Rewind())]
        asked += [(FACILITATOR, commands.Grant(seat, pieces("r")))]
        asked += [(FACILITATOR, rng.choice([Remove, Readmit])(seat))]
        if (best := coach.next_trade(bank)) and best.rule == 1 and rng.random() < 0.6:
            first, *others = best.gives
            asked = [(first, commands.Propose(best.gives, {first: pieces("Dr")}, 1))]
            asked += [(giver, commands.Accept(bank.last_offer + 1)) for giver in others]
        else:
            asked = [rng.choice(asked)]
        for actor, command in asked:
            outcomes = []
            for table in tables:
                try:
                    outcomes.append(table.do(actor, command))
                except Refusal as refusal:
                    outcomes.append(str(refusal))
            assert outcomes[0] == outcomes[1]
        assert dead_ends.find(tables[0].state) == dead_ends.find(tables[1].state)
        assert seen(tables[0])["left"] == seen(tables[1])["left"]
    return tables[0].log


def test_a_dead_end_is_told_rewound_or_rescued_and_the_debrief_grades_it():
    table = Table("rb yr rb rb yr", rules="trust-twice")
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    assert (seen(table)["outlook"]["winnable"], seen(table)["fatal"]["seq"]) == (
        False,
        table.room.seq,
    )
    table.lead(commands.Hint("dead_end"))
    table.lead(commands.Rewind())
    assert (table.hand(1), seen(table)["hint"]) == ("rb", None)
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    table.lead(commands.Hint("dead_end"))
    table.lead(commands.Rescue())
    assert (seen(table)["outlook"]["winnable"], seen(table)["hint"]) == (True, None)
    table.lead(DealIn(table.join()))
    win(table)
    report = table.debrief().public
    assert (report.grade_strip[:3], set(report.grade_strip[2:])) == ("Ffb", {"b"})
    # The rescue let them win without a crown, so nobody is asked what it was like to hold one.
    assert not any("crown" in str(question) for question in report.questions)
    assert report.questions[-1] is PUZZLES["trust-twice"].questions[1]
    assert "Rule 2" not in str(table.as_json([report.turning_points, table.debrief().stories]))


def test_no_trade_and_no_fold_asks_the_solver_and_a_view_says_that_it_is_waiting(forgetful):
    table = Table("rb yr rb rb yr", rules="trust-twice")
    with searches.limited() as put_off:
        table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
        table.sees(Role.PLAYER), table.sees(1), table.sees(Role.PROJECTOR)
        assert (fold(table.log), put_off) == (table.room, [])
        view = seen(table)
        assert (view["outlook"]["pending"], view["fatal"], view["rescue"]) == (True, None, None)
        with pytest.raises(searches.NotReady):
            table.lead(commands.Rewind())
    put_off[0]()
    with searches.limited():
        assert seen(table)["outlook"]["winnable"] is False
        table.lead(commands.Rewind())


def test_what_the_solver_cannot_decide_is_neither_called_lost_nor_graded(forgetful, monkeypatch):
    monkeypatch.setattr(general, "solve", lambda *question, **budget: general.Verdict(None))
    table = Table("rb yr rb rb", rules={**SEARCHED, "rules": [*SEARCHED["rules"], IDLE, IDLE]})
    table.agree({1: "rb", 2: "y"}, {1: "D", 2: "r"}, 1)
    for command in (commands.Rescue(), commands.Hint("dead_end")):
        assert "cannot say" in table.refusal(FACILITATOR, command)
    table.lead(room.CallTime())
    report = table.debrief().public
    assert (report.grades, report.rounds[0].recap.proven) == ({"unproven": 1}, False)
    assert "could not work out" in str(report.left_undone)


def test_a_puzzle_has_its_own_hints_and_another_rulebooks_come_from_the_plan():
    def hints(rules):
        table, said = Table("rb yr by rb yr by", rules=rules), []
        for level in ("rule2", "mining"):
            table.lead(commands.Hint(level))
            said.append(str(table.round.game.room_view(table.state, Role.PLAYER).hint.text))
        return said

    assert hints("trust-twice")[0].startswith("A crown saves nobody.")
    assert hints(SEARCHED) == [
        "Look again at Rule 2. How could it help the whole group?",
        "One way to save everyone from here is 9 trades with Rule 1 and one trade with Rule 2.",
    ]


@pytest.mark.parametrize("name", PUZZLES)
@pytest.mark.parametrize("jokers", [False, True])
def test_bots_save_every_table_in_its_fewest_exchanges(name, jokers):
    run = DryRun(LONG_AGO, Random(1))
    setup = {"rules": name, "jokers": jokers, "deal": {"level": "hard"}}
    for command in (AddBots(17), Split(2), room.StartRound("bank", None, setup)):
        run.perform(FACILITATOR, command)
    run.play_out("optimal")
    for table in run.draft.state.round.tables.values():
        recap = table.game.recap(table.state)
        assert (recap.survivors, recap.exchanges) == (recap.players, recap.fewest_exchanges)


Move = namedtuple("Move", "rule pays gets")


def played_by(kind):
    """Each rulebook with its deal, the bank trades that the bots made, and the round's end."""
    rulebooks = [random_rulebook(Random(seed)) for seed in range(12)]
    for rulebook in (*rulebooks, PUZZLES["trust-twice"].rulebook, PUZZLES["locksmith"].rulebook):
        run = DryRun(LONG_AGO, Random(1))
        start = room.StartRound("bank", 300, {"rules": Titled("", rulebook).as_json()}, True)
        for command in (AddBots(5), start):
            run.perform(FACILITATOR, command)
        dealt = run.draft.state.round.tables[1].state.pool
        run.play_out(kind)
        trades = [
            Move(event.rule, total(event.gives.values()), total(event.gets.values()))
            for event in (entry.event for entry in run.draft.entries)
            if event.kind == "bank.exchanged" and event.rule
        ]
        assert set(trades) <= plain_search.exchanges(rulebook, False)
        yield rulebook, dealt, trades, run.draft.state.round.ended


def test_optimal_bots_win_any_rulebook_that_a_plain_search_can_and_as_quickly():
    winnable = []
    for rulebook, dealt, trades, ended in played_by("optimal"):
        fewest = plain_search.fewest(rulebook, dealt, 5)
        if fewest != plain_search.GAVE_UP:
            won = ended.results["survivors"] == [1, 2, 3, 4, 5]
            assert (len(trades) if won else None) == fewest
            winnable.append(won)
    assert set(winnable) == {True, False}


def test_selfish_bots_trade_under_any_rulebook_but_never_hand_a_domino_back():
    def paid(kind):
        return total(trade.pays for _, _, trades, _ in played_by(kind) for trade in trades)

    selfish, optimal = paid("selfish"), paid("optimal")
    assert (selfish.chips > 0, selfish.domino, optimal.domino > 0) == (True, 0, True)


def test_careless_bots_keep_to_any_rulebook_and_choose_other_colours_than_the_best():
    careless, optimal = (
        [trades[0] for _, _, trades, _ in played_by(kind) if trades]
        for kind in ("careless", "optimal")
    )
    assert [trade[:2] for trade in careless] == [trade[:2] for trade in optimal]
    assert [trade.gets.chips for trade in careless] == [trade.gets.chips for trade in optimal]
    assert careless != optimal


def test_silos_are_dealt_so_that_no_table_can_win_alone_or_else_refused():
    play = Play(12)
    play.lead(Split(2))
    shortcut = room.StartRound("bank", None, {"rules": "shortcut"}, silos=True)
    assert "can only win together" in play.refusal(FACILITATOR, shortcut)
    play.lead(room.StartRound("bank", None, {"rules": "trust-twice"}, silos=True))
    for number in (1, 2):
        own = [
            hand for seat, hand in play.state.hands().items() if play.round.silos[seat] == number
        ]
        alone = play.state.position._replace(pool=sum(own, pieces("")), players=len(own))
        assert advice.outlook(alone).winnable is False
    assert play.state.outlook.winnable


def test_a_round_keeps_its_own_copy_and_is_archived_exported_replayed_and_reported(
    fran, fran_client
):
    play = Play(6).start("bank", rules="trust-twice")
    win(play)
    file = archive.write(record_of(play))
    assert b'"crown":2' in file
    assert fold(read_archive(file).entries) == play.room
    with pytest.raises(Refusal, match="Rule 3: What is paid must be from 1 to 12"):
        read_archive(file.replace(b'"pays":{"crown":2}', b'"pays":{}'))
    kept = stored(play, fran)
    exchanges = export(kept, "csv", "exchanges").decode()
    assert ("given_crown" in exchanges, "rule3" in exchanges) == (True, True)
    report = fran_client.get(f"/rooms/{kept.code}/sponsor/").text
    assert ("One crown is worthless" in report, "second rule" in report) == (True, False)
    assert '"at_least": 13' in fran_client.get(f"/rooms/{kept.code}/replay/1/").text


def lost(hands, rules):
    table = Table(hands, rules=rules)
    table.lead(room.CallTime())
    return table.debrief().public


def own(*rules):
    return {"colours": ["red", "blue"], "rules": [{"pays": p, "gets": g} for p, g in rules]}


def test_a_deal_that_nobody_could_win_is_not_blamed_on_the_group():
    small, large = lost("rb yr by rb", "shared-tool"), lost("rb yr by " * 4, "shared-tool")
    puzzle = PUZZLES["shared-tool"]
    assert str(small.lesson.paragraphs[0]).startswith("This deal could not be won.")
    assert {question in puzzle.questions for question in small.questions} == {False}
    assert large.lesson.paragraphs == list(puzzle.lesson)
    # Nobody had a domino, so nobody could have bought the key.
    assert [question in large.questions for question in puzzle.questions] == [False, True]


def test_rules_that_give_no_domino_are_named_as_the_cause():
    report = lost("rr bb", own(({"same": 2}, {"key": 1})))
    cause = "Under these rules the bank never pays out a domino."
    assert [str(words) for words in (report.left_undone, *report.lesson.paragraphs)] == [cause] * 2


def test_rules_that_need_no_sacrifice_are_not_said_to_and_a_useless_one_is_not_praised():
    table = Table("rr bb", rules=own(({"any": 2}, {"domino": 1}), ({"domino": 1}, {"key": 1})))
    table.lead(commands.Hint("pool"))
    assert "alone" not in seen(table)["hint"]["text"]["text"]
    table.agree({1: "rr"}, {1: "D"}, 1)
    table.agree({1: "D"}, {1: "K"}, 2)
    table.lead(room.CallTime())
    debrief = table.debrief()
    assert "You gave your only domino back to the bank." in map(str, debrief.stories[1].lines)
    assert "give up safety" not in str(debrief.public.questions[-1])


def test_the_sponsor_reads_each_puzzles_name_and_rules_before_its_idea():
    played = [Table("rb yr by", rules=name).state for name in ("classic", "trust-twice")]
    said = [str(words) for words in summary.ideas(played)]
    assert said[:3] == [
        "The puzzle “Classic” has these rules.",
        "Rule 1 takes one chip of each colour, and gives a domino and one chip.",
        "Rule 2 takes 3 dominoes, and gives 7 chips.",
    ]
    assert said[5] == "The puzzle “Trust twice” has these rules."
    assert summary.ideas(played[:1]) == list(PUZZLES["classic"].lesson)


def test_silos_under_rules_that_any_table_can_win_are_refused_as_silos():
    with pytest.raises(Refusal, match="tables can only win together"):
        table_deals.silo_deals([4, 4], (2, 1), rulebook_for(own(({"any": 2}, {"domino": 1}))))
