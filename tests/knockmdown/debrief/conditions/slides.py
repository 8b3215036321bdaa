"""When each sentence about Knock 'm Down is true, by the reference alone.

A condition is given `it`, and the sentence's values. `it.race` is the table's round. In a story
there is also `it.seat`, and in the replay `it.seq`.
"""

from fractions import Fraction
from itertools import pairwise

from tests.knockmdown.reference import cleared_on, exact_rolls, knock, moved

WHOLE, TENTH = 0.5, 0.05


def near(shown, exact, within):
    return abs(shown - exact) <= within + 1e-9


def share(phrase):
    return phrase.values["percent"] / 100


def hits(race):
    return {label: race.rolls.count(bin) for bin, label in enumerate(race.labels)}


def piles(race):
    return {
        label: sum(b[bin] for b in race.boards.values()) for bin, label in enumerate(race.labels)
    }


def ways(race):
    return dict(zip(race.labels, race.weights, strict=True))


def top(counts):
    return [label for label, count in counts.items() if count == max(counts.values())]


def shunned(race):
    """The numbers that somebody used and no best board does."""
    unused = (
        label for bin, label in enumerate(race.labels) if not any(b[bin] for b in race.optima)
    )
    return [label for label in unused if piles(race)[label]]


def found(race):
    return sum(board in race.optima for board in race.boards.values())


def winners(race):
    return [seat for seat, roll in race.finishes.items() if roll == min(race.finishes.values())]


def upset(race):
    return bool(winners(race)) and all(
        race.needs[s] > min(race.needs.values()) for s in winners(race)
    )


def best_rolls(race):
    """When each best board would have cleared, the soonest first and None last."""
    return sorted((cleared_on(b, race.rolls) for b in race.optima), key=lambda roll: roll or 10**6)


def copying_the_odds(race):
    exact = [Fraction(race.tokens * weight, sum(race.weights)) for weight in race.weights]
    order = sorted(range(len(exact)), key=lambda bin: (-(exact[bin] % 1), -exact[bin]))
    spare = order[: race.tokens - sum(map(int, exact))]
    return exact_rolls(tuple(int(n) + (bin in spare) for bin, n in enumerate(exact)), race.weights)


def win_shares(boards, weights):
    """Each board's share of all games, with draws split."""
    if not all(map(any, boards)):
        return [Fraction(not any(b), sum(not any(each) for each in boards)) for b in boards]
    if (boards, weights) not in _shares:
        useful = [bin for bin in range(len(weights)) if any(board[bin] for board in boards)]
        after = {n: win_shares(tuple(knock(b, n) for b in boards), weights) for n in useful}
        total = sum(weights[n] for n in useful)
        _shares[boards, weights] = [
            sum(weights[n] * after[n][at] for n in useful) / total for at in range(len(boards))
        ]
    return _shares[boards, weights]


_shares = {}


def most_wins(it, said):
    """It comes from 10,000 simulated games, so five standard errors are allowed."""
    exact = max(win_shares(tuple(it.race.boards.values()), it.race.weights))
    return near(share(said.share), exact, 0.025)


def compared(race):
    return [each for each in (*race.before, race) if each.raced]


def between(it, said):
    """Whether the two rounds were one game, and the rolls that a typical board saved."""
    before, after = compared(it.race)[-2:]
    assert (said.earlier, said.later) == (before.number, after.number)
    saved = after.fewest * before.typical / before.fewest - after.typical
    return (before.odds, before.tokens) == (after.odds, after.tokens), saved


def gaps(it):
    odds = [Fraction(weight, sum(it.race.weights)) for weight in it.race.weights]
    return [
        [abs(Fraction(hit, rolls) - chance) for hit, chance in zip(counts, odds, strict=True)]
        for rolls, counts in it.long_run
    ]


def furthest_off(it, said):
    bin = it.race.labels.index(said.bin)
    return near(share(said.odds), it.race.weights[bin] / sum(it.race.weights), 0.0005) and any(
        gap[bin] == max(gap) and near(share(said.share), counts[bin] / rolls, 0.0005)
        for gap, (rolls, counts) in zip(gaps(it), it.long_run, strict=True)
    )


def happened(it, kind):
    return it.race.events[it.seq][0] == f"knockmdown.{kind}"


def anywhere(kind):
    return lambda it, _: any(k == f"knockmdown.{kind}" for k, _ in it.race.events.values())


