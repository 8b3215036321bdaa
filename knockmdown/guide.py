"""What an agenda says about a round of Knock 'm Down, for each way in which one can be set up."""

from knockmdown.debrief import slides
from knockmdown.dice import CLASSIC, Dice
from knockmdown.play.settings import Settings, Setup, dice_for, settings_for
from survival.engine.guide import Cue, Guide, Line, Scene
from survival.engine.log import read
from survival.engine.wording import Phrase


def _settings(scene: Scene) -> Settings:
    return settings_for(read(scene.setup, Setup))


def _dice(scene: Scene) -> Dice:
    return dice_for(_settings(scene))


def _spinner(scene: Scene) -> bool:
    return _dice(scene).kind == "spinner"


def _usual_dice(scene: Scene) -> bool:
    return _dice(scene) == CLASSIC.dice


def _usual_tokens(scene: Scene) -> bool:
    return _settings(scene).tokens == CLASSIC.tokens


def _held(scene: Scene) -> bool:
    return scene.held


def _lacks(scene: Scene) -> list[str]:
    held_back = [topic for topic in slides.TITLES if scene.held and topic not in slides.WHILE_HELD]
    return held_back + ([] if _dice(scene).ways else ["odds"])


_GOAL = [
    Line(
        Phrase(
            "Say: “Put your tokens on the numbers. Each time the spinner stops on a number, one "
            "token comes off it, not the whole pile. The first empty board wins.”"
        ),
        _spinner,
    ),
    Line(
        Phrase(
            "Say: “Put your tokens on the numbers. Each time a number is rolled, one token comes "
            "off it, not the whole pile. The first empty board wins.”"
        )
    ),
]
_RECALLING = Line(
    Phrase("Ask: “Which numbers came up most? Which token were you left waiting for?”")
)
_STILL_HELD = Line(Phrase("Nobody is shown the best board until it is revealed."), _held)
_THINKING_AGAIN = Phrase("Which of your tokens waited longest? Where else could it go?")
_WHO_WON = Line(
    Phrase("Ask: “Did the best board win? Would you reward the winner, or the best board?”")
)

_LINES = {
    Cue.THEME: [Line(Phrase("A good decision, or a lucky one?"))],
    Cue.PREMISE: [
        Line(
            Phrase("In the next game you decide alone, and then a spinner has its say."), _spinner
        ),
        Line(Phrase("In the next game you decide alone, and then the dice have their say.")),
    ],
    Cue.THEME_NOTE: [
        Line(Phrase("Ask: “Who has been praised for a result that was mostly luck?”"))
    ],
    Cue.GOAL: _GOAL,
    Cue.GOAL_AT_TABLES: _GOAL,
    Cue.READING_THE_RULES: [
        Line(
            Phrase("Say that they will see the odds of each number while they place their tokens."),
            lambda scene: _settings(scene).odds_shown,
        ),
        Line(Phrase("Do not say which numbers are the likeliest.")),
    ],
    Cue.FORECAST_NOTE: [
        Line(Phrase("Say: “Everyone has twelve tokens. Make a guess.”"), _usual_tokens),
        Line(Phrase("Say how many tokens everyone has, and ask for a guess.")),
    ],
    Cue.FIRST_TRY: [
        Line(
            Phrase(
                "Give them about three minutes to place their tokens. When everyone is ready, "
                "press Next to stop the placing, and press it again to spin."
            ),
            _spinner,
        ),
        Line(
            Phrase(
                "Give them about three minutes to place their tokens. When everyone is ready, "
                "press Next to stop the placing, and press it again to roll the dice."
            )
        ),
    ],
    Cue.FIRST_WATCH: [Line(Phrase("Call out the rolls, and ask who is waiting for which number."))],
    Cue.SECOND_TRY: [
        Line(
            Phrase(
                "When everyone has placed their tokens, press Next to stop the placing, and press "
                "it again to play."
            )
        )
    ],
    Cue.SECOND_WATCH: [Line(Phrase("As the numbers come up, ask who is close to an empty board."))],
    Cue.PLAN: [Line(_THINKING_AGAIN, lambda scene: scene.again)],
    Cue.PLAN_NOTE: [
        Line(
            Phrase("Do not answer. Let them compare boards with a neighbour."),
            lambda scene: scene.again,
        )
    ],
    Cue.CONFIDENCE: [
        Line(
            Phrase("I can work out how likely a throw of two dice is."),
            lambda scene: _dice(scene).count == 2,
        ),
        Line(Phrase("I can work out how likely each number is.")),
    ],
    Cue.RECALL: [Line(Phrase("Which numbers came up most? Which did you wait for?"))],
    Cue.RECALL_NOTE: [_RECALLING],
    Cue.SECRET: [_STILL_HELD, Line(Phrase("Everyone’s own screen already shows the best board."))],
    Cue.OBSTACLE_OF_KNOWLEDGE: [Line(Phrase("We misjudged the odds"))],
    Cue.OBSTACLE_OF_PLAY: [Line(Phrase("We were unlucky"))],
    Cue.PAIR_WORK: [
        Line(Phrase("In how many ways can two dice make 7? And 2?"), _usual_dice),
        Line(Phrase("How likely is the number that came up most?")),
    ],
    Cue.PAIR_WORK_NOTE: [
        Line(
            Phrase(
                "The totals 2 to 12 come up in 1, 2, 3, 4, 5, 6, 5, 4, 3, 2 and 1 ways. "
                "Ask why a 3 and a 4 can fall in two ways, and two 3s in only one."
            ),
            _usual_dice,
        )
    ],
    Cue.PAIR_WORK_CHECK: [
        Line(
            Phrase(
                "Have the class check their counts against the grid. Then ask: “Why did our "
                "own rolls not look like the odds? How many rolls does it take until they do?”"
            ),
            _usual_dice,
        ),
        Line(
            Phrase(
                "Ask: “Why did our own rolls not look like the odds? How many rolls does it take "
                "until they do?”"
            )
        ),
    ],
    Cue.SILOS: [_RECALLING],
    Cue.BEFORE_THE_ANSWER: [_RECALLING._replace(fits=_held), _WHO_WON],
    Cue.ANSWER: [
        _STILL_HELD,
        Line(
            Phrase(
                "Even the best board loses many single games. One result says little about the "
                "decision behind it."
            )
        ),
    ],
    Cue.ANSWER_FOR_A_CLASS: [
        _STILL_HELD,
        Line(
            Phrase(
                "Each pupil’s own screen now shows their boards, and how many rolls each "
                "needs on average. Ask: “Did counting help? Why does the best board leave some "
                "numbers empty? Did the best board win this one game?”"
            ),
            lambda scene: _usual_dice(scene) and _usual_tokens(scene),
        ),
        Line(
            Phrase(
                "Each pupil’s own screen now shows their boards, and how many rolls each "
                "needs on average. Ask: “Did counting help? Did the best board win this one game?”"
            )
        ),
    ],
    Cue.AT_WORK: [Line(Phrase("Where do we judge a decision only by how it turned out?"))],
    Cue.AT_WORK_NOTE: [Line(Phrase("Pick one answer, and ask: “What could we look at instead?”"))],
    Cue.COMMITMENT_FOR_A_CLASS: [
        Line(Phrase("The next time that I have to judge a chance, I will…"))
    ],
}

GUIDE = Guide(_LINES, ("rolls", "average"), ("optimum", "average", "luck"), _lacks)
