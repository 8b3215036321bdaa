"""A sponsor's logo. Only its pixels are kept: Pillow draws them into a new, small PNG."""

from contextlib import closing
from io import BytesIO
from itertools import product
from typing import TYPE_CHECKING

from survival.rooms import limits, slow_work
from survival.rooms.wording import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

# Sharp at 8 by 4 cm on paper.
LARGEST = (720, 360)
# A small file can unpack to a huge picture.
MOST_MEGAPIXELS = 25
_TILE = 512


def reencoded(upload: bytes) -> bytes:
    # Imported here, so that a server which is never sent a logo does not hold Pillow in memory.
    from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

    if len(upload) > limits.LOGO_BYTES:
        raise Refusal("A logo can be up to {limit} MB.", limit=limits.LOGO_BYTES // 2**20)
    too_large = Refusal("A logo can have up to {limit} megapixels.", limit=MOST_MEGAPIXELS)
    try:
        # A PNG can only be unpacked whole, so no two are at once. Closing it frees its pixels.
        with (
            slow_work.alone(reencoded),
            closing(Image.open(BytesIO(upload), formats=("PNG", "JPEG"))) as picture,
        ):
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            pixels = _shrunk(picture)
            turned = ExifTags.Base.Orientation
            pixels.getexif()[turned] = picture.getexif().get(turned, 1)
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
    png = BytesIO()
    Image.frombytes("RGBA", pixels.size, pixels.tobytes()).save(png, "PNG")
    return png.getvalue()


def _shrunk(picture: "Picture") -> "Picture":
    """To somewhat more than the size that is kept, a tile at a time, so that no copy is large."""
    from PIL import Image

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
        small.paste(tile.convert("RGBA").reduce(factor), (left // factor, top // factor))
    return small
