"""What a phone advises gives no puzzle away."""

import msgspec

from bank.rulebooks.puzzles import PUZZLES
from tests import node


def advice(*situations):
    def phone(puzzle, hand):
        return {
            "me": {"seat": 1},
            "round": {"phase": "running"},
            "view": {"rules": msgspec.to_builtins(PUZZLES[puzzle].rulebook)},
            "own": {"hand": hand, "safe": "domino" in hand, "offers": []},
        }

    return node.call("bank/phones/guidance.js", [("whatToDo", phone(*each)) for each in situations])


def test_a_hand_that_could_pay_for_a_later_rule_is_advised_like_any_other():
    plain, key, shortcut, safe, safe_with_key = advice(
        ("classic", {"red": 2}),
        ("locksmith", {"red": 2, "key": 1}),
        ("shortcut", {"red": 4}),
        ("classic", {"red": 2, "domino": 1}),
        ("locksmith", {"red": 2, "key": 1, "domino": 1}),
    )
    assert plain.startswith("You still need a blue chip and a yellow chip.")
    assert (key, safe_with_key) == (plain, safe)
    assert shortcut.startswith("You need a domino. Choose a rule,")
