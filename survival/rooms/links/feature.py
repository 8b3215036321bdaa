from survival.engine.feature import Feature
from survival.rooms.links import commands, screens, store

FEATURE = Feature(
    commands=commands,
    views=(screens.LinksForFacilitator,),
    store=store.LinkStore(),
)
