import json
import re
import subprocess
from graphlib import CycleError

import pytest
from django.conf import settings

from survival.engine.game import GAMES
from survival.web import assets, bundles
from tests.programs import require

# It links the modules, which is enough to know their exports, and runs none of them.
PRINT_EXPORTS = """
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { SourceTextModule } from "node:vm";

const modules = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync(0, "utf8"))).map(([identifier, source]) => [
    identifier,
    new SourceTextModule(source, { identifier }),
  ]),
);
const exported = {};
for (const [name, module] of Object.entries(modules)) {
  if (module.status === "unlinked") {
    await module.link((path, { identifier }) => modules[posix.join(identifier, "..", path)]);
  }
  exported[name] = Object.getOwnPropertyNames(module.namespace);
}
console.log(JSON.stringify(exported));
"""


def dropped_exports(files, games):
    """By module, those that Node.js finds and a bundle would lack."""
    modules = {}
    for bundle in bundles.BUNDLES:
        modules |= bundles.modules_of(bundle, files, games)
    node = [require("nodejs", "node"), "--experimental-vm-modules", "--input-type=module"]
    sources = json.dumps({name: files[name].decode() for name in modules})
    done = subprocess.run(
        [*node, "-e", PRINT_EXPORTS], input=sources, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    exported = json.loads(done.stdout)
    dropped = {name: set(exported[name]) - set(module.exports) for name, module in modules.items()}
    return {name: names for name, names in dropped.items() if names}


def with_a_game(script):
    return {first: b"" for first, *_ in bundles.BUNDLES.values()} | {
        "nim/phone.js": script.encode()
    }


@pytest.fixture(scope="module")
def files():
    return assets.lean_files(settings.RESOURCES / "static")


def test_the_bundles_drop_nothing_that_a_module_exports(files):
    assert dropped_exports(files, GAMES) == {}


def test_a_second_name_in_one_export_would_be_caught():
    files = with_a_game("export const a = 1, b = 2;")
    assert dropped_exports(files, ["nim"]) == {"nim/phone.js": {"b"}}


def test_a_bundle_has_every_games_script_that_it_may_ask_for_and_imports_nothing(files):
    built = {name: each.decode() for name, each in bundles.build(files, GAMES).items()}
    for name, bundle in built.items():
        assert not re.search(r"^import |await import\(", bundle, re.M)
        for screen in re.findall(r'loadGames\("(\w+)"', bundle):
            scripts = {f"{game}/{screen}.js" for game in GAMES} & files.keys()
            assert scripts
            assert all(f'"{script}": async' in bundle for script in scripts), (name, screen)
    assert 'loadGames("phone"' in built[bundles.PHONE]


@pytest.mark.parametrize(
    "script",
    [
        "export let turns = 0;",
        "export default 1;",
        "export const { a, b } = pair;",
        'import "./missing.js";',
        "const here = import.meta.url;",
        'const later = import("./later.js");',
    ],
)
def test_a_module_that_a_bundle_would_change_is_refused(script):
    with pytest.raises(bundles.Unsupported, match="nim/"):
        bundles.build(with_a_game(script), ["nim"])


def test_a_circle_of_imports_is_refused():
    with pytest.raises(CycleError, match="nim/phone"):
        bundles.build(with_a_game('import "./phone.js";'), ["nim"])


def test_a_script_that_is_only_named_like_a_games_is_left_out_of_the_bundle():
    files = with_a_game("") | {"venue/phone.js": b"export default 1;"}
    bundle = bundles.build(files, ["nim"])[bundles.PHONE]
    assert b"nim/phone.js" in bundle
    assert b"venue" not in bundle


def test_lines_are_joined_only_where_that_changes_nothing():
    script = "const a = [\n/** @type {1} */ (1),\n2, // the last,\n];\nlet b = a\nb++"
    bundle = bundles.build(with_a_game(script), ["nim"])[bundles.PHONE]
    assert b"const a = [(1),2, // the last,\n];let b = a\nb++" in bundle
