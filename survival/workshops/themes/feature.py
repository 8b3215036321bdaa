from survival.engine.feature import Feature
from survival.workshops.themes import commands, events, screens, store

FEATURE = Feature(
    commands=commands,
    views=(screens.SortingForFacilitator,),
    store=store.ThemeStore(),
    wordings={"theme": events.ThemeName},
)
