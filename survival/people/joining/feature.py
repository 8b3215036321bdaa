from survival.engine.feature import Feature
from survival.people.joining import commands, store

FEATURE = Feature(commands=commands, store=store.ArrivalStore())
