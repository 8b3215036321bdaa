from survival.engine.feature import Feature
from survival.people.guests import commands, screens, state, store

FEATURE = Feature(
    commands=commands,
    views=(screens.GuestsForFacilitator,),
    store=store.GuestStore(),
    follow=state.follow,
)
