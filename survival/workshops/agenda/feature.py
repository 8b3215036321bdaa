from survival.engine.feature import Feature
from survival.workshops.agenda import commands, screens, state, store
from survival.workshops.agenda.agenda import Agenda

FEATURE = Feature(
    commands=commands,
    views=(
        screens.AgendaForLargeScreens,
        screens.AgendaForFacilitator,
    ),
    store=store.AgendaStore(),
    wordings={"agenda": Agenda},
    follow=state.follow,
)
