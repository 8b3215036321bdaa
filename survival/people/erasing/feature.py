from survival.engine.feature import Feature
from survival.people.erasing import commands, state, store

FEATURE = Feature(commands=commands, store=store.ErasingStore(), follow=state.follow)
