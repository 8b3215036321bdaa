from django.urls import path

from survival.help import views

urlpatterns = [
    path("help/", views.contents, name="help"),
    path("help/<slug:page>/", views.page, name="help_page"),
    path("help/pictures/<picture>", views.picture, name="help_picture"),
]
