from survival.engine.feature import Feature
from survival.rooms.admin import commands, screens, store

FEATURE = Feature(
    commands=commands,
    views=(screens.Heading,),
    store=store.AdminStore(),
)
