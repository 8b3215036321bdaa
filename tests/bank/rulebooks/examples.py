"""Rules, and files that hold them."""

import json

SET = {"pays": {"red": 1, "blue": 1, "yellow": 1}, "gets": {"domino": 1, "choice": 1}}


def file_of(*rules, **more):
    whole = {"format": "survival-rules", "version": 1, "colours": ["red", "blue", "yellow"]}
    return json.dumps({**whole, "rules": rules, **more}).encode()


def paying(**pays):
    return {"pays": pays, "gets": {"domino": 1}}


CROWN = {"pays": {"domino": 2}, "gets": {"crown": 1}}