SLIDES = {
    "Number {bin} came up most often: {count} time.": lambda it, said: (
        top(hits(it.race)) == [said.bin] and hits(it.race)[said.bin] == said.count
    ),
    "No number came up more than {count} time.": lambda it, said: (
        max(hits(it.race).values()) == said.count
    ),
    "This game had {count} roll.": lambda it, said: said.count == len(it.race.rolls),
    "That leaves out {count} throw that was taken back.": lambda it, said: (
        said.count == len(it.race.taken_back)
    ),
    "The results leave out {count} board, because its player left the round.": lambda it, said: (
        said.count == len(it.race.placed) - len(it.race.boards)
    ),
    "The group put the most tokens on number {bin}.": lambda it, said: (
        top(piles(it.race)) == [said.bin]
    ),
    "The group had no single favourite number.": lambda it, _: len(top(piles(it.race))) > 1,
    "Every number is as likely as any other.": lambda it, _: len(set(it.race.weights)) == 1,
    "Number {likeliest} is {count} time as likely as number {rarest}.": lambda it, said: near(
        said.count, ways(it.race)[said.likeliest] / ways(it.race)[said.rarest], 0
    ),
    "Number {likeliest} comes up in {most} of them, and number {rarest} in only {fewest}.": (
        lambda it, said: (
            ways(it.race)[said.likeliest] == said.most > said.fewest == ways(it.race)[said.rarest]
        )
    ),
    "The dice can land in {count} way.": lambda it, said: (
        it.race.settings["dice"] != "spinner" and said.count == sum(it.race.weights)
    ),
    "Think of the spinner as {count} equal part.": lambda it, said: (
        it.race.settings["dice"] == "spinner" and said.count == sum(it.race.weights)
    ),
    "Number {bin} is furthest off: it got {share} of the rolls, and its odds are {odds}.": (
        furthest_off
    ),
    "The more you roll, the closer the results come to the odds.": lambda it, _: all(
        max(later) <= max(before) for before, later in pairwise(gaps(it))
    ),
    "After thousands of rolls, the results are close to the odds.": lambda it, _: (
        max(gaps(it)[-1]) < 0.025
    ),
    "The best board has not been revealed yet.": lambda it, _: it.held,
    "The best board needs about {count} roll.": lambda it, said: near(
        said.count, it.race.fewest, WHOLE
    ),
    "The best possible board needs about {count} roll on average.": lambda it, said: near(
        said.count, it.race.fewest, WHOLE
    ),
    "Over many games it needs {count} roll on average, and no board needs fewer.": (
        lambda it, said: near(said.count, it.race.fewest, TENTH)
    ),
    "A board that copies the odds needs about as many.": lambda it, _: near(
        copying_the_odds(it.race), it.race.fewest, 2 * TENTH
    ),
    "A board that copies the odds needs {count} roll.": lambda it, said: near(
        said.count, copying_the_odds(it.race), TENTH
    ),
    "On average, people put {count} token on numbers that the best board leaves empty.": (
        lambda it, said: near(
            said.count, sum(map(piles(it.race).get, shunned(it.race))) / len(it.race.boards), TENTH
        )
    ),
    "Nobody found the best board.": lambda it, _: it.race.boards and not found(it.race),
    "Everyone who placed a board found the best one.": lambda it, _: (
        found(it.race) == len(it.race.boards) > 0
    ),
    "{count} player out of {boards} found the best board.": lambda it, said: (
        (said.count, said.boards) == (found(it.race), len(it.race.boards))
    ),
    "Most boards here are as good as the best board.": lambda it, _: (
        2 * found(it.race) > len(it.race.boards)
    ),
    "A typical board here is less than one roll behind the best.": lambda it, _: (
        it.race.typical - it.race.fewest < 1
    ),
    "A typical board here needs about {count} roll.": lambda it, said: near(
        said.count, it.race.typical, WHOLE
    ),
    "A typical board in this group needs about {count} roll.": lambda it, said: near(
        said.count, it.race.typical, WHOLE
    ),
    "Luck decided this game: the strongest board here did not win.": lambda it, _: upset(it.race),
    "The winner did not have the best board in the room, but the luckiest.": lambda it, _: upset(
        it.race
    ),
    "This time, one of the strongest boards here came first.": lambda it, _: (
        winners(it.race) and not upset(it.race)
    ),
    "The game ended before any board was cleared.": lambda it, _: (
        not any(cleared_on(board, it.race.rolls) for board in it.race.placed.values())
    ),
    "No board that stayed in the race was cleared.": lambda it, _: not it.race.finishes,
    "There is only one board, so it would win every game.": lambda it, _: len(it.race.boards) == 1,
    "One board would win {share} of the games.": most_wins,
    "No board would win more than {share} of the games.": most_wins,
    "These rounds were different games, so a smaller figure need not mean better play.": (
        lambda it, _: len({(*each.odds, each.tokens) for each in compared(it.race)}) > 1
    ),
    "A typical board was about as close to the best in round {later} as in round {earlier}.": (
        lambda it, said: near(0, between(it, said)[1], TENTH)
    ),
    "A typical board was closer to the best in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[1] > 0
    ),
    "A typical board was further from the best in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[1] < 0
    ),
    "A typical board needs {count} roll fewer in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[0] and near(said.count, between(it, said)[1], TENTH)
    ),
    "A typical board needs {count} more roll in round {later} than in round {earlier}.": (
        lambda it, said: between(it, said)[0] and near(-said.count, between(it, said)[1], TENTH)
    ),
    "Which of your tokens waited longest? Why that one?": lambda it, _: (
        it.race.boards and it.race.rolls
    ),
    "What will you change on your board, and what makes you think that it will help?": (
        lambda it, _: it.race.boards
    ),
    "How did you choose your board? What did you expect the best one to look like?": lambda it, _: (
        any(each.boards for each in (*it.race.before, it.race))
    ),
    "Some of you put tokens on {bins}. Why does the best board put none there?": lambda it, said: (
        said.bins == shunned(it.race)
    ),
    "A board that was not the best came first. When does a good result mislead?": lambda it, _: (
        upset(it.race)
    ),
    "The odds were shown.": anywhere("odds_shown"),
    "People could change their boards again.": anywhere("placing_reopened"),
    "The latest throw was taken back.": anywhere("throw_undone"),
}

