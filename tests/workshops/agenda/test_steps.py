from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

from survival.workshops.agenda import steps
from survival.workshops.agenda.agenda import AnyStep
from survival.workshops.agenda.steps.base import Step


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}


def test_an_agenda_can_have_every_kind_of_step_that_has_a_tag():
    for module in iter_modules(steps.__path__, f"{steps.__name__}."):
        import_module(module.name)
    # A class that is given no tag gets its own name for one, and a private one is in no file.
    public = {each for each in descendants(Step) if not each.__name__.startswith("_")}
    tagged = {each for each in public if each.__struct_config__.tag != each.__name__}
    assert tagged == set(get_args(AnyStep))
