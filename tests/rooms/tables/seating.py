from survival.rooms.tables.commands import SetTable, Split
from tests.play import Play


def seated(*sizes):
    """The first seats at table 1, the next at table 2, and so on."""
    play = Play(sum(sizes))
    play.lead(Split(len(sizes)))
    for seat, table in enumerate((n for n, size in enumerate(sizes, 1) for _ in range(size)), 1):
        play.lead(SetTable(seat, table))
    return play
