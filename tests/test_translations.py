import re

import pytest
from django.conf import settings

from scripts import messages, translations

OTHER_LANGUAGES = [code for code, _ in settings.LANGUAGES if code != "en"]


@pytest.fixture(scope="module")
def marked():
    return messages.everything()


def placeholders(text):
    return set(re.findall(r"\{\w*\}|%\(\w+\)s", text))


def test_sentences_are_found_in_rules_scripts_pages_and_refusals(marked):
    assert marked.keys() >= {
        "Rule {rule} needs {pieces} too.",
        "Not saved. Try again.",
        "This room does not exist, or has been deleted.",
        "Not safe",
        "Your name",
    }


@pytest.mark.parametrize("language", OTHER_LANGUAGES)
def test_every_sentence_is_translated_with_its_placeholders(marked, language):
    known = translations.translated(language)
    assert sorted(marked.keys() - known.keys()) == []
    assert [text for text in marked if placeholders(text) != placeholders(known[text])] == []


def test_the_compiled_catalogues_are_up_to_date(marked):
    on_phones = messages.for_phones()
    for language in OTHER_LANGUAGES:
        for name, content in translations.files(language, marked, on_phones).items():
            stored = (translations.folder(language) / name).read_bytes()
            assert stored == content, "Run `make translations`."
