from survival.engine.feature import Feature
from survival.engine.rounds import commands, screens

FEATURE = Feature(
    commands=commands,
    views=(
        screens.RoundsForEveryone,
        screens.RoundsForLargeScreens,
        screens.RoundsForFacilitator,
        screens.RoundsForSeat,
    ),
)
