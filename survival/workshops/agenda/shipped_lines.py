"""What an agenda says at a cue for which its game has no line that fits."""

from survival.engine.guide import Cue
from survival.engine.wording import Phrase

_EXPLAIN = Phrase("Say what the game asks of them, and not how to win it.")
_LET_THEM_PLAY = Phrase("Let them play, and give no advice.")
_WATCH = Phrase("Note what people try, and who talks to whom.")
_RECALL = Phrase("Ask: “What did we expect, and what happened?”")
_SHOW = Phrase("Go through the slides, and ask what surprised them.")

# A game that keeps a score has its own question for `Cue.FORECAST`.
LINES = {
    Cue.ARRIVAL: Phrase("Scan the code in the corner with your phone, and type your name."),
    Cue.ARRIVAL_NOTE: Phrase("Go on when everyone has joined."),
    Cue.THEME: Phrase("The next game"),
    Cue.PREMISE: Phrase("The next game asks something else of you."),
    Cue.THEME_NOTE: Phrase("Ask: “What will you take with you from the last game?”"),
    Cue.GOAL: _EXPLAIN,
    Cue.GOAL_AT_TABLES: _EXPLAIN,
    Cue.READING_THE_RULES: Phrase("Read the rules aloud, and take questions."),
    Cue.FORECAST_NOTE: Phrase(
        "Say how many people are playing, and ask for a quick guess. The guesses are shown "
        "after the round. The next step starts it, so take any last questions now."
    ),
    Cue.FIRST_TRY: _LET_THEM_PLAY,
    Cue.FIRST_WATCH: _WATCH,
    Cue.SECOND_TRY: _LET_THEM_PLAY,
    Cue.SECOND_WATCH: _WATCH,
    Cue.PLAN: Phrase("The next round is not like the last. What will you take with you?"),
    Cue.PLAN_NOTE: Phrase("Step back, and let them talk among themselves."),
    Cue.CONFIDENCE: Phrase("I can work out a good way to play a game from its rules."),
    Cue.RECALL: Phrase("What did we expect, and what happened?"),
    Cue.RECALL_NOTE: _RECALL,
    Cue.SECRET: Phrase("Do not explain the game yet."),
    Cue.OBSTACLE_OF_KNOWLEDGE: Phrase("We knew too little"),
    Cue.OBSTACLE_OF_PLAY: Phrase("We made mistakes"),
    Cue.PAIR_WORK: Phrase("How good was your first move?"),
    Cue.PAIR_WORK_NOTE: Phrase("Go round and listen, but give no answers yet."),
    Cue.PAIR_WORK_CHECK: Phrase("Ask a few pairs what they found."),
    Cue.SILOS: _RECALL,
    Cue.SILOS_ADMISSION: Phrase("Ask what the tables could have learnt from each other."),
    Cue.BEFORE_THE_ANSWER: _RECALL,
    Cue.ANSWER: _SHOW,
    Cue.ANSWER_FOR_A_CLASS: _SHOW,
    Cue.AFTER_THE_ANSWER: Phrase("Ask what they would do differently now."),
    Cue.AT_WORK: Phrase("Where in our work does something like this happen?"),
    Cue.AT_WORK_NOTE: Phrase("Pick two, and ask: “What could we do about it?”"),
    Cue.COMMITMENT_FOR_A_CLASS: Phrase("The next time that I face a problem like this, I will…"),
}
