from survival.engine.feature import Feature
from survival.workshops.slides import commands, screens, state
from survival.workshops.slides.words import Words

FEATURE = Feature(
    commands=commands,
    views=(
        screens.SlidesForEveryone,
        screens.SlidesForLargeScreens,
    ),
    wordings={"slide": Words},
    follow=state.follow,
)
