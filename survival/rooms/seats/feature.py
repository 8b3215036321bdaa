from survival.engine.feature import Feature
from survival.rooms.seats import commands, events, screens, store

FEATURE = Feature(
    commands=commands,
    views=(
        screens.SeatsForEveryone,
        screens.SeatsForProjector,
        screens.SeatsForFacilitator,
        screens.OwnSeat,
    ),
    store=store.SeatStore(),
    when_idle=lambda room: [events.Locked()],
)
