"""When each sentence of a finding about rounds is true, and each figure of its chart."""

from functools import cache, cached_property
from statistics import fmean

from survival.engine.log import plain
from tests.bank.debrief.conditions.mixing import Mixing
from tests.bank.debrief.facts import Facts, lines_of
from tests.knockmdown import reference
from tests.knockmdown.debrief.conditions.figures import WHOLE, near
from tests.knockmdown.debrief.conditions.luck import win_shares


class Played:
    """One round, from the raw log. `told` is as `rounds_in` gives it."""

    def __init__(self, log, number, told):
        starts = [entry.seq for entry in log if entry.event.kind == "round.started"]
        self.number, self.told, self._log, self._first = number, told, log, starts[number - 1]
        own = log[self._first - 1 : [*starts, len(log) + 1][number] - 1]
        self._last = max(entry.seq for entry in own if entry.event.kind == "round.ended")
        self.kinds = {entry.event.kind for entry in own if entry.seq <= self._last}
        self.mixing = cache(self._mixing)
        self.races = [race for race in told.races if race.raced]

    @cached_property
    def tables(self):
        numbers = range(1, self.told.tables + 1)
        return [Facts(lines_of(self._log, self._first, number)) for number in numbers]

    def _mixing(self, by):
        played = self._log[: self._last]
        lines = [{"type": e.event.kind, "data": plain(e.event), "table": e.table} for e in played]
        return Mixing(lines, by)

    @property
    def safe(self):
        return sum(table.survivors for table in self.tables)

    @property
    def players(self):
        return sum(table.players for table in self.tables) if not self.races else len(self.above)

    @property
    def endings(self):
        return [wait.ending for table in self.tables for wait in table.waits.values()]

    @property
    def fates(self):
        return [fate for table in self.tables for *_, fate in table.promises]

    @property
    def handed_back(self):
        return sum(trade.gives[0]["domino"] for trade in self.tables[0].stood)

    @property
    def above(self):
        return [100 * (n / r.fewest - 1) for r in self.races for n in r.needs.values()]

    @property
    def score(self):
        return reference.median(self.above) if self.races else 100 * self.safe / self.players

    @property
    def upsets(self):
        """For each table that had a winner."""
        return [_was_upset(race) for race in self.races if race.finishes]

    @property
    def likeliest(self):
        won = (race for race in self.races if race.finishes)
        return 100 * max(max(win_shares(tuple(r.boards.values()), r.weights)) for r in won)

    def between(self, least, most):
        return sum(least < each <= most for each in self.above)


def _was_upset(race):
    first = [seat for seat, roll in race.finishes.items() if roll == min(race.finishes.values())]
    return all(race.needs[seat] > min(race.needs.values()) for seat in first)


def _by(it):
    return "table" if it.key == "bank.silos" else "group"


def _crossed(it, said):
    mixing = it.round.mixing(_by(it))
    return (
        (said.count, said.crossed) == (len(mixing.trades), mixing.crossings())
        and getattr(said, "round", it.round.number) == it.round.number
        and _is_by_chance(mixing, said.expected)
    )


def _is_by_chance(mixing, crossings):
    average = fmean(map(mixing.crossings, mixing.shuffles))
    return abs(crossings - average) < 0.6 + len(mixing.trades) / 50


def _leans(direction):
    return lambda it, _: it.round.mixing(_by(it)).as_far(direction) < 0.04


def _one_group_each(it, _):
    mixing = it.round.mixing("table")
    groups = {(table, mixing.group[seat]) for seat, table in mixing.sat.items()}
    return len({table for table, group in groups if group}) == len([g for _, g in groups if g]) > 0


def _gain(it):
    change = it.round.score - it.first.score
    return -change if it.round.races else change


def _own(it, said):
    return said.round == it.round.number


def _survived(it, said):
    return (said.count, said.players) == (it.round.safe, it.round.players)


def _fate(fate):
    return lambda it, said: said.count == it.round.fates.count(fate)


def _helped(it, said):
    help = {"bank.hinted", "bank.rewound", "note.sent"}
    return said.rounds == [each.number for each in it.own if each.kinds & help]


def _set_up(round):
    settings = {k: v for k, v in round.told.settings.items() if k not in ("chips", "players")}
    chips = round.told.settings.get("chips") if settings.get("difficulty") else None
    return settings, chips, round.told.seconds, round.players / round.told.tables