# The wall and the phones both say these.
THE_BEST_BOARD = {
    "The best needs {count} roll.": lambda it, said: near(said.count, it.race.fewest, WHOLE),
    "In this game, the best board would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race) == [said.roll]
    ),
    "On the same rolls, the best board had not cleared yet.": lambda it, _: (
        best_rolls(it.race) == [None] and it.race.rolls
    ),
    "There is {count} best board.": lambda it, said: said.count == len(it.race.optima) > 1,
    "In this game, none of them would have cleared yet.": lambda it, _: (
        not any(best_rolls(it.race)) and it.race.rolls
    ),
    "In this game, both would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race) == [said.roll] * 2
    ),
    "In this game, one would have cleared on roll {roll}, and the other on roll {later}.": (
        lambda it, said: best_rolls(it.race) == [said.roll, said.later]
    ),
    "In this game, the first of them would have cleared on roll {roll}.": lambda it, said: (
        best_rolls(it.race)[0] == said.roll and len(it.race.optima) > 1
    ),
}


def own(it):
    return it.race.needs[it.seat]


def saved(it):
    """From a player's first board in this game to their last."""
    game = it.race.settings["dice"], it.race.weights, it.race.tokens
    rounds = [*(each for each in it.race.before if each.raced), it.race]
    alike = [r for r in rounds if (r.settings["dice"], r.weights, r.tokens) == game]
    first, *_, last = [each.needs[it.seat] for each in alike if it.seat in each.boards]
    return first - last


def move(it, said):
    """The piles and the weights of the two numbers. The move must also be a good one."""
    board, labels = it.race.boards[it.seat], it.race.labels
    source, target = labels.index(said.source), labels.index(said.target)
    gain = own(it) - exact_rolls(moved(board, source, target), it.race.weights)
    assert gain > 0
    return board[source], board[target], it.race.weights[source], it.race.weights[target], gain


FRACTIONS = {
    "half": 1 / 2,
    "a third": 1 / 3,
    "two thirds": 2 / 3,
    "a quarter": 1 / 4,
    "three quarters": 3 / 4,
    "two fifths": 2 / 5,
    "a fifth": 1 / 5,
    "not quite": 0.995,
}


def as_often(it, said):
    _, _, rarer, likelier, _ = move(it, said)
    words = said.fraction
    return near(FRACTIONS.get(str(words)) or share(words), rarer / likelier, 0.005)


