import struct
from io import BytesIO

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from survival.engine.wording import Refusal
from survival.review.sponsor.logos import reencoded
from tests.group import picture


def opened(upload):
    return Image.open(BytesIO(reencoded(upload)))


@pytest.mark.parametrize(
    ("upload", "pixel"),
    [
        (picture("PNG", mode="RGBA", colour=(10, 20, 30, 40)), (10, 20, 30, 40)),
        (picture("PNG", mode="P", colour=0, transparency=0), (0, 0, 0, 0)),
        (picture("PNG", mode="I;16", colour=128 * 256), (128, 128, 128, 255)),
        (picture("JPEG", mode="L", colour=128), (128, 128, 128, 255)),
        (picture("JPEG", mode="CMYK", colour=(255, 0, 0, 0), progressive=True), (0, 174, 239, 255)),
    ],
    ids=["transparent", "palette", "16-bit grey", "grey", "for print"],
)
def test_a_logo_keeps_its_colours_however_it_was_saved(upload, pixel):
    logo = opened(upload)
    assert (logo.format, logo.getpixel((5, 5))) == ("PNG", pixel)


def test_a_photograph_is_turned_upright_made_small_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A secret author"})
    upload = picture("JPEG", (2000, 1000), exif=exif) + b"<script>"
    assert opened(upload).size == (180, 360)
    assert b"secret" not in reencoded(upload)
    assert b"<script>" not in reencoded(upload)


@pytest.mark.parametrize(
    ("upload", "why"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "PNG or JPEG"),
        (picture("GIF"), "PNG or JPEG"),
        (picture("PNG", (900, 900))[:200], "damaged or cut off"),
        (picture("JPEG", (900, 900))[:900], "damaged or cut off"),
        (picture() + bytes(2 * 2**20), "up to 2 MB"),
        (picture("PNG", (6000, 6000), "1", 0), "25 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused_with_the_reason(upload, why):
    with pytest.raises(Refusal, match=why):
        reencoded(upload)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
def test_the_largest_logo_is_never_copied_whole_and_keeps_its_picture(format, monkeypatch):
    upload, large, copied = BytesIO(), Image.new("L", (5000, 5000), 200), []
    large.paste(40, (2500, 0, 5000, 2500))
    large.save(upload, format)
    derive = Image.Image._new
    monkeypatch.setattr(
        Image.Image, "_new", lambda self, core: copied.append(core.size) or derive(self, core)
    )
    logo = opened(upload.getvalue())
    assert max(width * height for width, height in copied) < 5000 * 5000 / 4
    corners = [logo.getpixel(at)[0] for at in ((0, 0), (359, 0), (0, 359), (359, 359))]
    assert (logo.size, corners) == ((360, 360), [200, 40, 200, 200])


@pytest.mark.parametrize("profile", [None, b"not a profile"])
@pytest.mark.parametrize(
    ("inks", "printed"),
    [
        ((0, 255, 255, 0), (237, 28, 36)),
        ((255, 128, 0, 0), (0, 114, 188)),
        ((128, 0, 255, 0), (141, 198, 63)),
        ((0, 0, 0, 128), (147, 149, 152)),
    ],
)
def test_a_logo_for_print_comes_out_near_its_printed_colours(inks, printed, profile):
    logo = opened(picture("JPEG", mode="CMYK", colour=inks, icc_profile=profile))
    assert logo.getpixel((5, 5))[:3] == pytest.approx(printed, abs=25)


def drawn(*shapes):
    logo, file = Image.new("RGBA", (200, 100)), BytesIO()
    for box, colour in shapes:
        ImageDraw.Draw(logo).rectangle(box, colour)
    logo.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("emblem", ["white", "red", "black"])
def test_a_white_logo_gets_a_ground_on_which_all_of_it_shows(emblem):
    upload = drawn(((10, 20, 60, 80), emblem), ((80, 40, 190, 60), "white"))
    *ground, alpha = opened(upload).getpixel((1, 1))
    assert alpha == 255
    assert (100 if emblem == "black" else 0) < max(ground) < 150
    assert reencoded(reencoded(upload)) == reencoded(upload)


def test_white_letters_on_a_badge_need_no_ground():
    logo = opened(drawn(((10, 10, 190, 90), "navy"), ((20, 20, 180, 80), "white")))
    assert (logo.size, logo.getpixel((1, 1))[3]) == ((200, 100), 0)


@pytest.mark.filterwarnings("ignore:Metadata Warning")
@pytest.mark.parametrize("tag", [0x010F, 0x011A, 0x0128, 0x8769])
def test_a_tag_of_the_wrong_type_does_not_stop_a_photograph(tag):
    on_its_side = struct.pack("<HHII", 0x0112, 3, 1, 6)
    for kind in range(1, 14):
        for count in (1, 2, 4):
            entry = struct.pack("<HHI4s", tag, kind, count, b"\x08\0\0\0")
            exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + on_its_side + entry + bytes(40)
            assert opened(picture("JPEG", (40, 20), exif=exif)).size == (20, 40)
            alone = b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01" + entry[2:] + bytes(40)
            assert opened(picture("JPEG", (40, 40), exif=alone)).size == (40, 40)


def test_a_png_with_megabytes_of_a_designers_notes_is_read():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<rdf:li/>" * 300_000, zip=True)
    assert opened(picture("PNG", (40, 20), pnginfo=notes)).size == (40, 20)
