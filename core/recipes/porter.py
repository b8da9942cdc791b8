"""NLTK's Porter stems, in a quarter of NLTK's time.

PyStemmer runs the published algorithm in C. NLTK's default mode departs from it for a few kinds of
word, and only those go to NLTK itself.
"""

import re
from collections.abc import Callable

_NLTK_MAY_DIFFER = re.compile(
    r"""(?:[aeiouy]y|^[^aeiou]*y|(?:bl|all|full|log)[iy]|^..?i)(?:e|ed|ing)?s?$  # a last y or i
      | ^[aeiouy].(?:e|ing)          # stems of two letters, as in ages and using
      | (.)\1(?:ed|ing)s?$           # doubled letters
      | ^(?:..?|news|howe|outings?|\w*ceed)$  # short words, and NLTK's own exceptions
    """,
    re.VERBOSE,
).search


def porter_stemmer() -> Callable[[str], str]:
    from nltk.stem import PorterStemmer
    from Stemmer import Stemmer

    exact, fast = PorterStemmer().stem, Stemmer("porter", 0).stemWord
    return lambda word: exact(word) if _NLTK_MAY_DIFFER(word) else fast(word)
