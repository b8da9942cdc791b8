"""A paste that is really a file: a table with its header, HL7, or text with markup."""

import io

from ..errors import UserError
from ..limits import Limits
from .contents import Source
from .documents import Corpus
from .formats.delimited import has_column_names
from .formats.readers import TEXT, reader_of
from .markup import without_markup
from .uploads import Uploads

PASTED_NAMES = _TABLE, _TEXT = "Pasted table", "Pasted text"
_SAMPLE = 300_000


def pasted_file(text: str, limits: Limits) -> Uploads | None:
    """The paste as an upload, with a file's account and choices. None for ordinary text."""
    sample = text[:_SAMPLE]
    is_table = has_column_names(io.StringIO(sample, newline=""))
    name = _TABLE if is_table else _TEXT
    is_plain = reader_of(Source(name, sample.encode(errors="replace"))) is TEXT
    if is_plain and not is_table and not without_markup([sample], is_prose=True)[1]:
        return None
    uploads = Uploads.of(Corpus([], [])).add(
        [Source(name, text.encode("utf-8-sig", "replace"))], limits
    )
    if refusal := uploads.files[-1].refusal:
        raise UserError(refusal)
    return Uploads(uploads.files[-1:], uploads.corpus)
