from django.urls import path

from knockmdown import views

app_name = "knockmdown"
urlpatterns = [
    path("", views.prepare, name="prepare"),
    path("presets.json", views.presets, name="presets"),
    path("dice.json", views.dice, name="dice"),
    path("optimum.json", views.best, name="optimum"),
    path("score.json", views.score, name="score"),
    path("approach.json", views.approach, name="approach"),
]
