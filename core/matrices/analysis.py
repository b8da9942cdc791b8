"""One corpus under one recipe and one formula: the result that everything else reads."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from scipy import sparse

from ..arrays import Floats, Ints
from ..choices import member
from ..corpus.documents import Corpus
from ..recipes.statuses import with_statuses
from ..recipes.tokens import Tokens
from .counts import Counts, Vocabulary, count_ngrams
from .weights import Formula, Weighting, inverse_document_frequency, weigh

if TYPE_CHECKING:
    import pandas as pd

_DENSE_CELLS = 5_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Analysis:
    tokens: Tokens
    vocabulary: Vocabulary
    counts: Counts
    formula: Formula

    def __repr__(self) -> str:
        return f"<Analysis of {len(self.corpus):,} documents and {len(self.terms):,} terms>"

    @property
    def corpus(self) -> Corpus:
        return self.tokens.corpus

    @property
    def terms(self) -> list[str]:
        """The columns, sorted."""
        return self.counts.terms

    @cached_property
    def idf(self) -> Floats:
        return inverse_document_frequency(
            self.counts.document_frequency, len(self.corpus), self.formula
        )

    @cached_property
    def by_status(self) -> "Analysis":
        """With a column for each status of a term. No limit on the vocabulary applies, since it
        would drop the one report that has a pneumothorax."""
        tokens, sizes = with_statuses(self.tokens), self.vocabulary.ngrams
        return Analysis(tokens, Vocabulary(sizes), count_ngrams(tokens, sizes), self.formula)

    def matrix(self, weighting: str, rows: Ints | slice | None = None) -> sparse.csr_matrix:
        """Documents by terms, newly made. With `rows`, just those rows of the same matrix."""
        counts = self.counts.matrix if rows is None else self.counts.matrix[rows]
        return self.weigh(counts, weighting)

    def weigh(self, counts: sparse.csr_matrix, weighting: str) -> sparse.csr_matrix:
        """Any counts of these terms, weighted with this corpus's IDF."""
        return weigh(counts, member(Weighting, weighting), self.formula, self.idf)

    def frame(self, weighting: str) -> "pd.DataFrame":
        """The matrix with its labels. A large one has sparse columns."""
        import pandas as pd

        matrix, index = self.matrix(weighting), pd.Index(self.corpus.ids, name="document")
        if len(index) * len(self.terms) <= _DENSE_CELLS:
            return pd.DataFrame(matrix.toarray(), index, self.terms)
        # pandas would fill the empty cells of a float matrix with NaN.
        frame = pd.DataFrame.sparse.from_spmatrix(matrix, index, self.terms)
        return frame.fillna(0)
