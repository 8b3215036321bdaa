from survival.engine.feature import Feature
from survival.rehearsal.lifelike import remembering
from survival.rehearsal.screens import BotsForFacilitator

# It has no commands, and follows the slides that are shown.
FEATURE = Feature(commands=remembering, views=(BotsForFacilitator,), follow=remembering.follow)
