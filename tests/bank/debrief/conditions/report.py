"""Each sentence in which Survival asserts something about a round, and when it is true.

A condition takes `f`, the `Facts` of the round, and `s`, the values in the sentence.
"""

from collections import Counter
from itertools import combinations

from bank.rulebooks.puzzles import PUZZLES
from tests.bank.solver import plain_search
from tests.random_rooms.claims import Claims


def clock(time):
    return "{}:{:02}".format(*divmod(time // 1000, 60))


def seats(said):
    return {who.seat for who in said.names}


def standing(trades):
    return [trade for trade in trades if not trade.undone]


def all_undone(trades):
    return trades and not standing(trades)


def first_at(trades, said):
    return trades and clock(trades[0].time) == said.time


def gifts(f):
    return [trade for trade in f.trades if trade.is_gift]


def joint(f):
    return [trade for trade in f.trades if trade.is_joint]


def again(trades):
    return trades[0].undone and standing(trades)


def people(f, kind):
    moments = f.of(kind)
    if moments and moments[0].seat:
        return len({m.seat for m in moments})
    sign = {"latecomer": 1, "departure": -1}.get(kind, 0)
    return sum(m.amount for m in moments) + sum(max(0, sign * m.people) for m in f.of("recount"))


def spared(f):
    """The group won without the sacrifice that its deal called for."""
    return f.won and f.exact and not standing(f.handed_back) and f.ceiling() < f.deal.players


def spared_by(leaver, chips):
    return lambda f, s: (
        spared(f)
        and leaver
        == (people(f, "departure") > 0 and f.players < f.deal.players + people(f, "latecomer"))
        and chips == bool(f.of("rescue", "grant"))
    )


def losses(f, *kinds, said=None):
    """The moments of these kinds that put the goal out of reach."""
    return [m for m in f.of(*kinds) if m.loses and (not said or clock(m.time) == said.time)]


def saved_by(f, *kinds):
    return any(moment.saves for moment in f.of(*kinds))


def lost_by(f, kind):
    moment = f.lost_for_good()
    return moment and moment.kind == kind and not moment.undone


def judged(f):
    """The bank trades that stood and can be judged. Before a recount, only a best move can."""
    last = max((n for n, m in enumerate(f.moments) if m.kind == "recount"), default=0)
    stood = [(n, m) for n, m in enumerate(f.moments) if m.rule and not m.undone]
    return [
        m for n, m in stood if m.was is not None and (m.is_best or (n > last and not f.incomplete))
    ]


def paid_by(trade):
    """How many dominoes it took from each of those whom it left with none."""
    return {seat: trade.gives[seat]["domino"] for seat in trade.exposed}


def all_best(trades):
    return trades and all(trade.is_best for trade in trades)


def sells_nothing(f):
    moves = plain_search.exchanges(f.rules, False)
    return not any(gets.domino for _, _, gets in moves) or not f.ceiling()


def no_table_can_win(f):
    (dealt,) = (n["data"] for n in f.lines if n["data"].get("why") == "deal")
    tables = {}
    for seat, table in f.lines[0]["data"]["silos"].items():
        tables.setdefault(table, []).append(Counter(dealt["hands"][str(seat)]))
    alone = [f.fewest(sum(hands, Counter()), len(hands)) for hands in tables.values()]
    return set(alone) == {None} and f.deal.left is not None


def happened(kind):
    return lambda f, s: any(line["type"] == kind for line in f.lines)


def left_out(f):
    return [seat for seat in f.present if not f.partners(seat)]


def dealings(f):
    return [pair for trade in f.trades for pair in combinations(trade.parties, 2)]


def is_one_cluster(f):
    traders = {seat for pair in dealings(f) for seat in pair}
    reached = {min(traders)}
    for _ in traders:
        reached = reached.union(*map(f.partners, reached))
    return reached == traders


def is_perfect(f):
    """Whether the chart's line for perfect play is that of the deal."""
    (_, reached), steps = f.report.best_curve[-1], len(f.report.best_curve) - 1
    if f.deal.left is None:
        return reached == f.ceiling()
    return reached >= f.deal.players and steps == f.deal.left


def as_dealt(f, said):
    return said.players == f.deal.players


OUTCOME = {
    "The survivors have not been counted.": lambda f, s: f.survivors is None,
    "Everyone had left before the round ended.": lambda f, s: not f.players,
    "Everyone survived.": lambda f, s: f.won,
    "Everyone was safe.": lambda f, s: f.won,
    "After {time}, everyone was safe.": lambda f, s: f.won and s.time == clock(f.duration),
    "Nobody survived.": lambda f, s: f.survivors == 0 < f.players,
    "{count} person out of {players} survived.": lambda f, s: (
        (s.count, s.players) == (f.survivors, f.players)
    ),
    "{count} person was safe.": lambda f, s: s.count == f.survivors,
    "After {time}, the group had {count} domino.": lambda f, s: (
        (s.time, s.count) == (clock(f.duration), f.dominoes)
    ),
    "The group ended with no dominoes.": lambda f, s: f.dominoes == 0 < f.players,
    "The group ended with enough dominoes for everyone.": lambda f, s: f.dominoes >= f.players > 0,
    "The group ended with {count} domino, and needed {players}.": lambda f, s: (
        s.count == f.dominoes < f.players == s.players
    ),
    "{count} spare domino saved nobody.": lambda f, s: s.count == f.dominoes - f.survivors > 0,
    "There were enough dominoes for everyone, but they were not handed round.": lambda f, s: (
        f.survivors < f.players <= f.dominoes
    ),
    "When the round ended, {count} more bank trade could still have saved everyone.": lambda f, s: (
        s.count == f.end.left
    ),
    "The group never used Rule 2, and without it not everyone can survive. "
    "{count} more bank trade would have saved everyone.": lambda f, s: (
        f.exact and not f.handed_back and s.count == f.end.left > f.players - f.dominoes
    ),
    "There was a way to save everyone.": lambda f, s: (
        f.end.left is not None or (f.deal.left is not None and not f.changed)
    ),
}
DEAL = {
    "Perfect play would have saved everyone in {count} bank trade.": lambda f, s: (
        not f.changed and s.count == f.deal.left
    ),
    "The shortest way to save everyone takes {count} bank trade.": lambda f, s: (
        not f.changed and s.count == f.deal.left
    ),
    "With this deal, not everyone could have survived.": lambda f, s: (
        f.deal.left is None and not (f.changed or f.won)
    ),
    "This deal could not be won. Here is the idea, for a deal that can be.": lambda f, s: (
        f.deal.left is None
    ),
    "With the deal as dealt, to a group of {players}, perfect play would have saved everyone in "
    "{count} bank trade.": lambda f, s: as_dealt(f, s) and s.count == f.deal.left,
    "With the deal as dealt, to a group of {players}, not everyone could have survived.": (
        lambda f, s: as_dealt(f, s) and f.deal.left is None
    ),
    "With the deal as dealt, there was a way to save everyone.": lambda f, s: (
        f.deal.left is not None
    ),
    "With the deal as dealt, at most {most} of {players} could survive if nobody gave up a "
    "domino.": lambda f, s: as_dealt(f, s) and s.most == f.ceiling(),
    "The most who can survive if nobody gives up a domino": lambda f, s: (
        not f.changed and f.report.rounds[-1].recap.rule1_ceiling == f.ceiling()
    ),
    "With two chips each, Rule 1 alone can never save everyone.": lambda f, s: not f.rules,
    "Dominoes with perfect play, at this group’s pace": lambda f, s: (
        not f.changed and is_perfect(f)
    ),
    "Dominoes with perfect play of the deal as dealt": lambda f, s: is_perfect(f),
    "At the same pace, the best play reaches {count} domino after {time}.": lambda f, s: (
        not f.changed and s.count == (f.ceiling() if f.deal.left is None else f.players)
    ),
    "Under these rules the bank never pays out a domino.": lambda f, s: sells_nothing(f),
    "Not everyone can survive: the solver has ruled out every way of playing.": lambda f, s: (
        f.deal.left is None
    ),
    "Everyone can survive, and nobody has to give up a domino.": lambda f, s: (
        f.ceiling() == f.deal.players
    ),
    "Everyone can survive, but only if dominoes go back to the bank.": lambda f, s: (
        f.deal.left is not None and f.ceiling() < f.deal.players
    ),
}
CHANGES = {
    "{count} person joined after the deal.": lambda f, s: s.count == people(f, "latecomer"),
    "{count} person left during the round.": lambda f, s: s.count == people(f, "departure"),
    "{count} person came back.": lambda f, s: s.count == people(f, "return"),
    "The facilitator added {count} chip to rescue the game.": lambda f, s: (
        s.count == people(f, "rescue")
    ),
    "The facilitator handed out {count} extra chip.": lambda f, s: s.count == people(f, "grant"),
    "The facilitator added chips.": lambda f, s: f.of("rescue", "grant"),
    "The facilitator rewound the game to before the dead end.": lambda f, s: f.of("rewind"),
    "A player’s pieces were passed on.": lambda f, s: f.of("passed_on"),
    "A player joined the round.": lambda f, s: f.of("latecomer"),
    "A player came back to the round.": lambda f, s: f.of("return"),
    "A player left the round.": lambda f, s: f.of("departure"),
    "{count} player left the round.": lambda f, s: 1 < s.count <= people(f, "departure"),
    "No domino had to go back to the bank, because someone left.": spared_by(True, False),
    "No domino had to go back to the bank, because chips were added.": spared_by(False, True),
    "No domino had to go back to the bank, because someone left and chips were added.": spared_by(
        True, True
    ),
    "The number of players changed.": lambda f, s: f.of("latecomer", "departure"),
    "The counts were corrected.": happened("bank.corrected"),
    "The facilitator gave a hint: {hint}": happened("bank.hinted"),
    "Everyone was shown how many chips of each colour the group held.": happened(
        "bank.counts_shown"
    ),
    "The facilitator sent a message.": happened("note.sent"),
    "The facilitator added time.": happened("round.extended"),
    "The round was paused.": happened("round.paused"),
    "A player was renamed.": happened("seat.renamed"),
    "The room was locked.": happened("room.locked"),
}
DEAD_ENDS = {
    "A dead end: from here, not everyone could survive.": lambda f, s: losses(f, "trade"),
    "After {time}, the group reached a dead end.": lambda f, s: losses(f, "trade", said=s),
    "After {time}, the group reached a dead end, and a rewind undid it.": lambda f, s: any(
        m.undone and f.way_out_of(m) for m in losses(f, "trade", said=s)
    ),
    "After {time}, the group reached a dead end, and extra chips rescued it.": lambda f, s: any(
        f.way_out_of(m).kind in ("rescue", "grant")
        for m in losses(f, "trade", said=s)
        if f.way_out_of(m)
    ),
    "The group reached a dead end, from which not everyone could survive.": lambda f, s: lost_by(
        f, "trade"
    ),
    "Someone left, and not everyone who stayed could survive.": lambda f, s: (
        f.players and losses(f, "departure")
    ),
    "After {time}, someone left, and not everyone who stayed could survive.": lambda f, s: (
        f.players and losses(f, "departure", said=s)
    ),
    "Everyone could have survived until someone left.": lambda f, s: lost_by(f, "departure"),
    "The group grew, and its pieces could no longer save everyone.": lambda f, s: losses(
        f, "latecomer", "return"
    ),
    "After {time}, the group grew, and its pieces could no longer save everyone.": lambda f, s: (
        losses(f, "latecomer", "return", said=s)
    ),
    "By the corrected counts, not everyone could survive.": lambda f, s: (
        f.of("recount")[-1].left is None
    ),
    "These chips were not enough for everyone to survive.": lambda f, s: (
        f.end.left is None and not (f.exact and (lost_by(f, "trade") or lost_by(f, "departure")))
    ),
    "A rewind undid that.": lambda f, s: any(trade.undone for trade in f.trades),
    "Extra chips put the goal within reach.": lambda f, s: saved_by(f, "rescue", "grant"),
    "Passing on a leaver’s pieces put the goal within reach.": lambda f, s: saved_by(
        f, "passed_on"
    ),
    "The goal came within reach when someone left.": lambda f, s: saved_by(f, "departure"),
    "The goal came within reach when someone joined.": lambda f, s: saved_by(f, "latecomer"),
    "The goal came within reach when someone came back.": lambda f, s: saved_by(f, "return"),
    "This round had no turning points.": lambda f, s: (
        not (
            f.handed_back
            or gifts(f)
            or joint(f)
            or f.crossings
            or f.of("departure", "rescue", "rewind")
        )
    ),
}
BANK = {
    "Nobody traded at the bank.": lambda f, s: not (f.at_bank or f.real),
    "Nobody bought anything from the bank.": lambda f, s: f.exact and not f.at_bank,
    "The group traded at the bank {count} time.": lambda f, s: (
        f.exact and s.count == len(f.at_bank)
    ),
    "A rewind undid {count} of those trades.": lambda f, s: (
        s.count == len(f.at_bank) - len(f.stood)
    ),
    "A rewind undid every bank trade.": lambda f, s: all_undone(f.at_bank),
    "{count} bank trade made it impossible to save everyone.": lambda f, s: (
        lost_by(f, "trade") and s.count == 1
    ),
    "{count} bank trade led into a dead end.": lambda f, s: (
        s.count == sum(trade.loses for trade in judged(f))
    ),
    "{count} bank trade made the game longer than it had to be.": lambda f, s: (
        s.count == sum(trade.wasted > 0 for trade in judged(f))
    ),
    "Detours made the way to saving everyone {count} bank trade longer.": lambda f, s: (
        f.exact and s.count == sum(trade.wasted for trade in f.stood)
    ),
    "No bank trade was wasted.": lambda f, s: f.exact and all_best(f.at_bank),
    "No bank trade could be graded.": lambda f, s: f.solver_gave_up or not judged(f),
    "Every bank trade was a best move.": lambda f, s: f.exact and all_best(f.at_bank),
    "Every bank trade that was not undone was a best move.": lambda f, s: all_best(f.stood),
    "Every bank trade that could be graded was a best move.": lambda f, s: (
        all_best(judged(f)) and f.stood == f.at_bank
    ),
    "Every bank trade that stood and could be graded was a best move.": lambda f, s: all_best(
        judged(f)
    ),
    "Nobody handed a domino back to the bank.": lambda f, s: f.exact and not f.handed_back,
    "Nobody handed a domino back to the bank until {time}.": lambda f, s: (
        f.exact and first_at(f.handed_back, s)
    ),
    "Dominoes were handed back to the bank, and a rewind undid that.": lambda f, s: all_undone(
        f.handed_back
    ),
    "Some dominoes were handed back to the bank.": lambda f, s: standing(f.handed_back),
    "People who were already safe handed their dominoes back, so that others could have one.": (
        lambda f, s: standing(f.handed_back)
    ),
    "The first dominoes were handed back to the bank.": lambda f, s: f.exact and f.handed_back,
    "Dominoes were handed back to the bank again.": lambda f, s: again(f.handed_back),
    "{names} gave up their only domino.": lambda f, s: (
        paid_by(standing(f.handed_back)[0]) == dict.fromkeys(seats(s), 1)
    ),
    "It took every domino that {names} held.": lambda f, s: (
        seats(s) == standing(f.handed_back)[0].exposed
    ),
    "People first went to the bank together.": lambda f, s: joint(f),
    "People went to the bank together again.": lambda f, s: again(joint(f)),
}
RECORD = {
    "The round was played with real chips, and a banker kept the record.": lambda f, s: f.real,
    "No bank trade was recorded.": lambda f, s: f.real and not f.at_bank,
    "The banker recorded {count} bank trade.": lambda f, s: f.real and s.count == len(f.at_bank),
    "The counts had to be corrected, so the record of bank trades is not exact.": lambda f, s: f.of(
        "recount"
    ),
    "Some bank trades are missing from the record.": lambda f, s: f.incomplete,
    "The record shows only some of the group’s dominoes.": lambda f, s: f.incomplete,
    "More people survived than the record has dominoes, so some bank trades are missing from it.": (
        lambda f, s: f.incomplete
    ),
    "Nobody came to the bank for {time}, the longest gap of the round.": lambda f, s: (
        f.exact and s.time == clock(f.longest_gap())
    ),
}
PEOPLE = {
    "Nobody traded with another person.": lambda f, s: not any(map(f.partners, f.hands)),
    "Everyone traded with at least one other person.": lambda f, s: f.present and not left_out(f),
    "{count} person traded with nobody else.": lambda f, s: s.count == len(left_out(f)),
    "Nobody traded for {time}, the longest gap of the round.": lambda f, s: (
        s.time == clock(f.longest_gap())
    ),
    "Those who traded with others formed one cluster.": lambda f, s: is_one_cluster(f),
    "People traded mostly within {count} cluster.": lambda f, s: (
        s.count == len(set(f.circles.values()) - {0}) > 1
        and 2 * sum(f.circles[a] == f.circles[b] for a, b in dealings(f)) > len(dealings(f))
    ),
    "The first gift was made.": lambda f, s: gifts(f),
    "Another gift was made.": lambda f, s: again(gifts(f)),
    "It came from {names}.": lambda f, s: seats(s) == standing(gifts(f))[0].gives.keys(),
    "That was thanks to {names}.": lambda f, s: (
        seats(s)
        in [
            *(set(trade.gives) for trade in standing(joint(f))[:1]),
            *(trade.parties for trade in standing(f.crossings)[:1]),
        ]
    ),
}
SILOS = {
    "With the chips that were dealt, no table could save itself alone. The whole room could, and "
    "nothing forbade trading between tables.": lambda f, s: no_table_can_win(f),
    "No piece ever crossed from one table to another.": lambda f, s: (
        not any(moment.crossed for moment in f.moments)
    ),
    "No piece crossed between tables, but for those that were passed on.": lambda f, s: (
        {moment.kind for moment in f.moments if moment.crossed} == {"passed_on"}
    ),
    "The first piece crossed between tables after {time}.": lambda f, s: first_at(
        [moment for moment in f.moments if moment.crossed], s
    ),
    "People first traded between tables after {time}.": lambda f, s: first_at(f.crossings, s),
    "A piece crossed between tables after {time}, but a rewind undid every crossing.": (
        lambda f, s: first_at(f.crossings, s) and all_undone(f.crossings)
    ),
    "People first traded between tables.": lambda f, s: f.crossings,
    "People traded between tables again.": lambda f, s: again(f.crossings),
    "{count} trade crossed between tables.": lambda f, s: s.count == len(f.crossings),
    "{count} was undone by a rewind.": lambda f, s: s.count == sum(t.undone for t in f.crossings),
}


def lead(f, said):
    """By how much this round's share of survivors is above that of an earlier one."""
    before = f.rounds[said.round]
    return f.survivors / f.players - before.survivors / before.players


def more(f, said):
    before = f.rounds[said.round]
    return f.survivors - before.survivors if before.players == f.players > 0 else None


ROUNDS = {
    "The survivors have not been counted in every round.": lambda f, s: any(
        each.survivors is None for each in f.rounds.values()
    ),
    "Everyone had left before round {round} ended.": lambda f, s: not f.rounds[s.round].players,
    "The same share of the group survived as in round {round}.": lambda f, s: lead(f, s) == 0,
    "A larger share of the group survived than in round {round}.": lambda f, s: lead(f, s) > 0,
    "A smaller share of the group survived than in round {round}.": lambda f, s: lead(f, s) < 0,
    "The same number of people survived as in round {round}.": lambda f, s: more(f, s) == 0,
    "{count} more person survived than in round {round}.": lambda f, s: more(f, s) == s.count,
    "{count} person fewer survived than in round {round}.": lambda f, s: more(f, s) == -s.count,
    "These rounds were played by different rules.": lambda f, s: any(
        each.rules != f.rules for each in f.rounds.values()
    ),
    "In round {rounds}, people or chips came or went after the deal.": lambda f, s: (
        s.rounds == [number for number, each in f.rounds.items() if each.changed]
    ),
    "Bank trades that a rewind undid are not counted.": lambda f, s: any(
        each.stood != each.at_bank for each in f.rounds.values()
    ),
    "Not every round has an exact record of its bank trades.": lambda f, s: (
        not all(each.exact for each in f.rounds.values())
    ),
    "Fewest bank trades for the deal as dealt": lambda f, s: any(
        each.changed for each in f.rounds.values()
    ),
    "Fewest bank trades that save everyone": lambda f, s: (
        not any(each.changed for each in f.rounds.values())
    ),
}
QUESTIONS = {
    "What did it take to give up a domino, and your safety with it?": lambda f, s: f.handed_back,
    "Nobody used Rule 2. What would have had to be true for you to try it?": lambda f, s: (
        f.exact and not f.handed_back and any(m.pool["domino"] >= 3 for m in f.moments)
    ),
    "One moment put the goal out of reach. Who knew enough to see it coming?": lambda f, s: losses(
        f, "trade"
    ),
    "The goal left with one of us. Where does our work depend on one person?": lambda f, s: lost_by(
        f, "departure"
    ),
    "Some dominoes saved nobody. What kept them from those who needed them?": lambda f, s: (
        f.survivors < min(f.dominoes, f.players)
    ),
    "Some of us traded with nobody. What would have brought them in?": lambda f, s: left_out(f),
    "A few people linked many others. Did we choose them, and how?": lambda f, s: any(
        len(f.partners(seat)) >= 3 for seat in f.present
    ),
    "Nobody came to the bank for {time}. What was going on?": lambda f, s: (
        f.exact and s.time == clock(f.longest_gap())
    ),
    "Nothing moved for {time}. What was going on, and what ended it?": lambda f, s: (
        s.time == clock(f.longest_gap())
    ),
    "When did “my domino” turn into “our dominoes”?": lambda f, s: (
        f.won and (f.solver_gave_up or not spared(f))
    ),
    "What would it have taken to save everyone with the deal as dealt?": lambda f, s: (
        spared(f) and f.deal.left is not None
    ),
    "Where in our work must someone give up safety for all to succeed?": lambda f, s: (
        (not f.rules or f.ceiling() < f.deal.players) and not spared(f)
    ),
}


def used(f, *rules):
    return [trade for trade in f.at_bank if trade.rule in rules]


def bought(trades, piece):
    return sum(got[piece] for trade in trades for got in trade.gets.values())


# What each puzzle's question about the play takes for granted.
PREMISES = {
    "trust-twice": lambda f: bought(f.at_bank, "crown"),
    "shortcut": lambda f: any(trade.wasted or trade.loses for trade in used(f, 3)),
    "locksmith": lambda f: used(f, 2),
    "seeing-red": lambda f: f.won or used(f, 2, 3),
    "shared-tool": lambda f: bought([t for t in f.stood if t.left is not None], "domino") >= 2,
}


def of_a_puzzle(name):
    def could_be_won(f, s):
        return f.rules == PUZZLES[name].rulebook and f.deal.left is not None

    about_the_play, about_work = PUZZLES[name].questions
    return {
        about_the_play.text: lambda f, s: could_be_won(f, s) and PREMISES[name](f),
        about_work.text: could_be_won,
    }


QUESTIONS |= {
    text: fits
    for name, p in PUZZLES.items()
    if p.questions
    for text, fits in of_a_puzzle(name).items()
}
# Only where the search was cut short, which the test arranges.
UNPROVEN = {
    "The computer could not work out whether everyone could still have survived.": lambda f, s: (
        f.solver_gave_up
    ),
    "The solver ran out of time, and cannot say whether everyone can survive.": lambda f, s: (
        f.solver_gave_up
    ),
    "The computer found no way to save everyone with this deal.": lambda f, s: (
        f.solver_gave_up or f.deal.left is None
    ),
    "Everyone could still have survived when the round ended.": lambda f, s: f.end.left is not None,
    "The computer found a way to save everyone in {count} bank trade.": lambda f, s: (
        s.count >= f.deal.left
    ),
}


def own(f):
    return [trade for trade in f.trades if f.seat in trade.parties]


def gave_up(f, at_the_bank):
    only = [trade for trade in standing(own(f)) if paid_by(trade).get(f.seat) == 1]
    return any(bool(trade.rule) == at_the_bank for trade in only)


def was_first(f, trades):
    return f.seat in trades[0].gives and not trades[0].undone


STORIES = {
    "You took part in {count} trade.": lambda f, s: s.count == len(standing(own(f))),
    "A rewind undid {count} other trade of yours.": lambda f, s: (
        s.count == sum(trade.undone for trade in own(f))
    ),
    "Your trades were undone when the game was rewound.": lambda f, s: all_undone(own(f)),
    "No trade included you this time.": lambda f, s: not own(f),
    "You traded with {count} person.": lambda f, s: s.count == len(f.partners(f.seat)),
    "You arranged {count} trade for others.": lambda f, s: (
        s.count == sum(t.proposer == f.seat and f.seat not in t.parties for t in standing(f.trades))
    ),
    "Your bank trade was still in the queue when the round ended.": lambda f, s: any(
        f.seat in involved for involved in f.queued.values()
    ),
    "You first held a domino after {time}.": lambda f, s: first_at(
        [moment for moment in f.moments if f.seat in moment.holders], s
    ),
    "You made the round’s first gift.": lambda f, s: was_first(f, gifts(f)),
    "You gave pieces away and asked for nothing back.": lambda f, s: any(
        f.seat in gift.gives for gift in standing(gifts(f))
    ),
    "You were among the first to go to the bank together.": lambda f, s: was_first(f, joint(f)),
    "You gave your only domino back to the bank.": lambda f, s: gave_up(f, True),
    "You gave up your only domino for Rule 2, so that others could live.": lambda f, s: (
        gave_up(f, True) and not f.rules
    ),
    "You handed your only domino to someone else.": lambda f, s: gave_up(f, False),
    "You gave up all the dominoes that you held.": lambda f, s: any(
        paid_by(trade).get(f.seat, 0) > 1 for trade in standing(own(f))
    ),
    "You ended with a spare domino. It could have saved someone.": lambda f, s: (
        f.hands[f.seat]["domino"] > 1 and not f.won
    ),
    "You survived.": lambda f, s: f.hands[f.seat]["domino"],
    "You ended without a domino.": lambda f, s: not f.hands[f.seat]["domino"],
}
# These are about the rules or about work, whatever happened in the round.
NEUTRAL = [
    "What is the one thing that we will do differently in the next round?",
    "Where in our work would it help to know what everyone holds?",
    "Dominoes with the best play that the computer found",
    "The puzzle was “{title}”.",
    "Own rules",
    "A seat moved to a new phone.",
    "The group gains each time that it makes {uses}. It gets back all that it paid, and {gain} as "
    "well.",
    *(words for p in PUZZLES.values() for words in (p.title, *p.lesson)),
]


def starting(*beginnings):
    found = [text for text in _ALL if text.startswith(beginnings)]
    assert len(found) >= len(beginnings), beginnings
    return found


_ALL = OUTCOME | DEAL | CHANGES | DEAD_ENDS | BANK | RECORD | PEOPLE | SILOS | ROUNDS | QUESTIONS
_ALL |= UNPROVEN
_WON = starting("Everyone survived.", "When did “my domino”")
CONTRADICTIONS = [
    (_WON, starting("With this deal, not", "{count} bank trade made it imp", "These chips were")),
    (_WON, starting("Everyone had left before the", "Nobody survived", "The group reached a dead")),
    (
        starting("The group never used", "Nobody used", "Nobody handed a domino back to the bank."),
        starting(
            "The first dominoes", "Dominoes were handed", "What did it take", "Some dominoes w"
        ),
    ),
    (starting("No piece "), starting("People first traded", "{count} trade crossed")),
    (
        starting("With this deal, not", "With the deal as dealt, to a group of {players}, not"),
        starting("Perfect play", "The shortest way", "With the deal as dealt, there was"),
    ),
    (
        starting("Perfect play", "With this deal, not", "The most who can"),
        starting("{count} person joined", "The facilitator added {count}", "The counts had to"),
    ),
    (
        starting("No bank trade was wasted", "Every bank trade was"),
        starting("Detours made", "A dead end: from", "A rewind undid"),
    ),
    (starting("Nobody bought", "Nobody traded at"), starting("The group traded", "A rewind undid")),
    (starting("The group traded at the bank"), starting("The counts had to", "Some bank trades")),
]


def misplaced(f):
    """The turning points that are not dated when such a thing happened, or was undone."""
    feats = {"gift": gifts(f), "joint": joint(f), "rule2": f.handed_back, "crossing": f.crossings}
    dates = {kind: standing(trades)[:1] for kind, trades in feats.items()}
    dates |= {
        f"{kind} undone": [t for t in trades[:1] if t.undone] for kind, trades in feats.items()
    }
    dates["dead_end"] = [m for m in f.moments if m.loses or (m.kind, m.left) == ("recount", None)]
    return [
        point
        for point in f.report.points
        if point.kind in dates and point.elapsed not in [m.time for m in dates[point.kind]]
    ]


def about_rounds():
    return Claims(_ALL, neutral=NEUTRAL, contradictions=CONTRADICTIONS)


def about_people():
    none = "No trade included you this time."
    some = ("You took part in {count} trade.", "Your trades were undone when the game was rewound.")
    return Claims(STORIES, contradictions=[(none, some), some])
