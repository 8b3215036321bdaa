"""Rulebooks as files, on the command line and on the shelf, and the shipped puzzles."""

import codecs
import json

import pytest
from django.core.management import CommandError

from bank import deals
from bank.pieces import Pieces
from bank.rulebook import CLASSIC, Rulebook
from bank.rulebooks import files, mending, rating
from bank.rulebooks.puzzles import PUZZLES, rulebook_for
from bank.solver import general, planner
from bank.solver.general import structure
from survival.engine.wording import Refusal, read_view
from tests.bank.solver import plain_search
from tests.bank.management.test_commands import survival

SET = {"pays": {"red": 1, "blue": 1, "yellow": 1}, "gets": {"domino": 1, "choice": 1}}
NEW_PUZZLES = [name for name in PUZZLES if name != "classic"]
SHELF = "/games/bank/rules"


def file_of(*rules, **more):
    whole = {"format": "survival-rules", "version": 1, "colours": ["red", "blue", "yellow"]}
    return json.dumps({**whole, "rules": rules, **more}).encode()


def paying(**pays):
    return {"pays": pays, "gets": {"domino": 1}}


@pytest.mark.parametrize("name", PUZZLES)
def test_in_each_puzzle_every_level_but_the_last_can_be_won_and_only_by_sacrifice(name):
    puzzle = PUZZLES[name]
    for players in (puzzle.fewest_players, 9, 12, 20):
        for level in ("easy", "medium", "hard", "brutal"):
            chips = deals.choose(players, level, puzzle.rulebook)
            plan = planner.plan(chips, players, rulebook=puzzle.rulebook)
            assert (plan.solvable, sum(chips)) == (True, 2 * players)
            assert (plan.ceiling_proven, plan.rule1_ceiling < players) == (True, True)
    if name != "shortcut":  # There, even chips of one colour can be won.
        chips = deals.choose(12, "impossible", puzzle.rulebook)
        assert planner.plan(chips, 12, rulebook=puzzle.rulebook).solvable is False


def test_five_puzzles_come_beside_the_classic_each_with_words_of_its_own():
    puzzles = [PUZZLES[name] for name in NEW_PUZZLES]
    said = [str(w) for p in puzzles for w in (p.teaches, p.nudge, p.trick, *p.lesson, *p.questions)]
    assert (len({p.rulebook for p in puzzles}), len(set(said))) == (5, 5 * 7)


def test_what_the_puzzles_teach_is_true():
    def fewest(name, pool, players):
        return general.solve(PUZZLES[name].rulebook, pool, players, seconds=60).fewest

    # The old trick earns nothing.
    assert (
        structure.cycle(Rulebook(CLASSIC.colours, PUZZLES["locksmith"].rulebook.rules[:2])) is None
    )
    # One needless shortcut costs eight exchanges.
    assert 1 + fewest("shortcut", Pieces(4, 8, 8, domino=1), 12) == 8 + fewest(
        "shortcut", Pieces(8, 8, 8), 12
    )
    # A key that is bought late cannot save everyone.
    assert fewest("shared-tool", Pieces(4, 4, 4, domino=6), 12) is not None
    assert fewest("shared-tool", Pieces(1, 1, 2, domino=10), 12) is None
    # One red chip serves the whole group.
    assert fewest("seeing-red", Pieces(1, 12, 12), 12) == 12


@pytest.mark.parametrize("typed", ["Trust twice", " trust_twice ", "TRUST-TWICE"])
def test_a_puzzle_is_named_as_people_type_it(typed):
    assert rulebook_for(typed) == PUZZLES["trust-twice"].rulebook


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


def test_a_plan_that_is_not_proven_is_never_called_the_fewest(monkeypatch):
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