SURVIVAL = {
    "When the tables needed each other, no trade crossed between them.": lambda it, _: (
        it.round.tables[0].silos and not it.round.mixing("table").crossings()
    ),
    "When the tables needed each other, people leaned towards their own.": _leans(-1),
    "When the tables needed each other, people traded across them.": lambda it, _: (
        it.round.tables[0].crossings and it.round.mixing("table").as_far(-1) > 0.002
    ),
    "Round {round} was dealt so that no table could win alone.": lambda it, said: (
        _own(it, said) and it.round.told.settings["difficulty"] == "silos"
    ),
    "Of {count} trade, {crossed} crossed between tables, where chance alone would give about "
    "{expected}.": _crossed,
    "Of {count} trade in round {round}, {crossed} crossed between groups, where chance alone would "
    "give about {expected}.": _crossed,
    "Each table was of one group, so the game cannot tell loyalty from seating.": _one_group_each,
    "People may have traded at their own table because it was nearest.": lambda it, _: (
        it.round.tables[0].silos
    ),
    "People leaned towards their own group when they traded.": _leans(-1),
    "People leaned towards other groups when they traded.": _leans(1),
    "The trades show no clear leaning towards people’s own group.": lambda it, _: (
        it.round.mixing("group").as_far(-1) > 0.002
    ),
    "Round {rounds} did not show this.": lambda it, said: all(
        it.rounds[n - 1].mixing("group").as_far(-1) > 0.002 for n in said.rounds
    ),
    "This rests on only {count} trade.": lambda it, said: (
        said.count == len(it.round.mixing(_by(it)).trades) < 15
    ),
    "In the end, {count} player out of {players} survived.": _survived,
    "{count} person gave up their own safety for the group.": lambda it, said: (
        said.count == len(it.round.endings) > 0
    ),
    "In round {round} they gave up the domino that kept them safe.": _own,
    "By the end, {count} had got one back.": lambda it, said: (
        said.count == it.round.endings.count("got_back")
    ),
    "People made {count} promise of a domino.": lambda it, said: said.count == len(it.round.fates),
    "They kept {count}.": _fate("kept"),
    "Others made good {count} more.": _fate("by_others"),
    "Another {count} no longer mattered.": _fate("not_needed"),
    "At the end, {count} was still open.": lambda it, said: (
        _fate("still_open")(it, said)
        and len({(n, p[0]) for n, t in enumerate(it.round.tables) for p in t.promises}) >= 3
    ),
    "Nobody who was safe gave that up for the others.": lambda it, _: (
        not it.round.endings and 0 < it.round.safe < it.round.players
    ),
    "In round {round}, nobody gave up the domino that kept them safe.": lambda it, said: (
        _own(it, said) and not any(t.exposed for each in it.round.tables for t in each.trades)
    ),
    "The record shows {count} domino handed back to the bank.": lambda it, said: (
        it.round.tables[0].real and said.count == it.round.handed_back
    ),
    "In round {round}, a domino was what kept a player safe.": _own,
    "A banker’s record cannot show who went without, for how long, or what was promised.": (
        lambda it, _: it.round.tables[0].real
    ),
    "The counts had to be corrected, so the record of bank trades is not exact.": lambda it, _: (
        it.round.tables[0].of("recount")
    ),
    "More people survived than the record has dominoes, so some bank trades are missing from it.": (
        lambda it, _: it.round.tables[0].incomplete
    ),
    "The survivors have not been counted.": lambda it, _: it.round.tables[0].survivors is None,
    "At the first try, {count} player out of {players} survived.": _survived,
    "Everyone survived at the first try.": lambda it, _: it.round.safe == it.round.players,
    "This is from round {round}.": _own,
    "The deal had enough to save everyone.": lambda it, _: all(
        table.deal.left is not None for table in it.round.tables
    ),
    "The deal did not have enough to save everyone.": lambda it, _: any(
        table.deal.left is None for table in it.round.tables
    ),
}
KNOCKMDOWN = {
    "A typical board was about as good as the best possible.": lambda it, _: it.round.score < 0.5,
    "A typical board needed {percent}% more rolls than the best possible.": lambda it, said: (
        near(said.percent, it.round.score, WHOLE) and len(it.round.above) >= 3
    ),
    "The boards of round {round} are measured by the rolls that they need on average, so luck "
    "plays no part.": _own,
    "{count} board out of {boards} came within {percent}% of the best.": lambda it, said: (
        (said.count, said.boards) == (it.round.between(-1, said.percent), len(it.round.above))
    ),
    "The best board in the room did not win.": lambda it, _: it.round.upsets == [True],
    "At {count} table out of {tables}, the best board did not win.": lambda it, said: (
        (said.count, said.tables) == (sum(it.round.upsets), len(it.round.upsets))
    ),
    # The solver samples races.
    "In round {round}, no board had more than a {percent}% chance of winning.": lambda it, said: (
        _own(it, said) and abs(said.percent - it.round.likeliest) < 3
    ),
}
ANY_GAME = {
    "The room did better at {game} on a later try.": lambda it, _: _gain(it) > 0,
    "The room did worse at {game} on a later try.": lambda it, _: _gain(it) < 0,
    "A later try at {game} gave the same result.": lambda it, _: abs(_gain(it)) < 1,
    "{meaning}: {before}% in round {first}, and {after}% in round {last}.": lambda it, said: (
        near(said.before, it.rounds[said.first - 1].score, WHOLE)
        and near(said.after, it.rounds[said.last - 1].score, WHOLE)
        and said.first < said.last
    ),
    "The two were set up differently. First: {first}. Last: {last}.": lambda it, _: (
        _set_up(it.first) != _set_up(it.round)
    ),
    "Round {rounds} was set up differently, and is left out.": lambda it, said: all(
        _set_up(it.rounds[n - 1]) != _set_up(it.first) for n in said.rounds
    ),
    "Not all the same people played both.": lambda it, _: (
        (it.first.told.seats, it.first.players) != (it.round.told.seats, it.round.players)
    ),
    "Round {round} was stopped sooner, so it had less time.": lambda it, said: (
        said.round
        == min(it.own, key=lambda each: each.score).number
        == min(it.own, key=lambda each: max(table.duration for table in each.tables)).number
    ),
    "The change is small.": lambda it, _: abs(_gain(it)) < 5,
    "Knowing the game may explain the change.": lambda it, _: _gain(it) > 0,
    "Bots were among the players.": lambda it, _: it.bots,
    "This rests on only {count} player.": lambda it, said: (
        said.count == min(each.players for each in it.own) < 6
    ),
    "The facilitator gave hints or other help in round {rounds}.": _helped,
    "In round {rounds}, people or chips came or went after the deal.": lambda it, said: all(
        any(table.changed for table in it.rounds[n - 1].tables) for n in said.rounds
    ),
}
ABOUT_ROUNDS = SURVIVAL | KNOCKMDOWN | ANY_GAME
ASSERT_NOTHING = (
    "They may not have seen how it could help.",
    "A good result does not prove a good decision.",
)


