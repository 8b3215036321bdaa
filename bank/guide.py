"""What an agenda says about a round of Survival, for each way in which one can be set up."""

from collections.abc import Callable

from bank.debrief.questions import ANY_SACRIFICE
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks import puzzles
from bank.rulebooks.puzzles import Puzzle
from bank.shared.settings import Setup
from survival.engine.guide import Cue, Guide, Line, Scene
from survival.engine.log import read
from survival.engine.wording import Phrase


def _setup(scene: Scene) -> Setup:
    return read(scene.setup, Setup)


def _rulebook(scene: Scene) -> Rulebook:
    return puzzles.rulebook_for(_setup(scene).rules)


def _classic(scene: Scene) -> bool:
    return _rulebook(scene) == CLASSIC


def _real_chips(scene: Scene) -> bool:
    return _setup(scene).real_chips


def _on_a_call(scene: Scene) -> bool:
    return scene.remote and not _real_chips(scene)


def _silos(scene: Scene) -> bool:
    return scene.silos


def _impossible(scene: Scene) -> bool:
    return _setup(scene).deal.level == "impossible" and not _silos(scene)


def _chosen_by_hand(scene: Scene) -> bool:
    return _setup(scene).deal.level == "custom" and not _silos(scene)


def _surely_winnable(scene: Scene) -> bool:
    chosen_freely = _impossible(scene) or _chosen_by_hand(scene)
    return puzzles.of(_rulebook(scene)) is not None and not chosen_freely


def _for_each_puzzle(words: Callable[[Puzzle], Phrase]) -> list[Line]:
    def line(puzzle: Puzzle) -> Line:
        return Line(words(puzzle), lambda scene: _rulebook(scene) == puzzle.rulebook)

    return [line(puzzle) for puzzle in puzzles.PUZZLES.values() if puzzle.rulebook != CLASSIC]


def _lacks(scene: Scene) -> list[str]:
    has = {"silos": _silos(scene), "groups": _silos(scene), "network": not _real_chips(scene)}
    return [topic for topic in has if not has[topic]]


_HANDING_OUT = Line(
    Phrase(
        "Before people arrive: enter the head count below, print the kit, count the "
        "chips into a bag, and give your banker the link."
    ),
    _real_chips,
)
_IN_SILOS = Line(
    Phrase(
        "No table can win alone this time, and the room together can. Trading between tables is "
        "allowed, but do not say so. If you are asked, say: “The rules are on your phone.”"
    ),
    _silos,
)
_WATCHING_SILOS = Line(
    Phrase(
        "Halfway through, if nothing has passed from one table to another, ask: “Who has to "
        "survive for us to win?”"
    ),
    _silos,
)
_WATCHING_A_CALL = Line(
    Phrase(
        "Note who goes quiet once they have a domino, who does the talking, and who only types."
    ),
    _on_a_call,
)
_WATCHING = Line(
    Phrase(
        "Note who sits down once they have a domino, and who goes round asking what others hold."
    )
)
_ANSWERS = [
    Line(
        Phrase(
            "The answer: this deal cannot be won. Whatever the group does, someone is left out."
        ),
        _impossible,
    ),
    Line(
        Phrase(
            "The solver’s slides show whether these chips can save everyone. Read them together."
        ),
        _chosen_by_hand,
    ),
    Line(
        Phrase(
            "The answer: just buying dominoes (Rule 1) always leaves someone out. Three "
            "people who are already safe must hand theirs in for chips (Rule 2), and trust the "
            "others to buy them back."
        ),
        _classic,
    ),
    *_for_each_puzzle(lambda puzzle: Phrase("The answer: {trick}", trick=puzzle.trick)),
    Line(Phrase("The solver’s slides have the answer for your own rules. Read them together.")),
]
_RECALLING = Line(
    Phrase("Ask: “What did we expect, and what happened? What stopped us? Who talked to whom?”")
)

