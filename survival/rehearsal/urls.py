from django.urls import path

from survival.rehearsal import views

urlpatterns = [
    path("rehearsal/bots/", views.try_with_bots, name="try_with_bots"),
    path("rooms/<code>/preview/", views.play_along, name="play_along"),
    path("rehearsal/sample/", views.sample_workshop, name="sample_workshop"),
]
