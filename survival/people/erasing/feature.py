from survival.engine.feature import Feature
from survival.people.erasing import commands, store

FEATURE = Feature(commands=commands, store=store.ErasingStore())
