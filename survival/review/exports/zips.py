"""A zip file that goes out while its members are made."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


class _Outlet(BytesIO):
    """It cannot seek, so the zip file never goes back to what has been taken."""

    def tell(self) -> int:
        raise OSError

    def take(self) -> bytes:
        taken = self.getvalue()
        self.seek(0)
        self.truncate()
        return taken


def parts(members: Iterable[tuple[str, Iterable[bytes]]]) -> Iterator[bytes]:
    outlet = _Outlet()
    with ZipFile(outlet, "w", ZIP_DEFLATED) as whole:
        for name, content in members:
            with whole.open(name, "w") as member:
                for part in content:
                    member.write(part)
                    if packed := outlet.take():
                        yield packed
    yield outlet.take()
