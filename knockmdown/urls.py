from django.urls import path

from knockmdown import views
from knockmdown.practice import pupils, teachers

app_name = "knockmdown"
urlpatterns = [
    path("", views.prepare, name="prepare"),
    path("presets.json", views.presets, name="presets"),
    path("dice.json", views.dice, name="dice"),
    path("optimum.json", views.best, name="optimum"),
    path("score.json", views.score, name="score"),
    path("approach.json", views.approach, name="approach"),
    path("practice/", teachers.links, name="practice_links"),
    path("practice/new/", teachers.create, name="new_practice"),
    path("practice/<int:id>/", teachers.results, name="practice_results"),
    path("practice/<int:id>/change/", teachers.change, name="change_practice"),
    path("practice/<int:id>/delete/", teachers.delete, name="delete_practice"),
    path("practice/<int:id>/remove/<int:number>/", teachers.remove_pupil, name="remove_pupil"),
    path("practice/<int:id>/results.<slug:format>", teachers.download, name="download_practice"),
    path("try/<token>/", pupils.page, name="practise"),
    path("try/<token>/name/", pupils.enrol, name="enrol"),
    path("try/<token>/board/", pupils.try_board, name="try_board"),
    path("try/<token>/games/", pupils.play_board, name="play_board"),
]
