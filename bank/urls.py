from django.urls import path

from bank import views

app_name = "bank"
urlpatterns = [
    path("", views.prepare, name="prepare"),
    path("plan.json", views.plan, name="plan"),
    path("sheet/", views.sheet, name="sheet"),
]
