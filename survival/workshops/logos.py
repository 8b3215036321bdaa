"""A sponsor's logo. Only its pixels are kept: Pillow draws them into a new, small PNG."""

from io import BytesIO

from survival.rooms import limits
from survival.rooms.wording import Refusal

# Sharp at 8 by 4 cm on paper.
LARGEST = (720, 360)
# A small file can unpack to a huge picture.
MOST_MEGAPIXELS = 25


def reencoded(upload: bytes) -> bytes:
    # Imported here, so that a server which is never sent a logo does not hold Pillow in memory.
    from PIL import Image, ImageOps, UnidentifiedImageError

    if len(upload) > limits.LOGO_BYTES:
        raise Refusal("A logo can be up to {limit} MB.", limit=limits.LOGO_BYTES // 2**20)
    too_large = Refusal("A logo can have up to {limit} megapixels.", limit=MOST_MEGAPIXELS)
    try:
        with Image.open(BytesIO(upload), formats=("PNG", "JPEG")) as picture:
            if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
                raise too_large
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):  # Converting 16-bit grey would turn it all white.
                upright = upright.convert("I").point(lambda shade: shade * (1 / 256))
            pixels = upright.convert("RGBA")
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
