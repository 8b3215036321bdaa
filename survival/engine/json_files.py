"""JSON files that people may have edited."""

import json

import msgspec

from survival.engine.wording import Refusal


def decode(file: bytes) -> object:
    """In whichever Unicode encoding an editor saved it. The caller has limited its size."""
    try:
        # The standard library says on which line a fault is, and msgspec refuses NaN.
        text = file.decode(json.detect_encoding(file))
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
