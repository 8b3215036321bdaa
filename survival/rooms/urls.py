from django.urls import path

from survival.rooms.views import api, leading

urlpatterns = [
    path("tv/<token>/", leading.projector, name="projector"),
    path("banker/<token>/", leading.banker, name="banker"),
    path("cohost/<token>/", leading.become_cohost, name="become_cohost"),
    path("rooms/<code>/", leading.dashboard, name="dashboard"),
    path("rooms/<code>/tables/", leading.table_cards, name="table_cards"),
    path("rooms/<code>/seats/<int:seat>/", leading.act_for, name="act_for"),
    path("rooms/<code>/seats/<int:seat>/qr.svg", leading.seat_qr, name="seat_qr"),
    path("rooms/<code>/banker/qr.svg", leading.banker_qr, name="banker_qr"),
    path("api/rooms/", api.rooms, name="api_rooms"),
]
