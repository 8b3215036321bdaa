from survival.engine.feature import Feature
from survival.rehearsal.lifelike import remembering

# It has no commands, and only follows the slides that are shown.
FEATURE = Feature(commands=remembering, follow=remembering.follow)