def _within(it, label):
    mixing = it.round.mixing(_by(it))
    return len(mixing.trades) - mixing.crossings()


def _in_group(it, label):
    part = label.values["group"].number
    return it.round.mixing("group").between(part, part)


# A chart's first figure under each of these labels.
BARS = {
    "Within a table": _within,
    "Within a group": _within,
    "Between tables": lambda it, _: it.round.mixing("table").crossings(),
    "Between groups": lambda it, _: it.round.mixing("group").crossings(),
    "{group}": _in_group,
    "The others": lambda it, _: it.round.mixing("group").between("rest", "rest"),
    "Gave up their last domino": lambda it, _: len(it.round.endings),
    "Got one back": lambda it, _: it.round.endings.count("got_back"),
    "Promises made": lambda it, _: len(it.round.fates),
    "Promises kept": lambda it, _: it.round.fates.count("kept"),
    "Survived": lambda it, _: it.round.safe,
    "Did not survive": lambda it, _: it.round.players - it.round.safe,
    "Bank trades": lambda it, _: len(it.round.tables[0].stood),
    "Dominoes handed back": lambda it, _: it.round.handed_back,
    "Up to {most}%": lambda it, label: it.round.between(-1, label.values["most"]),
    "{least}% to {most}%": lambda it, label: it.round.between(**label.values),
    "Over {least}%": lambda it, label: it.round.between(label.values["least"], 1e9),
    "Of winning": lambda it, _: it.round.likeliest,
    "Of losing": lambda it, _: 100 - it.round.likeliest,
    "The table’s best": lambda it, _: it.round.upsets.count(False),
    "Another": lambda it, _: it.round.upsets.count(True),
    "Round {number}": lambda it, label: it.rounds[label.values["number"] - 1].score,
}
