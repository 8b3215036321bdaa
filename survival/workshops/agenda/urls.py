from django.urls import path

from survival.workshops.agenda import opening, views

urlpatterns = [
    path("rooms/new/", opening.new_room, name="new_room"),
    path("agendas/", views.agendas, name="agendas"),
    path("agendas/import/", views.import_agenda, name="import_agenda"),
    path("agendas/advice/", views.advise, name="advise_on_agenda"),
    path("agendas/use/", opening.use, name="use_agenda"),
    path("agendas/<slug:key>/", views.editor, name="agenda"),
    path("agendas/<slug:key>/save/", views.save, name="save_agenda"),
    path("agendas/<slug:key>/share/", views.share, name="share_agenda"),
    path("agendas/<slug:key>/delete/", views.delete, name="delete_agenda"),
    path("agendas/<slug:key>/export.json", views.export, name="export_agenda"),
]
