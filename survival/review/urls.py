from django.urls import path

from survival.review.sponsor import views as sponsor
from survival.review.views import (
    comparisons,
    downloads,
    erasing,
    history,
    keepsakes,
    replaying,
    reports,
    sharing,
)

urlpatterns = [
    path("tv/<token>/logo.png", sponsor.projector_logo, name="projector_logo"),
    path("rooms/", history.rooms, name="rooms"),
    path("rooms/import/", history.import_room, name="import_room"),
    path("rooms/compare/", comparisons.page, name="compare"),
    path("rooms/compare.<slug:format>", comparisons.download, name="download_comparison"),
    path("rooms/<code>/sponsor/", sponsor.editor, name="sponsor"),
    path("rooms/<code>/sponsor/save/", sponsor.save, name="save_sponsor"),
    path("rooms/<code>/sponsor/answers/<int:question>/", sponsor.answers, name="sponsor_answers"),
    path("rooms/<code>/sponsor/logo/", sponsor.logo, name="save_logo"),
    path("rooms/<code>/seats/<int:seat>/page/", keepsakes.for_seat, name="seat_keepsake"),
    path("join/<code>/page/", keepsakes.own, name="keepsake"),
    path("rooms/<code>/review/", reports.review, name="review"),
    path("rooms/<code>/log/", reports.log, name="log"),
    path("rooms/<code>/replay/<int:number>/", replaying.page, name="replay"),
    path("rooms/<code>/replay/<int:number>/positions/", replaying.positions, name="positions"),
    path("rooms/<code>/keep/", sharing.page, name="sharing"),
    path("rooms/<code>/share/", sharing.share, name="share"),
    path("rooms/<code>/share/revoke/", sharing.revoke, name="revoke_share"),
    path("rooms/<code>/lock/", sharing.lock, name="lock"),
    path("rooms/<code>/retitle/", sharing.retitle, name="retitle"),
    path("rooms/<code>/anonymise/", sharing.anonymise, name="anonymise"),
    path("rooms/<code>/erase/", erasing.choose, name="choose_erasure"),
    path("rooms/<code>/erase/person/", erasing.erase, name="erase_person"),
    path("rooms/<code>/delete/", sharing.delete, name="delete_room"),
    path("rooms/<code>/export.<slug:format>", downloads.download, name="download"),
    path("shared/<token>/", sponsor.shared, name="shared"),
    path("api/rooms/<code>/archive/", downloads.api_archive, name="api_archive"),
]
