"""JSON files that people may have edited."""

import codecs
import json

import msgspec

from survival.engine.wording import Refusal


def as_utf8(file: bytes) -> bytes:
    """From whichever Unicode encoding an editor saved it in. Notepad and PowerShell use UTF-16.

    What is not text stays invalid, and an end that is cut off stays so, for the reader to refuse.
    """
    if (encoding := json.detect_encoding(file)).startswith("utf-8"):
        return file.removeprefix(codecs.BOM_UTF8)
    try:
        text = codecs.getincrementaldecoder(encoding)("surrogatepass").decode(file)
    except UnicodeError:
        return file
    return text.encode(errors="surrogatepass")


def decode(file: bytes) -> object:
    """The caller has limited its size."""
    try:
        # The standard library says on which line a fault is, and msgspec refuses NaN.
        text = as_utf8(file).decode()
        json.loads(text)
        return msgspec.json.decode(text)
    except UnicodeError:
        raise Refusal("This is not UTF-8. Save the file as UTF-8 and try again.") from None
    except RecursionError:
        raise Refusal("This is nested too deeply.") from None
    except json.JSONDecodeError as error:
        raise Refusal("The file is cut off or damaged at line {line}.", line=error.lineno) from None
    except ValueError:
        raise Refusal("The file holds a number or a character that cannot be read.") from None
