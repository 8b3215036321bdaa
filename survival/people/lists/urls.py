from django.urls import path

from survival.people.lists import importing, views

urlpatterns = [
    path("lists/", views.lists, name="people_lists"),
    path("lists.json", views.lists_as_json, name="people_lists_json"),
    path("lists/preview/", importing.show_preview, name="preview_people_list"),
    path("lists/save/", importing.save, name="save_people_list"),
    path("lists/<int:id>/", views.one_list, name="people_list"),
    path("lists/<int:id>/rename/", views.rename, name="rename_people_list"),
    path("lists/<int:id>/erase/", views.erase_person, name="erase_from_people_list"),
    path("lists/<int:id>/delete/", views.delete, name="delete_people_list"),
]
