from survival.engine.feature import Feature
from survival.review.sponsor import commands, screens, store

FEATURE = Feature(
    commands=commands,
    views=(screens.BrandForLargeScreens,),
    store=store.ReportStore(),
)
