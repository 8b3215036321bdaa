from django.urls import path

from bank.views import designing, planning

app_name = "bank"
urlpatterns = [
    path("", planning.prepare, name="prepare"),
    path("plan.json", planning.plan, name="plan"),
    path("leaving.json", planning.leaving, name="leaving"),
    path("sheet/", planning.sheet, name="sheet"),
    path("rules/", designing.designer, name="designer"),
    path("rules/saved.json", designing.saved_rulebooks, name="saved_rules"),
    path("rules/rating.json", designing.rate, name="rating"),
    path("rules/export.json", designing.export, name="export_rules"),
    path("rules/add/", designing.add, name="add_rules"),
    path("rules/<int:id>/change/", designing.change, name="change_rules"),
    path("rules/<int:id>/share/", designing.share, {"shared": True}, name="share_rules"),
    path("rules/<int:id>/unshare/", designing.share, {"shared": False}, name="unshare_rules"),
    path("rules/<int:id>/delete/", designing.delete, name="delete_rules"),
]
