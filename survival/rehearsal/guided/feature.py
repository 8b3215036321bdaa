from survival.engine.feature import Feature
from survival.rehearsal.guided import commands

FEATURE = Feature(commands=commands)
