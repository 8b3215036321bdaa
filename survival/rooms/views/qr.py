"""QR codes. `make_qr`, because phones cannot read the Micro QR that `make` may choose."""

from base64 import b64encode
from io import BytesIO

import segno


def svg(address: str) -> bytes:
    picture = BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def data_uri(address: str) -> str:
    return "data:image/svg+xml;base64," + b64encode(svg(address)).decode()
