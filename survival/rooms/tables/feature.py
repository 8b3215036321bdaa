from survival.engine.feature import Feature
from survival.rooms.tables import commands, screens, store

FEATURE = Feature(
    commands=commands,
    views=(
        screens.TablesForEveryone,
        screens.TablesForLargeScreens,
        screens.TablesForFacilitator,
        screens.OwnTable,
    ),
    store=store.TableStore(),
)
