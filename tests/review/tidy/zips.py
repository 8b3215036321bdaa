import csv
import io
from zipfile import ZipFile


def download(client, *rooms, **query):
    response = client.get("/rooms/data.zip", {"room": [room.code for room in rooms], **query})
    assert response.status_code == 200
    return response.getvalue()


def sheets(data):
    with ZipFile(io.BytesIO(data)) as whole:
        return {
            name.removesuffix(".csv"): list(
                csv.DictReader(io.StringIO(whole.read(name).decode("utf-8-sig"), newline=""))
            )
            for name in whole.namelist()
            if name.endswith(".csv")
        }


def cells(rows, *columns):
    return [tuple(row[column] for column in columns) for row in rows]
