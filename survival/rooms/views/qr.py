"""QR codes. `make_qr`, because phones cannot read the Micro QR that `make` may choose."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO

import segno


def svg(address: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def inline_svg(address: str) -> str:
    """For a page of very many. Trying all eight masks for each would take four times as long."""
    code = segno.make_qr(address, error="m", mask=2)
    return code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)


@lru_cache(maxsize=64)  # Open screens ask for theirs again every few seconds.
def data_uri(address: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg(address)).decode()
