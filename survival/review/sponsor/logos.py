"""The cover's logos. Only their pixels are kept: Pillow draws them into a new, small PNG."""

import struct
from contextlib import closing, suppress
from io import BytesIO
from itertools import product
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from survival.engine import limits, slow_work
from survival.engine.wording import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

# Sharp at 8 by 4 cm on paper.
LARGEST = (720, 360)
# A small file can unpack to a huge picture.
MOST_MEGAPIXELS = 25
_TILE = 512
_PNG = b"\x89PNG\r\n\x1a\n"
_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"iCCP")

Whose: TypeAlias = Literal["client", "facilitator"]


class Logos(Struct, frozen=True):
    """Each is a PNG, or empty. Only the client's is ever on the projector."""

    client: bytes = b""
    facilitator: bytes = b""


def reencoded(upload: bytes) -> bytes:
    # Imported here, so that a server which is never sent a logo does not hold Pillow in memory.
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    from survival.review.sponsor.logo_colours import visible_on_white

    if len(upload) > limits.LOGO_BYTES:
        raise Refusal("A logo can be up to {limit} MB.", limit=limits.LOGO_BYTES // 2**20)
    too_large = Refusal("A logo can have up to {limit} megapixels.", limit=MOST_MEGAPIXELS)
    try:
        # A PNG can only be unpacked whole, so no two are at once. Closing it frees its pixels.
        with (
            slow_work.alone(reencoded),
            closing(
                Image.open(BytesIO(_without_notes(upload)), formats=("PNG", "JPEG"))
            ) as picture,
        ):
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            pixels = _shrunk(picture)
            pixels.getexif()[ExifTags.Base.Orientation] = _orientation(picture)
            ImageOps.exif_transpose(pixels, in_place=True)
    except Refusal:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise Refusal("A logo must be a PNG or JPEG picture.") from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("That picture is damaged or cut off.") from None
    pixels.thumbnail(LARGEST)
    pixels = visible_on_white(pixels)
    pixels.thumbnail(LARGEST)
    png = BytesIO()
    Image.frombytes("RGBA", pixels.size, pixels.tobytes()).save(png, "PNG")
    return png.getvalue()


def _without_notes(upload: bytes) -> bytes:
    """A PNG without its text and profile, which may unpack to more than Pillow allows."""
    if not upload.startswith(_PNG):
        return upload
    kept, at = bytearray(_PNG), len(_PNG)
    while at < len(upload):
        end = at + 12 + int.from_bytes(upload[at : at + 4], "big")
        if upload[at + 4 : at + 8] not in _NOTES:
            kept += upload[at:end]
        at = end
    return bytes(kept)


def _orientation(picture: "Picture") -> int:
    """Upright, if the camera's note of it makes no sense."""
    from PIL import ExifTags

    with suppress(struct.error, SyntaxError, TypeError, ValueError, OSError):
        if isinstance(turn := picture.getexif().get(ExifTags.Base.Orientation), int):
            return turn
    return 1


def _shrunk(picture: "Picture") -> "Picture":
    """To somewhat more than the size that is kept, a tile at a time, so that no copy is large."""
    from PIL import Image

    from survival.review.sponsor.logo_colours import from_inks

    on_screen = from_inks(picture.info.get("icc_profile")) if picture.mode == "CMYK" else None
    enough = 2 * max(LARGEST)
    picture.draft(None, (max(LARGEST),) * 2)  # A JPEG is then unpacked at a fraction of its size.
    width, height = picture.size
    factor = max(1, max(width, height) // enough)
    small = Image.new("RGBA", (-(-width // factor), -(-height // factor)))
    side = factor * max(1, _TILE // factor)
    for left, top in slow_work.paced(product(range(0, width, side), range(0, height, side))):
        tile = picture.crop((left, top, min(left + side, width), min(top + side, height)))
        if tile.mode.startswith("I"):  # Converting 16-bit grey would turn it all white.
            tile = tile.convert("I").point(lambda shade: shade * (1 / 256))
        if on_screen:
            tile = on_screen(tile)
        small.paste(tile.convert("RGBA").reduce(factor), (left // factor, top // factor))
    return small
