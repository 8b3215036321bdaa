"""Data of the wrong shape, refused in plain words and not in the decoder's."""

import re

from msgspec import ValidationError

from survival.engine.wording import Phrase, Refusal

_COMPLAINT = re.compile(r"(?P<fault>.*?)(?: - at (?:`key` in )?`(?P<path>\$.*)`)?", re.DOTALL)
_LONGEST = 60


class Malformed(Refusal):
    # Where in the data the fault lies, such as `$.deal.pace`. Programs are told, and people not.
    path = ""


def explain(error: ValidationError) -> Malformed:
    found = _COMPLAINT.fullmatch(str(error))
    assert found is not None
    path = (found["path"] or "")[:_LONGEST]
    name = ["data", *re.findall(r"\.(\w+(?:\[\w+\]$)?)", path)][-1]
    refusal = Malformed("That is not well formed: {cause}.", cause=_cause(found["fault"], name))
    refusal.path = path
    return refusal


def _cause(fault: str, name: str) -> Phrase:
    if found := re.match(r"Object missing required field `(\w+)`", fault):
        return Phrase("“{name}” is missing", name=found[1])
    if found := re.match(r"Object contains unknown field `(.*)`", fault, re.DOTALL):
        return Phrase("“{name}” does not belong there", name=found[1][:_LONGEST])
    if found := re.fullmatch(r"Expected `(?:int|float)` ([<>])= (\S+)", fault):
        limit = found[2].removesuffix(".0")
        if found[1] == ">":
            return Phrase("“{name}” must be at least {limit}", name=name, limit=limit)
        return Phrase("“{name}” can be at most {limit}", name=name, limit=limit)
    if found := re.fullmatch(r"Invalid enum value '?(.*?)'?", fault, re.DOTALL):
        return Phrase("“{name}” cannot be “{value}”", name=name, value=found[1][:_LONGEST])
    if "timezone" in fault:
        return Phrase("“{name}” needs a timezone", name=name)
    if re.fullmatch(r"Expected `(int|float)( \| null)?`, got `str`", fault):
        return Phrase("“{name}” must be a number, without quotation marks", name=name)
    if re.match(r"Expected `str( \| null)?`, got", fault):
        return Phrase("“{name}” must be text, in quotation marks", name=name)
    if fault.startswith("Expected `bool"):
        return Phrase("“{name}” must be true or false, without quotation marks", name=name)
    if re.match(r"Expected `array( \| null)?`, got", fault):
        return Phrase("“{name}” must be a list, in square brackets", name=name)
    if re.match(r"Expected `object( \| null)?`, got", fault):
        return Phrase("“{name}” must be an object, in curly brackets", name=name)
    if re.match(r"Expected `\w+` of length <=", fault):
        return Phrase("“{name}” is too long", name=name)
    if fault.startswith("Expected `int"):
        return Phrase("“{name}” must be a whole number", name=name)
    if fault.startswith("Expected `float"):
        return Phrase("“{name}” must be a number", name=name)
    return Phrase("“{name}” cannot have that value", name=name)
