from django.urls import path

from survival.people.joining import views

JOIN = path("join/<code>/", views.join, name="join")

urlpatterns = [
    path("", views.enter_code, name="enter_code"),
    JOIN,
    path("seat/<token>/", views.move_seat, name="move_seat"),
]
