"""What the report, the sponsor's summary and the comparison say is true of the rooms' raw logs."""

from collections import Counter
from itertools import combinations
from types import SimpleNamespace

from knockmdown.commands import Reveal
from survival.engine.rounds import scores
from survival.review import comparing
from survival.rooms.seats.commands import Join
from tests.knockmdown import reference
from tests.knockmdown.debrief.conditions.figures import WHOLE, near
from tests.knockmdown.debrief.lessons import Lesson, seeds
from tests.random_rooms.claims import Claims
from tests.random_rooms.playing import RandomRoom
from tests.review.workshop import page_data, stored

SWITCHES = {
    "real_chips": ("On phones", "With real chips"),
    "jokers": ("No jokers", "With jokers"),
    "open_hands": ("Hidden hands", "Open hands"),
    "pooled_counts": ("The group’s totals hidden", "The group’s totals shown"),
    "offer_board": ("No offers to everyone", "With offers to everyone"),
}


def rounds_in(log):
    """Each round as it was set, and the seats that took part in it."""
    rounds, races = [], reference.races(log)
    for _, table, kind, data in reference.raw(log):
        if kind == "round.started":
            seconds, tables = data.get("seconds"), data.get("tables", 1)
            rounds.append(SimpleNamespace(seconds=seconds, tables=tables, game=data["game"]))
            rounds[-1].seats, rounds[-1].settings = set(data["seats"]), data["settings"]
            rounds[-1].acted = set()
            rounds[-1].races = [race for (n, _), race in races.items() if n == len(rounds)]
        elif kind == "round.extended":
            rounds[-1].seconds += data["seconds"]
        elif kind == "bank.counts_shown" and table == 1:
            rounds[-1].settings = {**rounds[-1].settings, "pooled_counts": data["shown"]}
        elif kind.endswith(".entered"):
            rounds[-1].seats.add(data["seat"])
        elif kind.endswith(".left"):
            rounds[-1].seats.remove(data["seat"])
    begun = 0
    for entry in log:
        begun += entry.event.kind == "round.started"
        if entry.event.kind.startswith("bank.") and isinstance(entry.actor, int):
            rounds[begun - 1].acted.add(entry.actor)
    for round in (each for each in rounds if each.races):
        round.seats = {seat for race in round.races for seat in race.boards}
        round.race = next((race for race in round.races if race.boards), round.races[0])
        round.settings = round.race.settings
    return rounds


def set_to(name, on):
    """A difference is told of `it.own`, and must not be true of `it.other` too."""
    return lambda it, _: bool(it.own.settings.get(name)) == on != bool(it.other.settings.get(name))


def players(it, count):
    sizes = [len(each.seats) / each.tables for each in (it.own, it.other)]
    return not all(sizes) or (count == len(it.own.seats) and sizes[0] != sizes[1])


DIFFERENCES = {
    **{words[on]: set_to(name, on) for name, words in SWITCHES.items() for on in (False, True)},
    "The odds shown": set_to("odds_shown", True),
    "The odds hidden": set_to("odds_shown", False),
    "No time limit": lambda it, _: it.own.seconds is None and it.other.seconds,
    "{time} on the clock": lambda it, said: (
        said.time == "{}:{:02}".format(*divmod(it.own.seconds, 60))
        and it.own.seconds != it.other.seconds
    ),
    "No queue at the bank": set_to("queue_seconds", False),
    "A queue of {count} second at the bank": lambda it, said: (
        said.count == it.own.settings["queue_seconds"] != it.other.settings["queue_seconds"]
    ),
    "{count} token": lambda it, said: said.count == it.own.race.tokens != it.other.race.tokens,
    "Dice: {dice}": lambda it, said: (
        said.dice == it.own.settings["dice"] and it.own.race.odds != it.other.race.odds
    ),
    "Spinner {odds}": lambda it, said: (
        said.odds == " : ".join(map(str, it.own.race.weights))
        and it.own.race.odds != it.other.race.odds
    ),
    "{count} player": lambda it, said: players(it, said.count),
    "{players} at {count} table": lambda it, said: (
        said.count == it.own.tables and players(it, said.players.values["count"])
    ),
}


