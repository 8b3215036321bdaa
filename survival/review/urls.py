from django.urls import path

from survival.review.views import downloads, history

urlpatterns = [
    path("rooms/", history.rooms, name="rooms"),
    path("api/rooms/<code>/archive/", downloads.api_archive, name="api_archive"),
]