_LINES = {
    Cue.ARRIVAL: [
        Line(Phrase("Take two chips from the bag without looking, and keep them."), _real_chips)
    ],
    Cue.ARRIVAL_NOTE: [_HANDING_OUT],
    Cue.THEME: [Line(Phrase("Safe alone, or safe together?"))],
    Cue.PREMISE: [Line(Phrase("In the next game you win only if everyone does."))],
    Cue.THEME_NOTE: [Line(Phrase("Ask: “When did we last need everyone to get something done?”"))],
    Cue.GOAL: [
        Line(
            Phrase(
                "Say: “Hold a domino when the time is up, and you survive. We win only if "
                "everyone does. Turn your microphones on. You can offer a trade to one "
                "person, or to anyone.”"
            ),
            lambda scene: scene.remote and _setup(scene).offer_board and not _real_chips(scene),
        ),
        Line(
            Phrase(
                "Say: “Hold a domino when the time is up, and you survive. We win only if everyone "
                "does. You cannot see each other’s chips, so get up and talk.”"
            ),
            lambda scene: not (scene.remote or _setup(scene).open_hands),
        ),
        Line(
            Phrase(
                "Say: “Hold a domino when the time is up, and you survive. We win only if everyone "
                "does.”"
            )
        ),
    ],
    Cue.GOAL_AT_TABLES: [
        Line(
            Phrase(
                "Then say: “Hold a domino when the time is up, and you survive. You win only if "
                "everyone does.” Read the rules aloud, and explain none."
            )
        )
    ],
    Cue.READING_THE_RULES: [
        Line(
            Phrase(
                "Read the rules aloud, and stress none. Add: “An offer can carry a note, which I "
                "can read too. You can also make a promise with it, but the bank will not hold you "
                "to that.”"
            ),
            _on_a_call,
        ),
        Line(
            Phrase(
                "Read the rules aloud, and stress none. If someone asks what a rule is good for, "
                "say: “That is for you to find out.”"
            )
        ),
    ],
    Cue.FIRST_TRY: [
        _IN_SILOS,
        Line(
            Phrase("Say nothing, and let them struggle. It does no harm if not everyone survives.")
        ),
    ],
    Cue.FIRST_WATCH: [
        _WATCHING_SILOS,
        Line(
            Phrase(
                "Note who sits down once they have a domino. A queue at the banker takes time, but "
                "if nothing has happened for three minutes, call time early."
            ),
            _real_chips,
        ),
        _WATCHING_A_CALL,
        _WATCHING,
    ],
    Cue.SECOND_TRY: [
        _IN_SILOS,
        Line(
            Phrase("This deal cannot be won. Let them find that out for themselves."), _impossible
        ),
        Line(
            Phrase(
                "If nothing has moved for a minute, send the gentlest hint, and a stronger one a "
                "minute later."
            )
        ),
    ],
    Cue.SECOND_WATCH: [
        _WATCHING_SILOS,
        Line(Phrase("Note who is first to doubt that everyone can survive."), _impossible),
        Line(
            Phrase(
                "Note who is first to give up a domino, and what was said to them. If the group "
                "is close when time runs short, add a minute."
            ),
            lambda scene: any(rule.pays.domino for rule in _rulebook(scene).rules),
        ),
        _WATCHING_A_CALL,
        _WATCHING,
    ],
    Cue.PLAN: [
        Line(Phrase("The next round is harder. Everyone must survive."), _silos),
        Line(
            Phrase(
                "You will play again with the same rules and new chips. What will you do "
                "differently?"
            ),
            lambda scene: scene.again,
        ),
    ],
    Cue.PLAN_NOTE: [
        Line(Phrase("Let each table plan by itself. Do not mention the other tables."), _silos),
        Line(
            Phrase(
                "While they plan, collect any chips and dominoes, fill the bag with the chips "
                "that are listed below, and let everyone draw two."
            ),
            _real_chips,
        ),
        Line(
            Phrase(
                "Step back, and let them organise themselves. Note whether anyone counts the chips "
                "of the whole group, and whose ideas go unheard."
            )
        ),
    ],
    Cue.RECALL: [Line(Phrase("What did we expect? What stopped us? Who talked to whom?"))],
    Cue.RECALL_NOTE: [_RECALLING],
    Cue.SECRET: [
        Line(
            Phrase(
                "Have everyone with a domino hold it up, and enter the count. Do not explain "
                "how to win. If they ask whether it can be done, say only: “Yes.”"
            ),
            lambda scene: _real_chips(scene) and _surely_winnable(scene),
        ),
        Line(
            Phrase(
                "Do not explain how to win. If they ask whether it can be done, say only: “Yes.”"
            ),
            _surely_winnable,
        ),
        Line(Phrase("Do not explain how to win, or say whether it can be done.")),
    ],
    Cue.OBSTACLE_OF_KNOWLEDGE: [Line(Phrase("We did not know who held what"))],
    Cue.OBSTACLE_OF_PLAY: [Line(Phrase("People stopped once they were safe"))],
    Cue.PAIR_WORK: [Line(Phrase("What does the group gain or lose by the bank’s first rule?"))],
    Cue.SILOS: [
        Line(
            Phrase(
                "Ask: “When did you first think of another table? What kept you from going "
                "over? Who said that you were competing?”"
            ),
            _silos,
        ),
        _RECALLING,
    ],
    Cue.SILOS_ADMISSION: [
        Line(
            Phrase(
                "Admit your own part: the first round taught them to compete, just as separate "
                "targets teach departments to."
            ),
            _silos,
        )
    ],
    Cue.BEFORE_THE_ANSWER: [
        Line(
            Phrase(
                "Before you explain, ask: “What did it take to save everyone, or what would it "
                "have taken?”"
            )
        )
    ],
    Cue.ANSWER: _ANSWERS,
    Cue.ANSWER_FOR_A_CLASS: _ANSWERS,
    Cue.AFTER_THE_ANSWER: [
        Line(Phrase("Ask: “How could we have known sooner?”"), _impossible),
        Line(Phrase("Ask what they would do differently now."), _chosen_by_hand),
        Line(Phrase("Ask those who did it how that felt."), _classic),
        # A note is written before the round, and a puzzle's own question fits only some rounds.
        *_for_each_puzzle(lambda _: Phrase("Ask: “{question}”", question=ANY_SACRIFICE)),
    ],
    Cue.AT_WORK: [
        Line(Phrase("Where in our work must someone give up safety for all to succeed?"), _classic),
        *_for_each_puzzle(lambda puzzle: puzzle.questions[1]),
    ],
    Cue.AT_WORK_NOTE: [
        Line(Phrase("Pick two, and ask: “What would make that safe to do?”"), _classic)
    ],
}

GUIDE = Guide(_LINES, ("network",), ("outcome", "lesson", "trust"), _lacks)
