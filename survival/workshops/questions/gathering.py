"""Written answers as they are read: identical ones once with their count, and by theme."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec import Struct

from survival.engine.directory import Directory
from survival.engine.wording import WhichGroup, Who
from survival.workshops.questions.question import Answer
from survival.workshops.questions.state import AskedQuestion

_END_PUNCTUATION = " .,;:!?…。、،؛؟।"


class Card(Struct):
    """An answer, or several that are identical. Those have no name, and the id of the first."""

    id: str
    text: str
    who: Who | None
    table: int | None
    group: WhichGroup | None
    count: int = 1
    # The facilitator typed it in for someone.
    typed_in: bool = False
    theme: int | None = None
    # None unless it was on the ballot of the room's latest vote.
    votes: int | None = None


class Theme(Struct):
    number: int
    name: str
    # How many answers it has.
    count: int
    # None unless it was on the ballot of the room's latest vote.
    votes: int | None


class Votes(Struct, frozen=True):
    """The result of a vote on a question's answers."""

    voters: int = 0
    by_theme: Mapping[int, int] = {}
    # By an answer's `option`.
    by_option: Mapping[int, int] = {}


NO_VOTES = Votes()


def gist(text: str) -> str:
    """The same for texts that differ only in case, spacing and end punctuation."""
    words = " ".join(text.casefold().split())
    return words.rstrip(_END_PUNCTUATION + "\uff01\uff0c\uff0e\uff1a\uff1b\uff1f") or words


def identical(answers: Iterable[Answer]) -> list[list[Answer]]:
    """In the order of each one's first.

    What was typed in is never one with a seat's own answer. Otherwise a facilitator could type in
    a guess while the answers are withheld, and later see whether hiding it had touched another.
    """
    found: dict[tuple[str, bool, int | None], list[Answer]] = {}
    for answer in answers:
        found.setdefault((gist(answer.text), answer.typed_in, answer.theme), []).append(answer)
    return list(found.values())


def with_identical(answers: Collection[Answer], ids: Collection[str]) -> list[str]:
    """The ids of these answers and of all that are identical to one, in whatever theme."""
    wanted = {(gist(a.text), a.typed_in) for a in answers if a.id in ids}
    return [a.id for a in answers if (gist(a.text), a.typed_in) in wanted]


def ranked(sets: Iterable[list[Answer]], votes: Votes) -> list[list[Answer]]:
    """By votes and then by count. Short ones come next, so that most fit on a slide or a page."""
    return sorted(sets, key=lambda s: (-(_votes_for(s, votes) or 0), -len(s), len(s[0].text)))


def card(
    same: Sequence[Answer],
    votes: Votes = NO_VOTES,
    with_table: bool = False,
    with_group: bool = False,
) -> Card:
    first = same[0]
    return Card(
        id=first.id,
        text=_commonest(same) if len(same) > 1 else first.text,
        who=Who(first.seat) if first.seat and len(same) == 1 else None,
        table=first.table if with_table else None,
        group=WhichGroup(first.group) if with_group and first.group else None,
        count=len(same),
        typed_in=first.typed_in,
        theme=first.theme,
        votes=_votes_for(same, votes),
    )


def theme_name(listed: Directory, asked: AskedQuestion, theme: int | None) -> str:
    """Empty once the theme is dissolved, or the room anonymised."""
    words = listed.wordings.get(asked.themes.get(theme or 0, 0))
    return words.in_a_line() if words else ""


def themes(
    listed: Directory, asked: AskedQuestion, answers: Iterable[Answer], votes: Votes
) -> list[Theme]:
    """Those that have any of these answers, by votes and then by count."""
    counts = Counter(answer.theme for answer in answers)
    found = [
        Theme(number, theme_name(listed, asked, number), counts[number], votes.by_theme.get(number))
        for number in asked.themes
        if counts[number]
    ]
    return sorted(found, key=lambda theme: (-(theme.votes or 0), -theme.count))


def last_changes(asked: AskedQuestion, answers: Iterable[Answer]) -> dict[int, int]:
    """By theme, the seq at which it was last named or given one of its answers."""
    seqs = dict(asked.themes)
    for answer in answers:
        if answer.theme:
            seqs[answer.theme] = max(seqs[answer.theme], answer.grouped)
    return seqs


def _commonest(same: Sequence[Answer]) -> str:
    spellings = Counter(answer.text for answer in same)
    return min(spellings, key=lambda text: (-spellings[text], text.isupper(), text))


def _votes_for(same: Sequence[Answer], votes: Votes) -> int | None:
    return next((n for a in same if (n := votes.by_option.get(a.option or 0)) is not None), None)
