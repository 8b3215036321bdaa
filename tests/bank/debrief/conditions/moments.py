"""Ways to pick out a round's moments, which the conditions of several subjects need."""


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


def spared(f):
    """The group won without the sacrifice that its deal called for."""
    return f.won and f.exact and not standing(f.handed_back) and f.ceiling() < f.deal.players


def losses(f, *kinds, said=None):
    """The moments of these kinds that put the goal out of reach."""
    return [m for m in f.of(*kinds) if m.loses and (not said or clock(m.time) == said.time)]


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


def left_out(f):
    return [seat for seat in f.present if not f.partners(seat)]
