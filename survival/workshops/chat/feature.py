from survival.engine.feature import Feature
from survival.workshops.chat import commands, store

FEATURE = Feature(commands=commands, store=store.ChatStore())
