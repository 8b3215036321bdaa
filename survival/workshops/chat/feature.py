from survival.engine.feature import Feature
from survival.workshops.chat import commands, following, pace, reading, screens, store

FEATURE = Feature(
    commands=commands,
    views=(
        screens.ChatForTable,
        screens.TalkForSeat,
        screens.TalkForFacilitator,
    ),
    store=store.ChatStore(),
    follow=following.follow,
    admit_words=pace.admit,
    look_ups={"chat": reading.look_up},
    tells_tables_apart=screens.tells_tables_apart,
)
