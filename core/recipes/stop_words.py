"""The stop lists."""

from functools import cache
from pathlib import Path

from .recipe import StopList

_FUNCTION_WORDS = """
a an the this that these those there here
i me my myself we us our ours you your yours he him his himself she her hers herself it its itself
they them their theirs themselves who whom whose which what
am is are was were be been being has have had having do does did doing will shall
and or but as than then so also thus therefore however although though because whereas while
of to in on at by for from with into onto upon about via per all such
i'm i've i'd i'll we're we've we'd we'll you're you've they're they've he'd she'd
"""
FUNCTION_WORDS = frozenset(_FUNCTION_WORDS.split())
"""The clinical stop list. Words of negation, doubt, side, position, time and amount stay."""


@cache
def stop_words(stop_list: StopList) -> frozenset[str]:
    if stop_list == StopList.NLTK:
        # NLTK keeps its list in a separate download, so a copy ships here.
        return frozenset(Path(__file__).with_name("nltk_stop_words.txt").read_text("utf-8").split())
    if stop_list == StopList.SPACY:
        from spacy.lang.en.stop_words import STOP_WORDS

        return frozenset(STOP_WORDS)
    return FUNCTION_WORDS if stop_list == StopList.CLINICAL else frozenset()
