"""A deck with no slides yet: its theme, master and layouts, from templates/review/deck/.

The library's own blank is 4:3, and carries its author's name and printer's settings.
"""

from collections.abc import Sequence
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from django.template.loader import render_to_string
from django.utils.translation import get_language_bidi
from msgspec import Struct
from pptx import Presentation
from pptx.presentation import Presentation as Deck
from pptx.util import Pt

from survival.review.deck import colours, layouts, writing
from survival.review.deck.layouts import Box, Layout

TABLE_STYLE = "{7E0B5A1C-43D9-4C27-8F65-B1A2D94C03E8}"


class _Part(Struct):
    name: str
    template: str
    # What it is to the parts that refer to it, and the middle of its media type.
    role: str
    type: str
    context: dict[str, object] = {}
    refers_to: Sequence["_Part"] = ()


def blank(accent: str, footer: str) -> Deck:
    rtl = get_language_bidi()
    shared = {
        "language": writing.language(),
        "rtl": int(rtl),
        "start": "r" if rtl else "l",
        "end": "l" if rtl else "r",
        "colours": colours.scheme(accent),
        "on_band": colours.text_on(accent),
        "footer": footer,
        "table_style": TABLE_STYLE,
    }
    parts, file = _parts(), BytesIO()
    with ZipFile(file, "w") as package:

        def write(name: str, template: str, /, **context: object) -> None:
            xml = render_to_string(f"review/deck/{template}.xml", shared | context)
            package.writestr(name, " ".join(xml.split()).replace("> <", "><"))

        write("[Content_Types].xml", "types", parts=parts)
        write("_rels/.rels", "relationships", parts=parts[:1])
        for part in parts:
            write(part.name, part.template, **part.context)
            path = PurePosixPath(part.name)
            write(f"{path.parent}/_rels/{path.name}.rels", "relationships", parts=part.refers_to)
    return Presentation(file)


def _parts() -> list[_Part]:
    """The presentation is first. Templates refer to parts by their place in `refers_to`."""
    themes = [_Part(f"ppt/theme/theme{n}.xml", "theme", "theme", "theme") for n in (1, 2)]
    master = _part("slideMasters/slideMaster1", "master", "slideMaster")
    master.context = _shapes(Layout("", layouts.TEXT.boxes, layouts.STRIPE))
    master.context |= {
        "layouts": layouts.ALL,
        "margins": [Pt(layouts.INDENT * n) for n in range(1, 6)],
    }
    kinds = [
        _part(f"slideLayouts/slideLayout{n}", "layout", "slideLayout", master, **_shapes(layout))
        for n, layout in enumerate(layouts.ALL, 1)
    ]
    master.refers_to = [*kinds, themes[0]]
    notes = _part("notesMasters/notesMaster1", "notes", "notesMaster", themes[1])
    notes.context = {
        "picture": _place(Box(54, 60, 432, 243)),
        "words": _place(Box(54, 330, 432, 340)),
    }
    others = (
        _part("presProps", "settings", "presProps"),
        _part("viewProps", "view", "viewProps"),
        _part("tableStyles", "tables", "tableStyles"),
    )
    main = _Part(
        "ppt/presentation.xml",
        "presentation",
        "officeDocument",
        "presentationml.presentation.main",
        {"slide": _place(Box(0, 0, layouts.WIDTH, layouts.HEIGHT))},
        [master, notes, themes[0], *others],
    )
    return [main, master, *kinds, notes, *themes, *others]


def _part(name: str, template: str, role: str, /, *refers_to: _Part, **context: object) -> _Part:
    return _Part(f"ppt/{name}.xml", template, role, f"presentationml.{role}", context, refers_to)


def _shapes(layout: Layout) -> dict[str, object]:
    boxes = [(box, _place(box.as_read())) for box in layout.boxes]
    return {"name": layout.name, "band": layout.band and _place(layout.band), "boxes": boxes}


def _place(box: Box) -> dict[str, int]:
    return {"x": Pt(box.left), "y": Pt(box.top), "cx": Pt(box.width), "cy": Pt(box.height)}
