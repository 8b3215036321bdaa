from django.urls import path

from survival.people.lists import views

urlpatterns = [
    path("lists/", views.lists, name="people_lists"),
    path("lists.json", views.lists_as_json, name="people_lists_json"),
    path("lists/<int:id>/", views.one_list, name="people_list"),
]
