from django.urls import path

from survival.people.guests import views

urlpatterns = [
    path("lists/use/", views.use_list, name="use_list"),
    path("rooms/<code>/awaited.json", views.awaited, name="awaited"),
    path("rooms/<code>/seating/", views.plan, name="seating_plan"),
]
