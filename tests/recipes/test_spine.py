import re

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from core.corpus.documents import as_corpus
from core.recipes.recipe import RECIPES, Recipe
from core.recipes.steps import document_tokens, qualified_sentences
from core.recipes.terms import Drop
from core.recipes.tokens import tokenize
from core.text.annotated import Cutting, Text
from core.text.sections import Section
from core.text.words import tokenizers
from core.text.words.scan import scan
from core.text.words.tokenizers import Tokenizer

PIECES = [*"aA1.,:-'’\"() \n\t\u00ad\u00a0éİ肺", "no", "L4", "mm", "pneumo", "thorax", "-\n", "US"]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES)).map("".join)
ORDINARY = [
    "The heart isn't enlarged, and the patient's lungs (both sides) are clear.",
    "Is there a 2.5 cm nodule? Yes: it's well-defined; we can't say more!",
    "She paid $3.50 for 10% of the films.",
]


@pytest.mark.parametrize("tokenizer", [Tokenizer.CLINICAL, Tokenizer.WORDS, Tokenizer.NLTK])
@given(texts=st.lists(TEXTS, min_size=1, max_size=3))
@example(texts=["a pneumo-\nthorax pneumo\u00ad\nthorax", "pneumo-\n", "thorax", "\u00ad-\na"])
def test_offsets_point_at_each_tokens_text_and_miss_nothing(tokenizer, texts):
    whole = Text(texts, Cutting(tokenizer))
    scanned = whole.scan
    for row, text in enumerate(texts):
        positions = np.arange(*scanned.document_offsets[row : row + 2])
        words = scanned.ids[positions]
        found = [text[start:end] for start, end in whole.places.spans(positions, positions + 1)]
        assert found == [scanned.written[word] for word in words]
        assert "".join("".join(found).split()) == "".join(text.split())


@given(st.lists(TEXTS.map("x {}".format), min_size=1, max_size=4))
def test_a_documents_terms_do_not_depend_on_its_neighbours(texts):
    def terms(texts):
        tokens = tokenize(as_corpus(texts), Recipe(negation=True))
        assert np.isin(tokens.document_offsets, tokens.sentence_offsets).all()
        return [tokens.terms[term] for term in tokens.kept.ids]

    assert terms(texts) == [term for text in texts for term in terms([text])]


@pytest.mark.parametrize("tokenizer", [Tokenizer.CLINICAL, Tokenizer.WORDS])
@given(texts=st.lists(TEXTS, max_size=4))
@example(texts=["No mass.", "No cyst, no mass."])
def test_the_scan_equals_cutting_each_chunk_in_turn(tokenizer, texts):
    def plainly(text):
        chunks = [chunk.decode() for chunk in re.findall(rb"[^\0- ]*[\0- ]?", text.encode())]
        pieces = (piece.strip() for chunk in chunks for piece in tokenizers.cut([chunk], tokenizer))
        return [piece for piece in pieces if piece]

    scanned = scan(texts, tokenizer)
    assert scanned.documents() == list(map(plainly, texts))
    lines = [line for text in texts for line in text.split("\n")]
    assert np.diff(scanned.line_offsets).tolist() == [len(plainly(line)) for line in lines]
    assert scanned.line_lengths.tolist() == [len(line.encode()) for line in lines]


@given(TEXTS.map("x {}".format))
def test_the_plain_recipe_is_the_standard_librarys_words(terms, text):
    assert terms(text, "plain").split(" ") == [word.lower() for word in re.findall(r"\w+", text)]


def cut(text, tokenizer):
    scanned = scan([text], tokenizer)
    return [scanned.words[word] for word in scanned.ids]


@pytest.mark.parametrize("text", ORDINARY)
def test_nltk_and_spacy_tokens_agree_with_the_libraries(text):
    import spacy
    from nltk.tokenize import NLTKWordTokenizer

    assert cut(text, Tokenizer.NLTK) == NLTKWordTokenizer().tokenize(text)
    assert cut(text, Tokenizer.SPACY) == [token.text for token in spacy.blank("en")(text)]


@pytest.mark.parametrize("recipe", RECIPES.values())
def test_a_five_megabyte_word_is_dropped(recipe):
    tokens = tokenize(as_corpus(["a" * 5_000_000 + " mass"]), recipe)
    assert tokens.terms == ["mass"]
    assert tokens.ids[0] == Drop.TOO_LONG


REPORT_PIECES = [
    *PIECES,
    "FINDINGS:",
    "Impression",
    "\n-3 ",
    "A fib",
    "Rt.",
    "l'",
    "[**",
    "]",
    "___",
]


@given(
    texts=st.lists(st.lists(st.sampled_from(REPORT_PIECES)).map("".join), min_size=1, max_size=3),
    tokenizer=st.sampled_from([Tokenizer.CLINICAL, Tokenizer.WORDS]),
    language=st.sampled_from(["english", "french"]),
    sections=st.sampled_from([(), (Section.FINDINGS, Section.IMPRESSION)]),
)
def test_every_token_shows_its_own_text_under_any_cutting(texts, tokenizer, language, sections):
    pairs = [("A fib", "atrial fibrillation"), ("Rt.", "right"), ("mm", "milli metre")]
    recipe = Recipe(tokenizer, negation=True, abbreviations=pairs, language=language)
    texts = [*texts, "FINDINGS: x"]
    tokens = tokenize(as_corpus(texts), recipe, sections)
    for row, text in enumerate(texts):
        for token in document_tokens(tokens, row):
            written = tokens.scan.written[tokens.scan.ids[token.position]]
            assert not written or _bare(text[token.start : token.end]) == _bare(written)
        for parts in qualified_sentences(tokens, row, 20):
            assert "".join(part.text for part in parts) in text


def _bare(text):
    return "".join(text.split())
