"""Each player's own part of the reveal."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from knockmdown.debrief import crowd, progress, talking
from knockmdown.debrief.account import Account
from knockmdown.debrief.crowd import Band
from knockmdown.debrief.progress import Measured, Try
from knockmdown.solver.score import Score
from knockmdown.solver.scoring import score_room
from survival.engine.wording import Phrase


class LookBack(Struct):
    """A player's latest board beside the best, and those before it with the same dice and tokens.

    It is the whole story of someone who had no board in the last round of a held lesson.
    """

    labels: Sequence[str]
    score: Score
    fewest_rolls: float
    verdict: list[Phrase]
    tries: list[Try]
    # The rolls that each of those needs on average.
    needs: list[float]
    improvement: list[Phrase]


class Story(LookBack):
    place: int
    left: int
    best_on_these_rolls: list[Phrase]
    bands: list[Band]
    band: int
    # Which board of the wall's gallery is this player's, from 1.
    in_gallery: int | None
    progress: dict[int, float]


def of(account: Account, bands: list[Band], gallery: Sequence[int]) -> dict[int, LookBack]:
    """`gallery` has the seats whose boards the wall shows, in its order."""
    this, on_these_rolls = account.measured, talking.best_on_these_rolls(account)
    rounds = [*account.rounds[: len(account.earlier)], this]
    numbers = {seat: number for number, seat in enumerate(gallery, 1)}
    told = dict(_without_a_board(account))
    for standing in account.standings:
        seat, score = standing.seat, account.scores[standing.seat]
        told[seat] = Story(
            **asdict(_look_back(seat, score, this, rounds)),
            place=standing.place,
            left=standing.left,
            best_on_these_rolls=on_these_rolls,
            bands=bands,
            band=crowd.band_of(score.percent_above),
            in_gallery=numbers.get(seat),
            progress=progress.of_seat(seat, account.rounds),
        )
    return told


def _without_a_board(account: Account) -> Iterator[tuple[int, LookBack]]:
    """Their earlier rounds were held, so they have not yet been told how good those boards were."""
    rounds, told = account.rounds[: len(account.earlier)], set(account.this.boards)
    for latest in reversed(rounds if account.this.held else ()):
        played = latest.played
        if played.held and (seats := sorted(played.boards.keys() - told)):
            told.update(seats)
            boards = [played.boards[seat] for seat in seats]
            reveal = score_room(boards, played.dice, played.tokens, played.rolls)
            for seat, score in zip(seats, reveal.scores, strict=True):
                yield seat, _look_back(seat, score, latest, rounds)


def _look_back(seat: int, score: Score, latest: Measured, rounds: Sequence[Measured]) -> LookBack:
    own = [each for each in rounds if each.played.is_try_of(seat, latest.played)]
    needs, fewest = [each.rolls_at(each.above[seat]) for each in own], latest.fewest_rolls
    return LookBack(
        latest.played.dice.labels,
        score,
        fewest,
        talking.beside_the_best(score.expected_rolls, fewest, score.optimal),
        [each.played.try_of(seat) for each in own],
        needs,
        talking.improvement(needs, fewest),
    )
