"""What each question for the discussion takes for granted."""

from bank.rulebooks.puzzles import PUZZLES
from tests.bank.debrief.conditions.moments import clock, left_out, losses, lost_by, spared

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
