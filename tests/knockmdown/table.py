"""Small rounds of Knock 'm Down, set up in a line."""

from knockmdown import commands
from tests.play import Play

# From the paper, for 12 tokens on the total of two dice.
OPTIMUM = (0, 0, 1, 2, 2, 3, 2, 1, 1, 0, 0)
MIRROR = OPTIMUM[::-1]
ALL_ON_SEVEN = (0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0)

TWO_BINS = {"weights": "1 2", "tokens": 9}


def placing(players=3, **setup):
    """Unless told otherwise, three tokens on a spinner whose "2" comes up twice as often."""
    return Play(players).start("knockmdown", **(setup or {"weights": "1 2", "tokens": 3}))


def place(play, *boards):
    for seat, board in enumerate(boards, 1):
        play.do(seat, commands.Allocate(board))
    play.lead(commands.ClosePlacing())
    return play


def racing(*boards, **setup):
    return place(placing(len(boards), **setup), *boards)


def throw(play, *results):
    for result in results:
        play.lead(commands.EnterThrow(str(result)))
    return play


def roll_to_the_end(play):
    play.lead(commands.RollToTheEnd())
    while not play.round.ended:
        play.wait(1)
    return play


def shared(play, role):
    return play.sees(role)["round"]["view"]


def lucky_win():
    """Seat 1 has the paper's optimum, but seats 2 and 3 clear before it."""
    return throw(racing((2, 7), (3, 6), (9, 0), **TWO_BINS), *[1] * 9, *[2] * 7)
