"""The stop lists."""

from functools import cache
from pathlib import Path

from ..text.clinical_words import FUNCTION_WORDS
from .recipe import StopList


@cache
def stop_words(stop_list: StopList) -> frozenset[str]:
    if stop_list == StopList.NLTK:
        # NLTK keeps its list in a separate download, so a copy ships here.
        return frozenset(Path(__file__).with_name("nltk_stop_words.txt").read_text("utf-8").split())
    if stop_list == StopList.SPACY:
        from spacy.lang.en.stop_words import STOP_WORDS

        return frozenset(STOP_WORDS)
    return FUNCTION_WORDS if stop_list == StopList.CLINICAL else frozenset()
