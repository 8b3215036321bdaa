from django.urls import path

from survival.people.name_cards import views

urlpatterns = [
    path("rooms/<code>/cards/", views.name_cards, name="name_cards"),
    path("rooms/<code>/cards/replace/", views.replace_codes, name="replace_codes"),
]
