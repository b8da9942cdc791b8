"""As much of the documents as can be counted in a moment, and sentences to start from."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from ..corpus.documents import Corpus
from ..limits import Limits
from ..text.annotated import Text, split_sentences
from ..text.sections import Section

_LONGEST_WORD = 30
_GOOD_LENGTH = 10
"""In words: enough to have some structure, and few enough for a slide."""


@dataclass(frozen=True, eq=False, repr=False)
class Sample:
    text: Text
    is_whole: bool

    @cached_property
    def word_counts(self) -> dict[str, int]:
        """The words of letters alone, in lower case, commonest first."""
        scan, counts = self.text.scan, Counter[str]()
        for word, uses in zip(scan.folded, np.bincount(scan.ids).tolist(), strict=False):
            if uses and word.isalpha() and len(word) <= _LONGEST_WORD:
                counts[word] += uses
        return dict(counts.most_common())

    @cached_property
    def sentences(self) -> list[str]:
        """A few dozen from the first documents, those of a good length first."""
        opening = "\n\n".join(text[:1000] for text in self.text.texts[:8])
        found = dict.fromkeys(" ".join(each.split()) for each in split_sentences(opening))
        return sorted(found, key=lambda each: abs(len(each.split()) - _GOOD_LENGTH))[:50]


def sample_of(corpus: Corpus, sections: tuple[Section, ...], limits: Limits) -> Sample:
    """The chosen sections of all the documents, or else of documents from all over the corpus."""
    size, most = corpus.characters, limits.sampled_characters
    if not sections and (corpus.sample or size <= most):
        return Sample(corpus.text, True)
    rows = range(0, len(corpus), max(1, ceil(size / most)))
    passages = corpus.text.only(sections).passages(rows)
    longest = most if sum(map(len, passages)) <= 1.5 * most else most // len(passages)
    return Sample(Text([passage[:longest] for passage in passages]), size <= most)
