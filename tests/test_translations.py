import re

import pytest
from django.conf import settings
from django.utils import translation

from bank.rulebooks.puzzles import PUZZLES
from scripts import messages, translations
from survival.engine.wording import Plural
from survival.web import catalogues


@pytest.fixture(scope="module")
def marked():
    return messages.everything()


def placeholders(text):
    return set(re.findall(r"\{\w*\}|%\(\w+\)s", text))


def test_every_language_on_offer_has_a_catalogue():
    offered = {translation.to_locale(code) for code, _ in settings.LANGUAGES}
    assert offered == {"en", *translations.LANGUAGES}


def test_sentences_are_found_in_rules_scripts_pages_and_refusals(marked):
    assert marked.keys() >= {
        "Rule {rule} needs {pieces} too.",
        "Not saved. Try again.",
        "This room does not exist, or has been deleted.",
        "Not safe",
        "Your name",
    }
    assert marked["You have {count} token left."].plural == "You have {count} tokens left."


def test_no_sentence_of_a_script_is_hidden_from_the_catalogues(marked):
    """Babel loses its place after some regex literals, and says nothing."""
    scripts = (messages.ROOT / "static").rglob("*.js")
    code = "\n".join(re.sub(r"(?m)^ *//.*", "", script.read_text("utf-8")) for script in scripts)
    assert set(re.findall(r'\btn?\(\s*"([^"\\]+)"', code)) - marked.keys() == set()


def test_participants_read_the_phone_the_wall_and_the_join_page_but_not_the_dashboard(marked):
    read = messages.for_participants()
    assert read >= messages.for_phones() | {"Not safe", "Scan to join", "Join a room"}
    assert "Start the round" in marked.keys() - read


def test_phones_have_every_puzzles_hints_and_none_of_its_lesson():
    on_phones = messages.for_phones()
    for puzzle in PUZZLES.values():
        assert {puzzle.nudge.text, puzzle.trick.text} <= on_phones
        assert on_phones.isdisjoint(paragraph.text for paragraph in puzzle.lesson)


def test_no_two_sentences_have_the_same_key_in_a_scripts_catalogue(marked):
    assert len(set(map(catalogues.key_of, marked))) == len(marked)


def test_a_sentence_that_counts_things_has_plural_forms(marked):
    counting = re.compile(r"\{count\} (?!(of|or|min|connected)\b)[a-z]")
    assert [
        text for text, each in marked.items() if counting.search(text) and not each.plural
    ] == []


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_every_sentence_is_translated_with_its_placeholders(language):
    assert translations.missing(language) == []
    known, wrong = translations.translated(language), []
    for text, message in translations.wanted(language).items():
        english = placeholders(text + (message.plural or ""))
        # One form may say its number in a word, as "a chip" does.
        optional = {"{count}", "%(count)s"} if message.plural else set()
        forms = known[text] if message.plural else [known[text]]
        if not all(
            english - optional <= placeholders(form) <= english | optional for form in forms
        ):
            wrong.append(text)
    assert wrong == []


def test_arabic_has_six_forms_of_a_plural_on_the_server_and_the_same_six_in_scripts():
    forms = translations.translated("ar")["You have {count} token left."]
    for_scripts = catalogues.for_scripts()["ar-phone"]
    # None, one, two, a few, many and a hundred, and then a few and many again.
    for count, form in [(0, 0), (1, 1), (2, 2), (3, 3), (11, 4), (100, 5), (103, 3), (111, 4)]:
        left = Plural("You have {count} token left.", "You have {count} tokens left.", count=count)
        with translation.override("ar"):
            assert left.render(catalogues.translate) == forms[form].format(count=count)
        sent = for_scripts[catalogues.key_of(left.text.singular)]
        assert sent[int(for_scripts[""][count])] == forms[form]
    assert len(set(forms)) >= 5


def test_a_sentence_that_a_language_lacks_stays_in_english():
    with translation.override("zh-hans"):
        assert catalogues.translate("Start the round") == "Start the round"
        assert catalogues.translate("Not safe") != "Not safe"


@pytest.mark.parametrize("language", translations.LANGUAGES)
def test_the_compiled_catalogues_are_up_to_date(language):
    for name, content in translations.files(language, translations.translated(language)).items():
        # Not in the assertion, because in CI pytest would compare the two line by line for minutes.
        is_current = (translations.folder(language) / name).read_bytes() == content
        assert is_current, "Run `make translations`."