def test_two_tries_are_told_apart_by_just_what_differed_between_them():
    claims, tried = Claims(DIFFERENCES), []
    for room in (*map(Lesson, seeds(12)), *map(RandomRoom, seeds(50))):
        rounds = rounds_in(room.log)
        tried += [(each, rounds[each.round.number - 1]) for each in scores.attempts(room.room)]
    for (one, own), (two, other) in combinations(tried, 2):
        if own.game != other.game:
            continue
        told = scores.differences([one, two])
        assert all(str(a) != str(b) for a, b in zip(*told, strict=True))
        for words, facts in zip(told, [(own, other), (other, own)], strict=True):
            # Survival's deals and puzzles are named by its own tests.
            named = {c.words.text for each in (one, two) for c in each.score.conditions[:2]}
            skipped = {*named, "{what} (version {number})"} if own.game == "bank" else ()
            claims.check(
                [each for each in words if each.text not in skipped],
                SimpleNamespace(own=facts[0], other=facts[1]),
            )
        switches = (*SWITCHES, "odds_shown", "tokens", "queue_seconds")
        if any((own.settings.get(s) or 0) != (other.settings.get(s) or 0) for s in switches):
            assert told[0]
    claims.assert_all_were_said()


def above(round):
    needs = [rolls for race in round.races if race.raced for rolls in race.needs.values()]
    return 100 * (reference.median(needs) / round.race.fewest - 1)


def finishes(round):
    return [roll for race in round.races for roll in race.finishes.values()]


def from_first_to_last(it, said):
    return near(said.first, above(it.first), WHOLE) and near(said.last, above(it.round), WHOLE)


TRIES = {
    "No board was cleared.": lambda it, _: not finishes(it.round),
    "The first board cleared on roll {roll}.": lambda it, said: (
        said.roll == min(finishes(it.round))
    ),
    "{dice}, with {count} token": lambda it, said: (
        said.count == it.round.race.tokens
        and str(said.dice) == it.round.settings["dice"].replace("spinner", "A spinner")
    ),
    "A typical board needs about {count} roll. The best needs {best}.": lambda it, said: (
        near(said.best, it.round.race.fewest, WHOLE)
        and near(said.count, it.round.race.fewest * (1 + above(it.round) / 100), WHOLE)
    ),
    "No change": lambda it, _: near(above(it.first), above(it.round), 2 * WHOLE),
    "Better: from {first}% to {last}%": lambda it, said: (
        from_first_to_last(it, said) and said.last < said.first
    ),
    "Worse: from {first}% to {last}%": lambda it, said: (
        from_first_to_last(it, said) and said.last > said.first
    ),
    "The two were set up differently. First: {first}. Last: {last}.": lambda it, said: (
        list(map(str, said.first)) != list(map(str, said.last))
    ),
}


def test_each_try_and_the_change_since_the_first_are_told_as_they_were():
    claims = Claims(TRIES)
    for seed in seeds(120):
        room = Lesson(seed)
        room.attempt("facilitator", Reveal())
        rounds = rounds_in(room.log)
        for progress in (p for p in comparing.progress(room.room) if p.game == "knockmdown"):
            played = [rounds[each.round - 1] for each in progress.tries]
            for each, round in zip(progress.tries, played, strict=True):
                assert near(each.percent, above(round), 1e-6)
                assert each.players == len(round.seats)
                claims.check(each, SimpleNamespace(round=round), seed)
            facts = SimpleNamespace(first=played[0], round=played[-1])
            claims.check([progress.change, progress.changed], facts, seed)
    claims.assert_all_were_said()


def test_every_page_counts_those_who_took_part(fran, fran_client):
    fewer = Counter()
    for seed in seeds(8):
        room = Lesson(seed)
        for _ in range(2):
            room.attempt("server", Join("Late", "device"))
        rounds = rounds_in(room.log)
        if not rounds or any(round.settings.get("real_chips") for round in rounds):
            continue
        played = {seat for round in rounds for seat in round.seats | round.acted}
        people = sum(not room.room.seats[seat].bot for seat in played)
        fewer[people < room.room.people()] += 1
        code = stored(room, fran).code
        heading = fran_client.get(f"/rooms/{code}/review/")
        listed = fran_client.get("/rooms/", {"q": code}).context["summaries"]
        sponsor = page_data(fran_client.get(f"/rooms/{code}/sponsor/"))["document"]
        counts = heading.context["turnout"].people, listed[0].turnout.people, sponsor["people"]
        assert counts == (people,) * 3, seed
        assert [each["players"] for each in page_data(heading)["chapters"]] == [
            len(round.seats) for round in rounds
        ]
    assert fewer[True] > 3
