from django.urls import path

from knockmdown import views
from knockmdown.practice import pupils
from knockmdown.practice.teachers import cards, downloads, links, people

app_name = "knockmdown"
urlpatterns = [
    path("", views.prepare, name="prepare"),
    path("presets.json", views.presets, name="presets"),
    path("dice.json", views.dice, name="dice"),
    path("optimum.json", views.best, name="optimum"),
    path("score.json", views.score, name="score"),
    path("approach.json", views.approach, name="approach"),
    path("practice/", links.links, name="practice_links"),
    path("practice/new/", links.create, name="new_practice"),
    path("practice/<int:id>/", links.results, name="practice_results"),
    path("practice/<int:id>/change/", links.change, name="change_practice"),
    path("practice/<int:id>/delete/", links.delete, name="delete_practice"),
    path("practice/<int:id>/remove/<int:number>/", people.erase, name="remove_pupil"),
    path("practice/<int:id>/results.<slug:format>", downloads.results, name="download_practice"),
    path("practice/<int:id>/marks.<slug:format>", downloads.marks, name="download_marks"),
    path("practice/<int:id>/list/", people.use_list, name="list_pupils"),
    path("practice/<int:id>/merge/<int:number>/", people.merge, name="merge_pupils"),
    path("practice/<int:id>/code/<int:number>/", people.code, name="pupils_code"),
    path("practice/<int:id>/cards/", cards.cards, name="pupils_cards"),
    path("try/<token>/", pupils.page, name="practise"),
    path("try/<token>/name/", pupils.enrol, name="enrol"),
    path("try/<token>/board/", pupils.try_board, name="try_board"),
    path("try/<token>/code/", pupils.own_code, name="own_code"),
    path("try/<token>/agree/", pupils.agree, name="agree"),
    path("try/<token>/games/", pupils.play_board, name="play_board"),
]
