"""From the bytes of a file to what it holds. Whatever goes wrong becomes a clear refusal."""

from dataclasses import replace

from ..errors import UserError
from ..limits import Limits
from .contents import Prose, Request, Source, Table
from .formats.readers import reader_of
from .options import Reading


def parse(source: Source, reading: Reading, limits: Limits) -> Table | Prose | list[Source]:
    """The costly half of reading, which no choice of columns or split changes."""
    spent = 0

    def embedded(inner: Source) -> str:
        nonlocal spent
        try:
            content = _parse(inner, Request(limits))
        except UserError:
            return ""
        if not isinstance(content, Prose):
            return ""
        spent += content.size
        limits.check_size(spent)
        return content.text

    limits.check_size(len(source.data))
    request = Request(limits, reading.sheet, reading.header, reading.header_row, embedded)
    content = _parse(source, request)
    if isinstance(content, list):
        return content
    return replace(content, size=max(content.size + spent, len(source.data)))


def _parse(source: Source, request: Request) -> Table | Prose | list[Source]:
    try:
        return reader_of(source).read(source, request)
    except UnicodeError:
        raise UserError("Some characters are damaged. Save the file again as UTF-8.") from None
    except (UserError, KeyboardInterrupt, SystemExit, ImportError):
        raise
    except BaseException:  # each library has errors of its own, and a panic in Rust is no Exception
        raise UserError("The file is damaged or cut short. Save it again.") from None
