from django.apps import AppConfig


class WorkshopsConfig(AppConfig):
    name = "survival.workshops"
    slow_pages = ("import_agenda", "save_agenda")
