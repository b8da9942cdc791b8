"""The stop lists."""

from functools import cache
from importlib import import_module
from pathlib import Path

from ..text.words.clinical_words import FUNCTION_WORDS
from .languages import Language, words_of
from .recipe import StopList


@cache
def stop_words(stop_list: StopList, language: Language = Language.ENGLISH) -> frozenset[str]:
    if stop_list == StopList.NONE:
        return frozenset()
    if language != Language.ENGLISH:
        return _in_another_language(stop_list, language)
    if stop_list == StopList.NLTK:
        # NLTK keeps its list in a separate download, so a copy ships here.
        return frozenset(Path(__file__).with_name("nltk_stop_words.txt").read_text("utf-8").split())
    if stop_list == StopList.SPACY:
        from spacy.lang.en.stop_words import STOP_WORDS

        return frozenset(STOP_WORDS)
    return FUNCTION_WORDS


def _in_another_language(stop_list: StopList, language: Language) -> frozenset[str]:
    words = words_of(language)
    if stop_list == StopList.SPACY:
        listed = import_module(f"spacy.lang.{words.code}.stop_words").STOP_WORDS
        return frozenset(word.rstrip("'’") for word in listed)
    return words.stop_words.difference(words.kept if stop_list == StopList.CLINICAL else ())
