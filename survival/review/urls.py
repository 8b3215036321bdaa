from django.urls import path

from survival.review import views

urlpatterns = [
    path("rooms/", views.rooms, name="rooms"),
]
