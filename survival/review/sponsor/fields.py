"""The choices as their editor's fields. Each finding has its own, so two tabs seldom clash."""

from survival.engine.log import plain, read
from survival.review.sponsor.choices import ReportChoices
from survival.web.editing import Fields

_BY_FINDING = {"kept": "keep ", "rewordings": "words "}


def of(choices: ReportChoices) -> Fields:
    fields: Fields = plain(choices)
    for name, prefix in _BY_FINDING.items():
        own = fields.pop(name)
        fields |= {prefix + key: value for key, value in own.items()}
    return fields


def choices_in(fields: Fields) -> ReportChoices:
    whole = {n: value for n, value in fields.items() if not n.startswith((*_BY_FINDING.values(),))}
    for name, prefix in _BY_FINDING.items():
        whole[name] = {
            field.removeprefix(prefix): value
            for field, value in fields.items()
            if field.startswith(prefix) and value is not None
        }
    return read(whole, ReportChoices)
