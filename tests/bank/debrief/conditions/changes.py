"""What the facilitator did during a round, and who came or went."""

from tests.bank.debrief.conditions.moments import spared


def people(f, kind):
    moments = f.of(kind)
    if moments and moments[0].seat:
        return len({m.seat for m in moments})
    sign = {"latecomer": 1, "departure": -1}.get(kind, 0)
    return sum(m.amount for m in moments) + sum(max(0, sign * m.people) for m in f.of("recount"))


def spared_by(leaver, chips):
    return lambda f, s: (
        spared(f)
        and leaver
        == (people(f, "departure") > 0 and f.players < f.deal.players + people(f, "latecomer"))
        and chips == bool(f.of("rescue", "grant"))
    )


def happened(kind):
    return lambda f, s: any(line["type"] == kind for line in f.lines)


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
