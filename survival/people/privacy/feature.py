from survival.engine.feature import Feature
from survival.people.privacy import commands, events, notices, screens

FEATURE = Feature(
    commands=commands,
    views=(screens.NoticeForFacilitator,),
    wordings={notices.STORED_AS: notices.Notice},
    follow=events.follow,
)
