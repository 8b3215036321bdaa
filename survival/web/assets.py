"""Static files, served from memory under a digest of them all.

Modules import each other by relative path, so a page only ever loads one version's modules, and
each file can be cached for ever. A whole hall asks at once, which a server that reads files on
threads answers ten times more slowly.
"""

import gzip
import hashlib
import json
import posixpath
import re
from collections.abc import Awaitable, Callable, Collection, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from survival.web import bundles

# Not `mimetypes`, which on Windows may take a script for plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Only those that start a line, where no string can hold them: no script has a string of two lines.
# Not rjsmin, which takes spaces out of nested template strings, nor rcssmin, which makes `a :is(b)`
# into `a:is(b)` inside `@container`.
_INDENTS_AND_COMMENTS = re.compile(rb"^ *(?://[^\n]*|/\*.*?\*/)?", re.MULTILINE | re.DOTALL)
_STYLE_IMPORTS = re.compile(rb'@import "([^"]+)";')
_HEADERS = [
    (b"cache-control", b"public, max-age=31536000, immutable"),
    (b"vary", b"accept-encoding"),
    (b"x-content-type-options", b"nosniff"),
]


def version(resources: Path) -> str:
    # The bundles are made by this code, so a change to it must move them too.
    digest = hashlib.sha256(Path(bundles.__file__).read_bytes())
    for folder in ("static", "locale"):
        for name, content in _read(resources / folder).items():
            digest.update(name.encode() + content)
    return digest.hexdigest()[:12]


class Assets:
    """An ASGI application for all that lies under `url`."""

    def __init__(
        self, url: str, folder: Path, catalogues: Mapping[str, object], games: Collection[str]
    ) -> None:
        contents = lean_files(folder)
        contents |= {name: _whole(name, contents) for name in contents if name.endswith(".css")}
        contents |= bundles.build(contents, games)
        for name, catalogue in catalogues.items():
            entries = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"))
            script = f"globalThis.catalogue={entries};"
            contents[f"catalogues/{name}.js"] = script.encode()
        self._files = {
            url + name: (f"{kind}; charset=utf-8".encode(), content, gzip.compress(content))
            for name, content in contents.items()
            if (kind := _TYPES.get(PurePosixPath(name).suffix))
        }

    async def __call__(
        self, scope: Mapping[str, Any], receive: object, send: Callable[[Any], Awaitable[None]]
    ) -> None:
        status, headers, body = 404, [], b""
        if scope["path"] in self._files:
            kind, body, compressed = self._files[scope["path"]]
            status, headers = 200, [*_HEADERS, (b"content-type", kind)]
            if b"gzip" in dict(scope["headers"]).get(b"accept-encoding", b""):
                body = compressed
                headers.append((b"content-encoding", b"gzip"))
        headers.append((b"content-length", b"%d" % len(body)))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


def lean_files(folder: Path) -> dict[str, bytes]:
    return {name: _lean(name, content) for name, content in _read(folder).items()}


def _lean(name: str, content: bytes) -> bytes:
    """Without indents and comments, which are a fifth of what a phone would load. Lines stay."""
    if not name.endswith((".js", ".css")):
        return content
    return _INDENTS_AND_COMMENTS.sub(lambda found: b"\n" * found[0].count(b"\n"), content)


def _whole(name: str, contents: Mapping[str, bytes]) -> bytes:
    """A style sheet with those that it imports written into it, which saves a round trip."""

    def imported(found: re.Match[bytes]) -> bytes:
        path = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1].decode()))
        return _whole(path, contents) if path in contents else found[0]

    return _STYLE_IMPORTS.sub(imported, contents[name])


def _read(folder: Path) -> dict[str, bytes]:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
