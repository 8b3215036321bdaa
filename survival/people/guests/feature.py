from survival.engine.feature import Feature
from survival.people.guests import commands, store

FEATURE = Feature(commands=commands, store=store.GuestStore())
