"""What Biome and TypeScript cannot hold the scripts to."""

import json
import re
import subprocess
from pathlib import Path

from tests.programs import require

ROOT = Path(__file__).parents[2]
STATIC = ROOT / "static"
SCRIPTS = {file.relative_to(STATIC).as_posix(): file for file in STATIC.rglob("*.js")}


def anys_in(source):
    """How often a JSDoc type, which stands in braces, is `any`."""
    count = 0
    for comment in re.findall(r"/\*\*.*?\*/", source, re.DOTALL):
        depth = 0
        for token in re.findall(r'"[^"\n]*"|[{}]|\w+', comment):
            depth += (token == "{") - (token == "}")
            count += depth > 0 and token == "any"
    return count


def test_any_is_a_type_only_where_json_has_no_one_shape():
    found = {name: anys_in(file.read_text("utf-8")) for name, file in SCRIPTS.items()}
    assert {name: count for name, count in found.items() if count} == {
        "rooms/transport/changes.js": 1,  # The place in a view that a change's path leads to.
        "survival/editing.js": 1,  # A field of an editor.
        "survival/saving.js": 1,  # The answer to a save.
        "survival/screen.js": 1,  # What the server put in the page.
    }


def test_only_a_pages_entry_does_anything_when_it_is_imported():
    pages = " ".join(file.read_text("utf-8") for file in (ROOT / "templates").rglob("*.html"))
    entries = set(re.findall(r"static '(?:bundles/)?([\w/-]+\.js)'", pages))
    # These two read the replay's first positions from the page.
    entries |= {"review/playhead.js", "review/positions.js"}
    modules = {name: file.as_uri() for name, file in SCRIPTS.items() if name not in entries}
    program = f"""
        const faults = [];
        for (const name of ["fetch", "WebSocket", "BroadcastChannel", "setTimeout", "setInterval"])
          globalThis[name] = function () {{ faults.push(`${{name}} was called`); }};
        for (const [name, address] of Object.entries({json.dumps(modules)}))
          await import(address).catch((error) => faults.push(`${{name}}: ${{error}}`));
        console.log(JSON.stringify(faults));"""
    command = [require("nodejs", "node"), "--input-type=module"]
    done = subprocess.run(command, input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert "rooms/live.js" in modules
    assert json.loads(done.stdout) == []
