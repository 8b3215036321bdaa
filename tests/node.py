"""Scripts that draw nothing, run in Node.js, which has the locale data that Chromium has."""

import json
import subprocess
from pathlib import Path

from tests.programs import require

STATIC = Path(__file__).parent.parent / "static"


def call(module, calls, language="en"):
    """What each `(function, *arguments)` of a module returns, on a page in that language."""
    program = f"""
        globalThis.document = {{ documentElement: {{ lang: {json.dumps(language)} }} }};
        const module = await import({json.dumps((STATIC / module).as_uri())});
        const results = {json.dumps(calls)}.map(([name, ...given]) => module[name](...given));
        console.log(JSON.stringify(results));"""
    command = [require("nodejs", "node"), "--input-type=module"]
    done = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
