from django.urls import path

from survival.people.joining import api, by_code, by_link, own_code, views

JOIN = path("join/<code>/", views.join, name="join")

urlpatterns = [
    path("", views.enter_code, name="enter_code"),
    JOIN,
    path("join/<code>/card/<token>/", by_code.name_card, name="name_card"),
    path("join/<code>/back/", by_code.come_back, name="come_back"),
    path("join/<code>/code/", own_code.own_code, name="own_code"),
    path("seat/<token>/", by_link.move_seat, name="move_seat"),
    path("api/rooms/<code>/seats/", api.seats, name="api_seats"),
]
