from django.urls import path

from survival.rehearsal import views
from survival.rehearsal.guided import views as guided

urlpatterns = [
    path("rehearsal/new/", guided.begin, name="new_rehearsal"),
    path("rehearsal/clear/", guided.clear, name="clear_rehearsals"),
    path("rooms/<code>/rehearsal/", guided.page, name="rehearsal"),
    path("rooms/<code>/rehearsal/guide/", guided.said, name="rehearsal_guide"),
    path("rooms/<code>/rehearsal/press/", guided.press, name="rehearsal_press"),
    path("rooms/<code>/preview/", views.play_along, name="play_along"),
    path("rehearsal/sample/", views.sample_workshop, name="sample_workshop"),
]
