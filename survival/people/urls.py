from django.urls import include, path

urlpatterns = [
    path("", include("survival.people.lists.urls")),
    path("", include("survival.people.guests.urls")),
]
