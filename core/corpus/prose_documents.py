"""The documents in a file of prose."""

from dataclasses import replace

from ..limits import Limits
from .contents import Prose
from .documents import Corpus, numbered_ids
from .markup import markup_notice, without_markup
from .options import Loaded, Reading
from .paste import divide


def from_prose(
    prose: Prose, name: str, reading: Reading, limits: Limits, *, alone: bool, before: int
) -> Loaded:
    """A file that came with others is named in its ids, and is split only if it plainly must be."""
    division = divide(prose.text, reading.split, limits, cautious=not (alone and prose.is_plain))
    texts = division.texts
    kinds: list[str] = []
    if prose.is_plain and reading.markup:
        texts, kinds = without_markup(texts, is_prose=True)
        texts = list(filter(str.strip, texts))
    if alone and (prose.is_plain or len(texts) > 1):
        ids = numbered_ids(len(texts), before)
    else:
        ids = [name] if len(texts) == 1 else [f"{name} {n}" for n in range(1, len(texts) + 1)]
    notices = division.notices if alone or len(texts) > 1 or division.doubts else []
    notices += markup_notice(kinds)
    made = replace(reading, split=division.split, text_columns=())
    return Loaded(
        Corpus(texts, ids), notices, made, range(len(texts)), bool(kinds), division.doubted
    )
