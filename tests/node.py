"""Calls a script in Node.js, for a test that holds it to the server or needs the server's data.

A script's other tests are in tests/scripts/.
"""

import json
import subprocess

from tests.paths import ROOT
from tests.programs import require

STATIC = ROOT / "static"


def call(module, calls, language="en"):
    """What each `(function, *arguments)` of a module returns, on a page in that language."""
    program = f"""
        const documentElement = {{ lang: {json.dumps(language)} }};
        globalThis.document = {{ documentElement, getElementById: () => null }};
        const module = await import({json.dumps((STATIC / module).as_uri())});
        const named = (name) => name.split(".").reduce((owner, part) => owner[part], module);
        const results = {json.dumps(calls)}.map(([name, ...given]) => named(name)(...given));
        console.log(JSON.stringify(results));"""
    command = [require("nodejs", "node"), "--input-type=module"]
    done = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
