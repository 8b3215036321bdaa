"""Holds every sentence that a room produces to a plain condition on what really happened.

A test lists its sentences in a `Claims`, by their English text, or for a plural by its singular.
Each condition is given the test's own `facts`, worked out from the raw log, and the sentence's
values as attributes:

    claims = Claims({"{count} person won.": lambda facts, said: said.count == facts.winners})
    claims.check(debrief.public, facts)  # for each room
    claims.assert_all_were_said()
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from types import SimpleNamespace

from msgspec import Struct
from msgspec.structs import astuple

from survival.engine.wording import Phrase, read_view


def text_of(phrase):
    return getattr(phrase.text, "singular", str(phrase.text))


def sentences_in(anything):
    """Every phrase in a view, or in its JSON. One inside another is only a value of that one."""
    if isinstance(anything, Phrase):
        yield anything
    elif isinstance(anything, Mapping) and {"text", "values"} <= anything.keys():
        yield read_view(anything, Phrase)
    else:
        for part in _parts(anything):
            yield from sentences_in(part)


def _parts(anything):
    if isinstance(anything, Struct):
        return astuple(anything)
    if is_dataclass(anything):
        return [getattr(anything, field.name) for field in fields(anything)]
    if isinstance(anything, Mapping):
        return anything.values()
    return anything if isinstance(anything, list | tuple) else ()


class Claims:
    def __init__(self, conditions, *, neutral=(), contradictions=()):
        """`neutral` sentences assert nothing about a round, and need not turn up.

        Each of `contradictions` is two sides, either a text or several, that one report must never
        both take.
        """
        self.conditions, self.neutral = dict(conditions), {_text(each) for each in neutral}
        self.contradictions = [tuple(map(_texts, sides)) for sides in contradictions]
        self.said = Counter()
        opposed = {text for sides in self.contradictions for side in sides for text in side}
        assert opposed <= self.conditions.keys(), opposed - self.conditions.keys()

    def faults(self, report, facts):
        """What is wrong with the sentences anywhere in one report."""
        found, texts = [], set()
        for phrase in sentences_in(report):
            texts.add(text := text_of(phrase))
            if text in self.conditions:
                self.said[text] += 1
                if not self.conditions[text](facts, SimpleNamespace(**phrase.values)):
                    found.append(f"Untrue: {phrase}")
            elif text not in self.neutral:
                found.append(f"It has no condition: {text}")
        for one, other in self.contradictions:
            if texts & one and texts & other:
                found.append(f"Contradictory: {sorted(texts & one)} and {sorted(texts & other)}")
        return list(dict.fromkeys(found))

    def check(self, report, facts, where=""):
        faults = self.faults(report, facts)
        assert not faults, "\n".join([str(where), *faults])

    def assert_all_were_said(self):
        """A condition that no room has reached has proved nothing."""
        unsaid = sorted(self.conditions.keys() - self.said.keys())
        assert not unsaid, "\n".join(["No room said:", *unsaid])


def _text(sentence):
    return text_of(sentence) if isinstance(sentence, Phrase) else sentence


def _texts(side):
    return {side} if isinstance(side, str) else set(side)
