from django.urls import path

from survival.venue import views

urlpatterns = [
    path("venue/", views.check, name="check_venue"),
    path("venue/<token>/", views.phone, name="venue_phone"),
    path("live/venue/<token>/", views.report, name="venue_report"),
]