def test_the_designer_rates_a_rulebook_and_remarks_on_an_idle_rule_without_refusing_it(
    fran_client, monkeypatch
):
    # So that a busy machine gives the same answer.
    monkeypatch.setattr(rating, "SIZES_SECONDS", 600)
    monkeypatch.setattr(rating, "SETS_SECONDS", 600)
    rules = file_of(SET, {"pays": {"domino": 3}, "gets": {"choice": 7}}, paying(crown=1))
    rated = fran_client.get(f"{SHELF}/rating.json", {"rules": rules, "players": 12}).json()
    assert (rated["plan"]["fewest_exchanges"], rated["plan"]["rule1_ceiling"]) == (16, 11)
    assert (rated["sizes"]["values"]["fewest"], rated["set_count"]) == (4, 6)
    assert str(read_view(rated, rating.Rating).value) == (
        "The group gains each time that it makes 3 trades with Rule 1 and one trade with Rule 2. "
        "It gets back all that it paid, and one chip as well."
    )
    assert "can never be used" in rated["about_rules"]["3"]["text"]


def test_the_designer_gives_the_sizes_that_can_win_as_ranges(monkeypatch):
    monkeypatch.setattr(rating, "_winnable", lambda at, _: at.players in (2, 4, 5, 6, 9, 10))
    assert str(rating.rate(CLASSIC, 12).sizes).endswith("these sizes can win: 2, 4–6, 9–10.")


CROWN = {"pays": {"domino": 2}, "gets": {"crown": 1}}


def rated_for_six(monkeypatch, *rules):
    monkeypatch.setattr(mending, "SECONDS", 600)
    return rating.rate(files.read(file_of(*rules)).rulebook, 6)


def test_the_designer_says_that_a_crown_is_worthless_why_the_game_is_lost_and_what_mends_it(
    monkeypatch,
):
    rated = rated_for_six(monkeypatch, SET, CROWN)
    assert str(rated.about_rules[2]).startswith("This rule gives a crown, but no rule that can")
    assert list(map(str, rated.mends)) == [
        "No rule that can be used takes a crown, so whatever is paid for one is lost.",
        "However they trade, their pieces run out with at most 5 dominoes for 6 people.",
        "This group could win if a new rule took a crown and gave 5 chips of your choice.",
        "This group could win if Rule 2 gave 5 chips of your choice on top of what it gives now.",
    ]

    def fewest(chips):
        mended = files.read(file_of(SET, CROWN, {"pays": {"crown": 1}, "gets": {"choice": chips}}))
        return plain_search.fewest(mended.rulebook, Pieces(4, 4, 4), 6, work=10**6)

    assert (fewest(4), isinstance(fewest(5), int)) == (None, True)


def test_the_designer_names_the_piece_that_nothing_gives(monkeypatch):
    rated = rated_for_six(monkeypatch, {"pays": {"any": 2}, "gets": {"red": 1}}, paying(key=1))
    said = list(map(str, rated.mends))
    assert "No rule that can be used gives a key. Let the bank sell one for chips." in said
    assert "This group could win if Rule 1 gave a domino on top of what it gives now." in said


def test_a_rulebook_that_can_be_won_needs_no_mending_but_its_crown_is_remarked_on(monkeypatch):
    rated = rated_for_six(monkeypatch, SET, {"pays": {"domino": 3}, "gets": {"choice": 7}}, CROWN)
    assert (rated.mends, "worth nothing" in str(rated.about_rules[3])) == ([], True)


@pytest.mark.parametrize("title", ["Mine", "x" * 80])
def test_a_revised_rulebook_with_the_same_title_is_told_apart_and_kept_once(fran_client, title):
    def titles_after(action, body):
        answer = fran_client.post(f"{SHELF}/{action}/", body, "application/octet-stream").json()
        return {each["id"]: each["title"] for each in answer["own"]}

    for rules in ([SET], [SET, CROWN], [SET, CROWN], [SET], [CROWN]):
        titles = titles_after("add", file_of(*rules, title=title))
    assert list(titles.values()) == [title, f"{title[:76]} (2)", f"{title[:76]} (3)"]
    retitled = {"title": {"was": titles[max(titles)], "now": title}}
    assert titles_after(f"{max(titles)}/change", json.dumps({"changes": retitled})) == titles


def test_a_rulebook_is_saved_once_changed_exported_and_deleted(fran_client):
    def post(action, body=b""):
        return fran_client.post(f"{SHELF}/{action}/", body, "application/octet-stream").json()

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
    exported = fran_client.get(f"{SHELF}/export.json", {"rules": json.dumps(own)})
    assert files.read(exported.content) == files.from_json(own)
    assert post(f"{id}/delete")["own"] == []
