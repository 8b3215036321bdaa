from survival.web.direction import direction
from tests import node

TEXTS = {
    "Slack هو المكان الذي نتحدث فيه": "rtl",
    "Slack מעולה": "rtl",
    "مريم said that we should share": "ltr",
    "«مريم» 2": "rtl",
    "Share early": "auto",
    "١٢ !": "auto",
}


def test_typed_text_runs_as_most_of_its_words_do_on_the_server_and_in_scripts():
    assert [direction(text) for text in TEXTS] == list(TEXTS.values())
    calls = [("directionOf", text) for text in TEXTS]
    assert node.call("survival/dom.js", calls) == list(TEXTS.values())
