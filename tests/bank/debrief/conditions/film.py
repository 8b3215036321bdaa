"""The film: its own sentences, and its frames. Its stops are turning points, which have theirs."""

from tests.bank.debrief.conditions.moments import clock

FILM = {
    "This is what happened in {time} of play.": lambda f, s: s.time == clock(f.duration),
    "{survivors} of {players} survived.": lambda f, s: (
        (s.survivors, s.players) == (f.survivors, f.players) and not f.won
    ),
}


def wrong_frames(f):
    """The film runs from the deal to the end, through positions that really were, in order."""
    film, real = f.report.film, list(_positions(f))
    shown = [frame[1:] for frame in film.frames]
    remaining = iter(real)
    if not all(each in remaining for each in shown):
        yield f"The film shows {shown}, and the round was {real}"
    if (shown[0], shown[-1]) != (real[0], real[-1]):
        yield f"The film runs from {shown[0]} to {shown[-1]}"
    times = [0, *(frame[0] for frame in film.frames), f.duration]
    if times != sorted(times):
        yield f"The film's time runs backwards: {times}"
    for stop in film.stops:
        if not f.real and film.frames[stop.frame][0] != stop.point.elapsed:
            yield f"The film stops at the wrong time for: {stop.point.label}"


def _positions(f):
    """Players, those who are safe, those who have stepped out, and dominoes."""
    present, safe_since = set(), {}
    for line in f.lines:
        if line["type"] == "bank.dealt" and line["data"]["why"] == "deal":
            present = set(map(int, line["data"]["hands"]))
    rewinds = {n["seq"]: n["data"]["before"] for n in f.lines if n["type"] == "bank.rewound"}
    entered = [line for line in f.lines if line["type"] == "round.entered"]
    for moment in f.moments:
        present |= {line["data"]["seat"] for line in entered if line["seq"] <= moment.seq}
        entered = [line for line in entered if line["seq"] > moment.seq]
        if moment.kind == "departure":
            present.discard(moment.seat)
        elif moment.kind == "passed_on":
            safe_since = {seat: seq for seat, seq in safe_since.items() if seat not in moment.gives}
        elif moment.kind == "rewind":
            safe_since = {s: seq for s, seq in safe_since.items() if seq < rewinds[moment.seq]}
        since = rewinds.get(moment.seq, moment.seq)
        safe_since = dict.fromkeys(moment.holders, since) | safe_since
        out = (present & safe_since.keys()) - moment.holders
        yield moment.players, len(present & moment.holders), len(out), moment.pool["domino"]