STORIES = {
    "Your board needs about {count} roll.": lambda it, said: near(said.count, own(it), WHOLE),
    "No board needs fewer on average.": lambda it, _: own(it) == it.race.fewest,
    "The best needs only slightly fewer.": lambda it, _: 0 < own(it) - it.race.fewest < 0.1,
    "The best board, in outline, needs {best}.": lambda it, said: near(
        said.best, it.race.fewest, TENTH
    ),
    "Your last board is about as good as your first.": lambda it, _: near(0, saved(it), 2 * TENTH),
    "Your last board needs {count} roll fewer than your first.": lambda it, said: (
        saved(it) > 0 and near(said.count, saved(it), 2 * TENTH)
    ),
    "Your last board needs {count} roll more than your first.": lambda it, said: (
        saved(it) < 0 and near(-said.count, saved(it), 2 * TENTH)
    ),
    "Numbers {source} and {target} come up equally often, so their piles should differ by one token at most.": (  # noqa: E501
        lambda it, said: (m := move(it, said))[2] == m[3] and m[0] - m[1] > 1
    ),
    "Number {source} comes up {fraction} as often as number {target}, but you gave it more tokens.": (  # noqa: E501
        lambda it, said: as_often(it, said) and (m := move(it, said))[0] > m[1]
    ),
    "Number {source} comes up {fraction} as often as number {target}, so its pile is too tall beside the pile on number {target}.": (  # noqa: E501
        as_often
    ),
    "Number {target} comes up so often that its pile should be at least {pile} high.": (
        lambda it, said: (
            it.race.boards[it.seat][bin := it.race.labels.index(said.target)]
            < said.pile
            <= min(board[bin] for board in it.race.optima)
        )
    ),
    "A token delays you only when it is the last one left. On number {source}, this one adds {before} rolls to an average game. On number {target} it would add {after}.": (  # noqa: E501
        lambda it, said: near(said.before - said.after, move(it, said)[4], 2 * TENTH)
    ),
}

# The page that a participant keeps, and the line that the report gives each round.
PAGES = {
    "You had no board in this round.": lambda it, _: it.seat not in it.race.boards,
    "How good your board was has not been revealed yet.": lambda it, _: (
        it.held and it.seat in it.race.boards
    ),
    "Your board was the best possible. It needs about {count} roll.": lambda it, said: (
        own(it) == it.race.fewest and near(said.count, own(it), WHOLE)
    ),
    "Your board was very close to the best. Both need about {count} roll.": lambda it, said: (
        near(said.count, own(it), WHOLE) and near(said.count, it.race.fewest, WHOLE)
    ),
    "Your board needs about {count} roll. The best needs {best}.": lambda it, said: (
        near(said.count, own(it), WHOLE) and near(said.best, it.race.fewest, WHOLE)
    ),
    "No board was cleared.": lambda it, _: not any(race.finishes for race in it.tables),
    "The first board cleared on roll {roll}. In all, {count} board out of {boards} cleared.": (
        lambda it, said: (
            (said.roll, said.count, said.boards)
            == (
                min(roll for race in it.tables for roll in race.finishes.values()),
                sum(len(race.finishes) for race in it.tables),
                sum(len(race.boards) for race in it.tables),
            )
        )
    ),
}


def roll_number(it):
    return [seq for seq, _ in it.race.thrown].index(it.seq) + 1


def placed(it):
    return exact_rolls(tuple(it.race.events[it.seq][1]["allocation"]), it.race.weights)


def takes(tokens):
    """Of some best board that clears as soon as any."""

    def left(board, rolls):
        return sum(max(0, pile - rolls.count(bin)) for bin, pile in enumerate(board))

    def condition(it, said):
        race, rolls = it.race, it.race.rolls[: roll_number(it)]
        first = (b for b in race.optima if cleared_on(b, race.rolls) == best_rolls(race)[0])
        return any(left(b, rolls) == said.count == left(b, rolls[:-1]) - tokens for b in first)

    return condition


REPLAY = {
    "The boards are locked": lambda it, _: happened(it, "placing_closed"),
    "The first board clears": lambda it, _: roll_number(it) == min(it.race.finishes.values()),
    "The last board clears": lambda it, _: (
        roll_number(it) == max(it.race.finishes.values())
        and len(it.race.finishes) == len(it.race.boards)
    ),
    "The best board would clear": lambda it, _: roll_number(it) == best_rolls(it.race)[0],
    "The best board would already have cleared.": lambda it, _: (
        roll_number(it) > best_rolls(it.race)[0]
    ),
    "This roll takes a token off the best board, which has {count} token left.": takes(1),
    "This roll takes nothing off the best board, which has {count} token left.": takes(0),
    "This throw was taken back, so it does not count.": lambda it, _: it.seq in it.race.taken_back,
    "This is a best board: none needs fewer rolls on average.": lambda it, _: (
        placed(it) == it.race.fewest
    ),
    "On average this board is less than one roll behind the best.": lambda it, _: (
        0 < placed(it) - it.race.fewest < 1
    ),
    "This board needs about {count} roll. The best needs {best}.": lambda it, said: (
        near(said.count, placed(it), WHOLE) and near(said.best, it.race.fewest, WHOLE)
    ),
}
