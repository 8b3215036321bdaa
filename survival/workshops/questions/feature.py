from survival.engine.feature import Feature
from survival.workshops.questions import commands, events, screens, state, store
from survival.workshops.questions.question import Question

FEATURE = Feature(
    commands=commands,
    views=(
        screens.QuestionForEveryone,
        screens.ResultsForLargeScreens,
        screens.QuestionsForFacilitator,
        screens.AnswerForSeat,
    ),
    store=store.AnswerStore(),
    wordings={"question": Question},
    follow=state.follow,
    when_idle=events.when_idle,
)
