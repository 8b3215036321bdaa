from survival.engine.feature import Feature
from survival.rooms.notes import commands, screens, state, store

FEATURE = Feature(
    commands=commands,
    views=(
        screens.NoteForEveryone,
        screens.OwnNote,
    ),
    store=store.NoteStore(),
    follow=state.follow,
)
