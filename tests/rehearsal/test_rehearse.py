import json
import subprocess
import sys
from collections import Counter

import pytest

from survival.rehearsal.hosting import LEASE, take_lease
from tests.bank.reference import fewest_exchanges


def rehearse(*arguments):
    command = [sys.executable, "-m", "survival", "rehearse", "--game", "bank", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=180)


def audit(archive):
    """Bank exchanges and survivors, counted from the archive's documented fields alone."""
    hands, exchanges = Counter(), 0
    events = [json.loads(line) for line in archive.read_text("utf-8").splitlines()[1:]]
    for data in (event["data"] for event in events):
        for part, sign in (("hands", 1), ("gives", -1), ("gets", 1)):
            for seat, pieces in data.get(part, {}).items():
                hands.update({(seat, piece): sign * count for piece, count in pieces.items()})
                assert min(hands.values()) >= 0
        exchanges += data.get("rule") is not None
    holders = sorted(int(seat) for seat, piece in +hands if piece == "domino")
    assert events[-1]["data"]["results"]["survivors"] == holders
    return exchanges, len(holders)


def test_48_bots_on_a_private_server_save_everyone_from_a_brutal_deal_in_96_exchanges(tmp_path):
    archive = tmp_path / "room.jsonl"
    done = rehearse("--players", "48", "--difficulty", "brutal", "--archive", archive)
    assert "24 of 48 safe" in done.stdout, done.stderr
    assert audit(archive) == (96, 48)


def test_48_bots_at_six_tables_save_every_table_in_its_fewest_exchanges(tmp_path):
    archive = tmp_path / "room.jsonl"
    done = rehearse("--players=48", "--tables=6", "--difficulty=hard", "--archive", archive)
    assert done.returncode == 0, done.stderr
    lines = [json.loads(line) for line in archive.read_text("utf-8").splitlines()[1:]]
    for table in range(1, 7):
        events = [line["data"] for line in lines if line.get("table") == table]
        [hands] = [data["hands"] for data in events if "hands" in data]
        pool = sum(map(Counter, hands.values()), Counter())
        fewest = fewest_exchanges((pool["red"], pool["blue"], pool["yellow"], 0, 0), 8)
        assert (len(hands), sum(data.get("rule") is not None for data in events)) == (8, fewest)
    assert audit(archive) == (6 * fewest, 48)


@pytest.mark.parametrize(("bots", "outcome"), [("optimal", (52, 48)), ("selfish", (47, 47))])
def test_bots_play_an_easy_deal_on_a_running_server(site, tmp_path, bots, outcome):
    archive = tmp_path / "room.jsonl"
    where = ("--url", site.url, f"--token={site.token}", "--archive", archive)
    assert rehearse("--players", "48", "--bots", bots, *where).stderr == ""
    assert audit(archive) == outcome


def test_lifelike_bots_on_sockets_stall_and_the_rehearsal_ends(site, tmp_path):
    archive, where = tmp_path / "room.jsonl", ("--url", site.url, f"--token={site.token}")
    done = rehearse("--players", "8", "--bots", "lifelike", "--archive", archive, *where)
    assert done.stderr == ""
    exchanges, survivors = audit(archive)
    assert 3 < exchanges == survivors < 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "0"], "from 1 to 2000 players"),
        (["--players", "x"], "invalid int value"),
        (["--players", "4", "--difficulty", "fiendish"], "brutal"),
        (["--players", "4", "--archive", "no/such/folder/a.jsonl"], "cannot be written"),
        (["--players", "4", "--url", "http://127.0.0.1:1"], "needs a facilitator's token"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    done = rehearse(*arguments)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert cause in line


def test_only_one_worker_conducts_a_rooms_bots_until_its_lease_runs_out(room):
    assert [take_lease(room.pk, worker, 1000) for worker in ("a", "b", "a")] == [True, False, True]
    assert take_lease(room.pk, "b", 1001 + LEASE)


@pytest.mark.parametrize(
    ("name", "fewest"),
    [
        ("trust-twice", 19),
        ("shortcut", 16),
        ("locksmith", 13),
        ("seeing-red", 23),
        ("shared-tool", 15),
    ],
)
def test_12_bots_save_everyone_in_each_puzzles_proven_fewest_exchanges(
    site, tmp_path, name, fewest
):
    archive, where = tmp_path / "room.jsonl", ("--url", site.url, f"--token={site.token}")
    done = rehearse("--players", "12", "--rules", name, "--archive", archive, *where)
    assert done.returncode == 0, done.stderr
    assert audit(archive) == (fewest, 12)
