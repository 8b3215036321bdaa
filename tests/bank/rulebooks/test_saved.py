"""A facilitator's saved rulebooks."""

import json

import pytest

from bank.rulebooks import files
from tests.bank.rulebooks.examples import CROWN, SET, file_of, paying

RULEBOOKS = "/games/bank/rules"


@pytest.mark.parametrize("title", ["Mine", "x" * 80])
def test_a_revised_rulebook_with_the_same_title_is_told_apart_and_kept_once(fran_client, title):
    def titles_after(action, body):
        answer = fran_client.post(f"{RULEBOOKS}/{action}/", body, "application/octet-stream").json()
        return {each["id"]: each["title"] for each in answer["own"]}

    for rules in ([SET], [SET, CROWN], [SET, CROWN], [SET], [CROWN]):
        titles = titles_after("add", file_of(*rules, title=title))
    assert list(titles.values()) == [title, f"{title[:76]} (2)", f"{title[:76]} (3)"]
    retitled = {"title": {"was": titles[max(titles)], "now": title}}
    assert titles_after(f"{max(titles)}/change", json.dumps({"changes": retitled})) == titles


def test_a_rulebook_is_saved_once_changed_exported_and_deleted(fran_client):
    def post(action, body=b""):
        return fran_client.post(f"{RULEBOOKS}/{action}/", body, "application/octet-stream").json()

    def change(*rules):
        was = added["stored"]["rulebook"]
        changes = {"rulebook": {"was": was, "now": {**was, "rules": rules}}}
        return post(f"{id}/change", json.dumps({"changes": changes}))

    id = (added := post("add", file_of(SET, title="Mine")))["id"]
    assert [each["id"] for each in post("add", file_of(SET, title="Mine"))["own"]] == [id]
    assert "Rule 2" in change(SET, paying())["error"]
    (own,) = change(SET, paying(key=1))["own"]
    assert len(change(SET, SET, SET)["stored"]["rulebook"]["rules"]) == len(own["rules"]) == 2
    own.pop("id")
    exported = fran_client.get(f"{RULEBOOKS}/export.json", {"rules": json.dumps(own)})
    assert files.read(exported.content) == files.from_json(own)
    assert post(f"{id}/delete")["own"] == []
