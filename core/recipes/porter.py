"""NLTK's Porter stems, in a quarter of NLTK's time.

PyStemmer runs the published algorithm in C. NLTK's default mode departs from it for a few kinds of
word, and only those go to NLTK itself.
"""

import re
from collections.abc import Callable

import regex

_BY_ITS_START = re.compile(
    r"""[aeiouy].(?:ing|e(?:s?$|d|ing|ful|ness|l[iy]|ative))  # two-letter stems: ages, using
      | (?:[^aeiou]*y|..?i)(?:e|ed|ing)?s?$               # sky, dies
      | (?:..?|news|howe|(?:out|inn|cann)ings?|(?:pro|ex|suc)ceed)$  # short words, and exceptions
    """,
    re.VERBOSE,
).match
_BY_ITS_END = regex.compile(
    r"""(?:[aeiouy]y|(?:bl|all|full|log)[iy])(?:e|ed|ing)?s?  # what becomes of a last y or i
      | \1([^bdfglmnprstz])(?:ed|ing)s?                       # rarely doubled letters
    """,
    regex.VERBOSE | regex.REVERSE,
).match


def porter_stemmer() -> Callable[[str], str]:
    from nltk.stem import PorterStemmer
    from Stemmer import Stemmer

    exact, fast = PorterStemmer().stem, Stemmer("porter", 0).stemWord

    def stem(word: str) -> str:
        departs = _BY_ITS_START(word) or _BY_ITS_END(word, concurrent=False)
        stemmed: str = (exact if departs else fast)(word)
        return stemmed

    return stem
