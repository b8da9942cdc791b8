import random
import re

from nltk.stem import PorterStemmer

import core
from core.recipes.porter import porter_stemmer

ENDINGS = """s es ies ed eed ied ing y e l ll ational tional enci anci izer bli abli alli entli eli
ousli ization ation ator alism iveness fulness ousness aliti iviti biliti fulli logi icate ative
alize iciti ical ful ness al ance ence er ic able ible ant ement ment ent ion ou ism ate iti ous
ive ize at bl iz ly"""


def test_stems_are_nltks_on_real_words_and_on_made_up_runs_of_endings():
    generator, endings = random.Random(1), ENDINGS.split()
    words = {
        "".join(generator.choices("aeiouybcwxlstd1é", k=generator.randint(1, 6)))
        + "".join(generator.choices(endings, k=generator.randint(0, 3)))
        for _ in range(40_000)
    }
    words |= set(re.findall(r"\w+", " ".join(core.load_sample("reports").texts).lower()))
    words |= {*PorterStemmer().pool, "ageing", "trekked"}
    ours, theirs = porter_stemmer(), PorterStemmer().stem
    assert [word for word in words if ours(word) != theirs(word)] == []
