"""A logo's colours: those of a printer's file on a screen, and a ground for a white one."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO

from PIL import Image, ImageChops, ImageCms, ImageFilter, ImageOps

Picture = Image.Image

# How solid inks look on coated paper: none, cyan, magenta, both, and then the same over yellow.
_INKS = (
    *((255, 255, 255), (0, 174, 239), (236, 0, 140), (46, 49, 146)),
    *((255, 242, 0), (0, 166, 81), (237, 28, 36), (54, 54, 57)),
)
_BLACK_INK = (35, 31, 32)
_PALE, _DARK = 225, 70
_DARK_GROUND, _MIDDLE_GROUND = "#20261f", "#808080"


def from_inks(profile: bytes | None) -> Callable[[Picture], Picture]:
    """For CMYK. Pillow's own conversion takes inks for pure light, which makes them neon."""
    if profile:
        with suppress(OSError, TypeError, ImageCms.PyCMSError):
            inks, screen = (
                ImageCms.ImageCmsProfile(BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            return ImageCms.buildTransform(inks, screen, "CMYK", "RGB").apply
    corners = [channel / 255 for colour in _INKS for channel in colour]
    return partial(_as_printed, ImageFilter.Color3DLUT(2, corners))


def _as_printed(mixing: ImageFilter.Color3DLUT, picture: Picture) -> Picture:
    *colours, black = picture.split()
    shade = ImageOps.colorize(black, "white", _BLACK_INK)
    return ImageChops.multiply(Image.merge("RGB", colours).filter(mixing), shade)


def visible_on_white(logo: Picture) -> Picture:
    """Logos are shown on white, so one whose outline is largely white gets a ground of its own."""
    drawn = logo.getchannel("A").point(lambda alpha: 255 * (alpha >= 64))
    outline = ImageChops.subtract(drawn, drawn.filter(ImageFilter.MinFilter(3)))
    shades = logo.convert("L").histogram(outline)
    if sum(shades[_PALE:]) <= sum(shades) / 4:
        return logo
    colour = _MIDDLE_GROUND if sum(shades[:_DARK]) > sum(shades) / 10 else _DARK_GROUND
    margin = max(2, min(logo.size) // 10)
    ground = Image.new("RGBA", (logo.width + 2 * margin, logo.height + 2 * margin), colour)
    ground.alpha_composite(logo, (margin, margin))
    return ground
