from django.apps import AppConfig
from django.utils.translation import gettext_lazy

from bank.game import Survival
from survival.engine.game import register


class BankConfig(AppConfig):
    name = "bank"
    slow_pages = ("bank:plan", "bank:sheet", "bank:leaving", "bank:rating")

    def ready(self) -> None:
        from bank.models import SavedRulebook
        from bank.rehearsal.script import SCRIPT
        from survival.accounts import belongings
        from survival.rehearsal.guided import script

        register(Survival())
        script.register(SCRIPT)
        belongings.register(belongings.Belongings(SavedRulebook, gettext_lazy("Rulebooks")))
