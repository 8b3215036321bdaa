from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_save


class ReviewConfig(AppConfig):
    name = "survival.review"
    slow_pages = (
        *("rooms", "import_room", "compare", "download_comparison"),
        *("open_like", "ticked_rooms", "tidy_data", "download_tidy_data"),
        *("review", "log", "replay", "positions", "sharing", "download", "api_archive"),
        *("sponsor", "save_sponsor", "save_logo", "shared", "keepsake", "seat_keepsake"),
        *("sponsor_answers", "anonymise", "delete_room", "choose_erasure", "erase_person"),
        *("themes", "change_themes"),
    )

    def ready(self) -> None:
        from survival.engine.feature import register
        from survival.review.archive.importing import adopt_ownerless_rooms
        from survival.review.retention import Sweeper
        from survival.review.sponsor.feature import FEATURE as SPONSOR
        from survival.review.stored import chapters, edition
        from survival.rooms.live import debriefs
        from survival.rooms.live.hub import hub

        register(SPONSOR)
        post_save.connect(adopt_ownerless_rooms, sender=settings.AUTH_USER_MODEL)
        hub.chores.append(Sweeper())
        debriefs.FOLLOW_UPS.append(chapters.keep_up)
        edition.digest()
