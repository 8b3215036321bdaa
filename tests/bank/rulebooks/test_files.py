"""Rulebooks as files, and on the command line."""

import codecs
import json

import pytest
from django.core.management import CommandError

from bank.pieces import Pieces
from bank.rulebooks import files
from bank.rulebooks.puzzles import PUZZLES
from bank.solver import general, planner
from survival.engine.wording import Refusal
from tests.bank.management.terminal import survival
from tests.bank.rulebooks.examples import SET, file_of, paying


@pytest.mark.parametrize(
    "resave",
    [
        lambda file: codecs.BOM_UTF8 + file.replace(b"\n", b"\r\n"),
        lambda file: file.decode().encode("utf-16"),
        lambda file: file.replace(b'"red"', b'" Red "').replace(b": 2", b": 2.0"),
        lambda file: file.replace(b": 1", b': "1"').replace(b'"survival-rules"', b"null"),
    ],
)
def test_a_file_is_read_however_it_was_typed_or_saved(resave):
    titled = files.Titled("Zoë’s keys", PUZZLES["locksmith"].rulebook)
    assert files.read(resave(files.write(titled))) == titled


@pytest.mark.parametrize(
    ("file", "why"),
    [
        (b"{", "cut off or damaged at line 1"),
        (b"[]", "not a rulebook"),
        (file_of(SET, format="survival-agenda"), "not a rulebook"),
        (file_of(SET, version=2), "version 1 of rulebooks"),
        (file_of(SET, title="x" * 81), "up to 80 characters"),
        (file_of(SET, goal="crown"), "no part called “goal”"),
        (file_of(SET, colours=["red"]), "first 2 to 5"),
        (file_of(SET, colours=["blue", "red", "yellow"]), "in this order"),
        (file_of(), "from 1 to 6 rules"),
        (file_of(*[SET] * 7), "from 1 to 6 rules"),
        (file_of(*[SET] * 10_000), "up to 16 kB"),
        (file_of(SET, {"pays": {"red": 1}}), "Rule 2: A rule has two parts"),
        (file_of(SET, paying()), "Rule 2: What is paid must be from 1 to 12 pieces"),
        (file_of(paying(red=7, any=6)), "Rule 1: What is paid must be from 1 to 12 pieces"),
        (file_of(paying(red=10**30)), "Rule 1: What is paid must be from 1 to 12|cannot be read"),
        (file_of(SET, SET, paying(sword=1)), "Rule 3: What is paid cannot include “sword”"),
        (file_of(paying(choice=1)), "Rule 1: What is paid cannot include “choice”"),
        (file_of({**SET, "gets": {"any": 1}}), "Rule 1: What the bank gives cannot include “any”"),
        (file_of(paying(green=1)), "Rule 1: “green” is not one of this rulebook’s colours"),
        *((file_of(paying(red=n)), "Rule 1: The count of “red”") for n in (-1, 1.5, "two", True)),
        (file_of(SET, version="2"), "version 1 of rulebooks"),
        *((file_of(SET, version=n), "“version” must be a whole number") for n in ("one", True)),
        (file_of(SET, title=["Mine"]), "The title must be text"),
        (file_of(SET, title="a\0"), "a character that cannot be stored"),
        (json.dumps({"colours": ["red", "blue"], "rules": SET}).encode(), "must be a list"),
        (file_of({**SET, "pays": ["red"]}), "Rule 1: What is paid must be a count for each piece"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_malformed_or_oversized_rulebook_is_refused_naming_the_rule_and_the_cause(file, why):
    with pytest.raises(Refusal, match=why):
        files.read(file)


def test_a_title_or_a_version_that_is_null_is_left_out():
    assert files.read(file_of(SET, title=None, version=None)) == files.read(file_of(SET, title=""))


def test_the_command_line_takes_a_rulebooks_file_or_its_name(tmp_path):
    file = tmp_path / "two.json"
    file.write_bytes(file_of(paying(red=1, blue=1), colours=["red", "blue"]))
    won, lost = (
        json.loads(survival(f"plan --rules {file} --chips {c} --json")) for c in ("4,4", "5,3")
    )
    assert [(each["proven"], each["fewest_exchanges"]) for each in (won, lost)] == [
        (True, 4),
        (True, None),
    ]
    printed = survival("deal --rules trust-twice --players 12 --difficulty hard --moves")
    assert "crown × 2" in printed
    for line, why in (
        (f"plan --rules {file} --chips 4,2,2", "red chip, blue chip"),
        ("plan --rules chess --chips 4,2,2", "no puzzle called “chess”"),
        (f"plan --rules {tmp_path / 'none.json'} --chips 4,2,2", "none.json"),
        (
            "deal --rules shortcut --players 12 --difficulty impossible",
            "no deal that is impossible",
        ),
    ):
        with pytest.raises(CommandError, match=why):
            survival(line)


def test_a_plan_that_is_not_proven_is_never_called_the_fewest(forgetful, monkeypatch):
    book = files.read(file_of(SET, paying(red=3), paying(blue=3))).rulebook
    moves = general.solve(book, Pieces(9, 9, 9), 5).moves
    monkeypatch.setattr(general, "solve", lambda *question: general.Verdict(True, moves, 3))
    plan = planner.plan((9, 9, 9), 5, seconds=20, rulebook=book)
    assert (plan.proven, plan.fewest_exchanges, plan.shortest_found, plan.fits) == (
        False,
        None,
        5,
        None,
    )
    assert "a shorter way, but none under 3" in str(planner.remarks(plan, book)[1])
