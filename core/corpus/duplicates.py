"""Documents whose text is that of an earlier one. They stay unless the user removes them."""

from ..messages import counted, listed
from .documents import Corpus


def repeated_rows(corpus: Corpus) -> list[int]:
    first: dict[str, int] = {}
    return [
        row for row, text in enumerate(corpus.texts) if first.setdefault(text.strip(), row) != row
    ]


def handle_duplicates(corpus: Corpus, *, drop: bool) -> tuple[Corpus, list[str]]:
    """The corpus, without its duplicates if `drop`, and a notice if it had any."""
    repeats = repeated_rows(corpus)
    if not repeats:
        return corpus, []
    ids = listed([corpus.ids[row] for row in repeats], most=3)
    which = f"{counted(len(repeats), 'duplicate')} of earlier text ({ids})."
    if not drop:
        return corpus, [f"Kept {which}"]
    return corpus.select(sorted(set(range(len(corpus))) - set(repeats))), [f"Removed {which}"]
